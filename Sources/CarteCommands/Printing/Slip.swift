import CarteSite

/// A receipt laid out in columns of equal width, for a terminal or a till's printer.
struct Slip {
    private(set) var rows: [(text: String, isBold: Bool)] = []
    private let width: Int

    init(_ receipt: Receipt, shop: Shop, width: Int) {
        self.width = width
        centre(shop.name, isBold: true)
        for line in (shop.profile.address ?? "").split(whereSeparator: \.isNewline) { centre(String(line)) }
        centre(shop.profile.phone ?? "")
        centre(shop.profile.taxNumber.map { shop.say(Phrase("Tax no. {number}", ["number": $0])) } ?? "")
        rows.append(("", false))
        add(shop.say(Phrase("Receipt {number}", ["number": receipt.number])))
        add(receipt.date)
        rule()
        for line in receipt.lines {
            // The sign is two columns wide on some printers, and missing on others.
            add(line.name.replacing(" × ", with: " x "), line.amount)
            for extra in [line.details, line.note] {
                rows += extra.wrapped(to: width - 2).map { ("  " + $0, false) }
            }
        }
        rule()
        add(shop.say(Phrase("Subtotal")), receipt.subtotal)
        for sum in receipt.adjustments { add(sum.name, sum.amount) }
        add(shop.say(Phrase("Total")), receipt.total, isBold: true)
        for sum in receipt.settlement { add(sum.name, sum.amount, isBold: sum.hook == "due") }
        add(receipt.payment ?? "")
    }

    var text: String { rows.map { $0.text + "\n" }.joined() }

    private mutating func rule() { rows.append((String(repeating: "-", count: width), false)) }

    private mutating func centre(_ text: String, isBold: Bool = false) {
        rows += text.wrapped(to: width).map { (Self.spaces((width - $0.columnWidth) / 2) + $0, isBold) }
    }

    private mutating func add(_ text: String) { rows += text.wrapped(to: width).map { ($0, false) } }

    /// The amount stands beside the name's first line, or under the name where that would break a word.
    private mutating func add(_ name: String, _ amount: String, isBold: Bool = false) {
        let amount = amount.wrapped(to: .max).joined()
        let room = width - amount.columnWidth - 1
        let fitsBeside = room >= 2 && name.unbreakableRuns.allSatisfy { $0.text.columnWidth <= room }
        var lines = fitsBeside ? name.wrapped(to: room) : name.wrapped(to: width) + [""]
        if lines.isEmpty { lines = [""] }
        let index = fitsBeside ? 0 : lines.count - 1
        lines[index] += Self.spaces(width - lines[index].columnWidth - amount.columnWidth) + amount
        rows += lines.map { ($0, isBold) }
    }

    private static func spaces(_ count: Int) -> String { String(repeating: " ", count: max(count, 0)) }
}
