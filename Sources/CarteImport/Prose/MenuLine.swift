import CarteContent
import CarteSite

/// A line of free text that names an item and its price, such as `**Soup** — With bread. ($4.80)`.
struct MenuLine {
    let name: String
    let description: String
    /// One amount, or several sizes with their amounts.
    let price: String
    /// Whether the price is surely one. A bare whole number after a space may as well be a year or
    /// a house number.
    let isCertain: Bool

    init?(_ line: String) {
        var segments = Self.segments(of: Self.withoutTrailer(line))
        var hasOwnPlace = true
        guard !segments.isEmpty else { return nil }
        if let index = segments.indices.dropFirst().last(where: { Self.isPrice(segments[$0]) }) {
            price = Self.bare(segments.remove(at: index))
            // In "Open 9 - 17" the dash joins two numbers.
            isCertain = !price.allSatisfy(\.isNumber) || segments[index - 1].last?.isNumber != true
        } else if let (words, amounts) = Self.amountsAtTheEnd(of: segments[segments.count - 1]) {
            (segments[segments.count - 1], price, isCertain) = (words, amounts, true)
        } else if let (index, words, amount, isBracketed) = Self.amountAtAnEdge(of: segments) {
            (segments[index], price, hasOwnPlace) = (words, amount, false)
            isCertain = isBracketed || !amount.allSatisfy { $0.isNumber || $0 == " " }
        } else {
            return nil
        }
        name = Self.bare(segments[0])
        description = segments.dropFirst().filter { !$0.isEmpty }.joined(separator: " — ")
        let isTime = ["until", "till", "from", "to", "at", "bis", "ab"]
            .contains(name.lowercased().words.last)
        guard name.contains(where: \.isLetter), !DishWords.startsContact(name), !isTime,
            !segments.dropFirst().contains(where: Self.isRival(to: price)),
            hasOwnPlace
                || RivalPrice(in: segments.joined(separator: " "), besides: price, setting: .loose)
                    == nil,
            !Self.holdsPrice(hasOwnPlace ? name : name + " " + description)
        else { return nil }
    }

    init(name: String, sizes: [(name: String, price: String)]) {
        self.name = name
        description = sizes.count == 1 ? sizes[0].name : ""
        price =
            sizes.count == 1
            ? sizes[0].price : sizes.map { "\($0): \($1)" }.joined(separator: " / ")
        isCertain = true
    }

    /// A message that gives both readings of an ambiguous line such as `Pie — 16 serves 4`. Nil for
    /// any other line.
    static func doubt(about line: String) -> String? {
        let words = line.words
        guard let price = words.last, PriceParser.isPrice(price) else {
            return nil
        }
        let name = words.dropLast().filter { !MarkdownMenu.isDash($0) }.joined(separator: " ")
        return RivalPrice(in: name, besides: price, setting: .loose)?.doubt(
            about: line, takenAs: name, at: price)
    }

    /// A test for a segment that could be the price just as well. In `Pie — $16 whole — 4`, the
    /// last number is no surer a price than the first.
    private static func isRival(to price: String) -> (String) -> Bool {
        { segment in
            let isBare = price.allSatisfy(\.isNumber)
            return isPrice(segment) ? isBare || holdsPrice(segment) : isBare && holdsPrice(segment)
        }
    }

    /// Whether a text holds a clear price. A measure such as `0,33 l` doesn't count.
    static func holdsPrice(_ text: String) -> Bool {
        let words = text.words
        return zip(words, words.dropFirst() + [""]).contains {
            PriceParser.isClearlyPrice($0)
                && !["l", "ltr", "kg", "lb", "oz", "%"].contains(bare($1).lowercased())
        }
    }

    /// Drops what may follow a price: `each`, or a short mark such as `(v)`.
    /// A longer remark in brackets is separated from the price with a dash.
    private static func withoutTrailer(_ line: String) -> String {
        guard let last = line.words.last else { return line }
        let isMark =
            last.hasPrefix("(") && last.hasSuffix(")") && last.count <= 6
            && !last.contains(where: \.isNumber)
        if isMark || ["each", "ea", "ea."].contains(last.lowercased()) {
            return line.dropLast(last.count).trimmed
        }
        guard line.hasSuffix(")"), let bracket = line.lastIndex(of: "("),
            !holdsPrice(String(line[bracket...].dropFirst().dropLast())),
            PricedParts(line, takesBareNumbers: false).parts.count < 2,
            String(line[..<bracket]).words.last.map(PriceParser.isClearlyPrice) == true
        else { return line }
        return line[..<bracket] + "— " + line[bracket...]
    }

