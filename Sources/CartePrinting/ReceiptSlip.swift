import CarteSite

extension Slip {
    package mutating func add(_ receipt: Receipt, of shop: Shop) {
        centre(shop.name, isBold: true)
        for line in (shop.profile.address ?? "").split(whereSeparator: \.isNewline) {
            centre(String(line))
        }
        centre(shop.profile.phone ?? "")
        centre(
            shop.profile.taxNumber.map { shop.say(Phrase("Tax no. {number}", ["number": $0])) }
                ?? "")
        gap()
        add(shop.say(Phrase("Receipt {number}", ["number": receipt.number])))
        add(receipt.date)
        rule()
        for line in receipt.lines {
            let marks = line.marks.isEmpty ? "" : " (\(line.marks))"
            add(line.name.withPlainTimesSign + marks, amount: line.amount)
            add(line.details, indent: 2)
            add(line.note, indent: 2)
        }
        rule()
        add(shop.say(Phrase("Subtotal")), amount: receipt.subtotal)
        for sum in receipt.adjustments { add(sum.name, amount: sum.amount) }
        add(shop.say(Phrase("Total")), amount: receipt.total, isBold: true)
        for sum in receipt.settlement {
            add(sum.name, amount: sum.amount, isBold: sum.hook == "due")
        }
        add(receipt.payment ?? "")
    }
}

extension String {
    /// The text with `x` for `×`, which is two columns wide on some printers, and missing on
    /// others.
    var withPlainTimesSign: String { replacing(" × ", with: " x ") }
}