    /// Cuts the line after a bold name, and at dashes, colons, dot leaders and wide gaps.
    private static func segments(of line: String) -> [String] {
        var rest = line[...]
        var head = [String]()
        if let mark = ["**", "__"].first(where: rest.hasPrefix),
            let close = rest.dropFirst(2).firstRange(of: mark)
        {
            let bold = String(rest.dropFirst(2)[..<close.lowerBound])
            rest = rest[close.upperBound...]
            head = MenuLine.hasDashedPrice(bold) ? segments(of: bold) : [bold]
        }
        var text = " " + rest.replacing("…", with: "...").replacing("\t", with: "  ") + " "
        while let leader = text.firstRange(of: "..") ?? text.firstRange(of: "··")
            ?? text.firstRange(of: "___")
        {
            let end = text[leader.lowerBound...].firstIndex { !".·_".contains($0) } ?? text.endIndex
            text.replaceSubrange(leader.lowerBound..<end, with: " — ")
        }
        for mark in [" – ", " - ", " -- ", "：", "  "] { text = text.replacing(mark, with: " — ") }
        var parts = text.split(separator: "—").map(\.trimmed).filter { !$0.isEmpty && $0 != ":" }
        if head.isEmpty, let first = parts.first, let colon = first.firstRange(of: ": "),
            (try? PriceParser.sizes(in: first))??.first?.name.words.count != 1
        {
            parts.replaceSubrange(
                0..<1,
                with: [first[..<colon.lowerBound].trimmed, first[colon.upperBound...].trimmed])
        }
        if !head.isEmpty, let first = parts.first {
            parts[0] = first.drop { ":,".contains($0) }.trimmed
        }
        return head + parts
    }

    private static func hasDashedPrice(_ text: String) -> Bool {
        MarkdownMenu.splitAtLastDash(text).map { isPrice($1) } ?? false
    }

    private static func isPrice(_ text: String) -> Bool {
        let text = bare(text)
        return PriceParser.isPrice(text) || (try? PriceParser.sizes(in: text)) != nil
            || PriceCell.isAnyPrice(text)
    }

    /// Splits off the amounts that end a text such as `Riesling 95 / 470 Kč` or `Lunch 3,800円より`.
    private static func amountsAtTheEnd(of text: String) -> (rest: String, amounts: String)? {
        guard
            let start = text.indices.dropFirst().suffix(60).first(where: { index in
                text[text.index(before: index)] == " " && !text[index].isLetter
                    && PriceCell(String(text[index...]), takesBareNumbers: false) != nil
            })
        else { return nil }
        return (text[..<start].trimmed, String(text[start...]))
    }

    /// An amount that ends the line, ends the name, or starts what follows the name.
    private static func amountAtAnEdge(of segments: [String]) -> (
        index: Int, rest: String, amount: String, isBracketed: Bool
    )? {
        for index in [segments.count - 1, 0] {
            let words = spacedFromWideText(segments[index]).words
            for count in [2, 1] where words.count > count || (words.count == count && index > 0) {
                let tail = words.suffix(count).joined(separator: " ")
                // Two words are an amount only if one of them is its currency.
                let isOneAmount = words.suffix(count).count { $0.contains(where: \.isNumber) } == 1
                if isOneAmount, PriceParser.isPrice(bare(tail)), !tail.contains("`") {
                    return (
                        index, words.dropLast(count).joined(separator: " "), bare(tail),
                        tail.hasPrefix("(") && !bare(tail).allSatisfy(\.isNumber)
                    )
                }
            }
        }
        guard segments.count > 1, let first = segments[1].words.first.map(bare),
            PriceParser.isPrice(first),
            !first.allSatisfy(\.isNumber)
        else { return nil }
        return (1, segments[1].words.dropFirst().joined(separator: " "), first, false)
    }

    /// Chinese and Japanese put no space before the price.
    private static func spacedFromWideText(_ text: String) -> String {
        guard let last = text.lastIndex(where: \.isNumber),
            let edge = text[..<last].lastIndex(where: { !$0.isNumber && !".,$¥￥NT".contains($0) }),
            text[edge].columnWidth == 2
        else { return text }
        return text[...edge] + " " + text[edge...].dropFirst()
    }

    /// The text without the brackets, emphasis or colon around it.
    static func bare(_ text: String) -> String {
        var text = text.trimmed[...]
        while let first = text.first, let last = text.last {
            if "*_".contains(first) {
                text.removeFirst()
            } else if "*_:".contains(last), text.dropLast().last != "\\" {
                text.removeLast()
            } else if ["()", "[]", "（）"].contains(String([first, last])) {
                text = text.dropFirst().dropLast()
            } else {
                break
            }
        }
        return text.trimmed
    }
}
