import CarteContent

/// A line of a menu in Markdown or plain text.
struct TextLine {
    struct Raw {
        let text: String
        let position: Position
    }

    /// The line's text, without its bullet, number or `#`.
    var text: String
    let position: Position
    var isHeading = false
    var isListed = false
    var isIndented = false
    var followsGap = false
    var number: Int?
    var priced: MenuLine?
    /// The allergen codes that follow the line's price.
    var codes: [String] = []

    /// A line with more bytes than this is not an item, and isn't searched for a price.
    static let longestPriced = 2000

    static func raw(in source: Source) -> [Raw] {
        source.bytes.split(separator: .newline, omittingEmptySubsequences: false).map {
            Raw(text: String($0), position: source.start.advanced(by: $0.startIndex))
        }
    }

    static func all(in raw: [Raw]) -> [TextLine] {
        withDishNumbers(withoutDoubtfulPrices(joiningSizes(parsed(raw.flatMap(splittingDishes)))))
    }

    /// The text without Markdown's backslash escapes.
    static func unescaped(_ text: String) -> String {
        text.contains("\\") ? text.replacing(#/\\([!-\/:-@\[-`{-~])/#) { $0.1 } : text
    }

    /// Splits a line with several dishes, such as `Egg $2.50 Pickles $1.75`, into a line for each.
    private static func splittingDishes(_ line: Raw) -> [Raw] {
        let text = line.text
        guard text.utf8.count <= longestPriced, text.utf8.first?.isBlank == false,
            !text.hasPrefix("#"),
            text.utf8.count(where: \.isDigit) > 1, !text.contains("/"), !text.hasPrefix("|"),
            case let priced = PricedParts(text, takesBareNumbers: false), priced.parts.count > 1,
            priced.rest.isEmpty, !priced.hasRange
        else { return [line] }
        let names = priced.parts.map { MenuLine.bare($0.label) }
        let areDishes = names.allSatisfy { name in
            name.first.map { $0.isLetter && !$0.isLowercase } == true && name.words.count <= 5
                && SizeWords.splittingOffSize(from: name).size.isEmpty
                && !DishWords.startsExtra(name)
                && !DishWords.isConnector(name.words.first) && !name.contains(where: "—–:".contains)
        }
        guard areDishes,
            !priced.parts.dropLast().contains(where: { part in
                ["-", "–", "—"].contains { text.contains("\(part.amount) \($0) ") }
            })
        else { return [line] }
        return zip(names, priced.parts).map {
            Raw(text: "\($0) — \($1.amount)", position: line.position)
        }
    }

    /// Splits off the codes that follow the price, as in `Orto 9.50€ (1,7)`.
    private static func splittingOffCodes(_ text: String) -> (text: String, codes: [String])? {
        guard text.hasSuffix(")") || text.hasSuffix("]"),
            let start = text.lastIndex(where: "([".contains),
            let codes = DishMarks.codes(in: String(text[start...])),
            !codes.contains(where: DishMarks.isDiet),
            case let rest = text[..<start].trimmed, case let scanner = AmountScanner(rest),
            let last = scanner.amounts.last, last.look == .clear, scanner.endsText(last)
        else { return nil }
        return (rest, codes)
    }

    private static func parsed(_ raw: [Raw]) -> [TextLine] {
        var lines: [TextLine] = []
        var followsGap = true
        var isInComment = false
        // Where no line has a list of codes, one number in brackets is more likely a count of
        // pieces.
        let hasCodes = raw.contains {
            splittingOffCodes($0.text.trimmed).map { $0.codes.count > 1 } == true
        }
        for written in raw {
            let text = written.text.trimmed
            isInComment = isInComment || text.hasPrefix("<!--")
            let isRule = text.count >= 3 && text.allSatisfy("-=*_~ ".contains)
            if isRule, !followsGap, lines.last?.priced == nil, lines.last?.isListed == false {
                lines[lines.count - 1].isHeading = true
            }
            guard !text.isEmpty, !isRule, !isInComment else {
                followsGap = true
                isInComment = isInComment && !text.contains("-->")
                continue
            }
            let line = TextLine(written, followsGap: followsGap, hasCodes: hasCodes)
            // A price on a line of its own belongs to the line above.
            if !followsGap, PriceParser.isClearlyPrice(line.text), let above = lines.last,
                above.priced?.isCertain != true, above.text.utf8.count <= longestPriced
            {
                lines[lines.count - 1].priced = MenuLine(above.text + " — " + line.text)
                if lines.last?.priced != nil { continue }
            }
            lines.append(line)
            followsGap = false
        }
        return lines
    }

    private init(_ written: Raw, followsGap: Bool, hasCodes: Bool) {
        text = written.text.trimmed
        // Word processors escape these marks, which have to be plain for a price to be found.
        for mark in text.contains("\\") ? "$.-+()" : "" {
            text = text.replacing("\\\(mark)", with: String(mark))
        }
        if hasCodes, let parted = Self.splittingOffCodes(text) { (text, codes) = parted }
        position = written.position
        self.followsGap = followsGap
        isIndented = written.text.utf8.first?.isBlank == true

        let marker = text.prefix { $0 != " " }
        let isNumber =
            marker.count > 1 && marker.dropLast().allSatisfy(\.isNumber)
            && ".)".contains(marker.suffix(1))
        isHeading = marker.allSatisfy { $0 == "#" }
        isListed = isNumber || ["-", "*", "+", "•", "·", "–", "▪"].contains(marker)
        number = isNumber ? Int(marker.dropLast()) : nil
        if isHeading || isListed { text = text.dropFirst(marker.count).trimmed }
        priced = written.text.utf8.count <= Self.longestPriced ? MenuLine(text) : nil
    }

    /// The size and price in a line such as `0,3L 3,00€`, which belongs to the dish above it.
    private var size: (name: String, price: String)? {
        guard !isHeading, text.utf8.count < 60 else { return nil }
        let words = text.words.filter { !MarkdownMenu.isDash($0) }
        let readings = words.indices.dropFirst().map {
            (
                name: MenuLine.bare(words[..<$0].joined(separator: " ")),
                price: words[$0...].joined(separator: " ")
            )
        }
        return readings.first { MenuColumns.isSize($0.name) && PriceParser.isPrice($0.price) }
    }

    private static func joiningSizes(_ lines: [TextLine]) -> [TextLine] {
        var joined: [TextLine] = []
        var rest = lines[...]
        while var line = rest.popFirst() {
            let isName =
                line.priced?.isCertain != true && line.size == nil
                && !MenuLine.holdsPrice(line.text)
            let below = isName ? rest.prefix { $0.size != nil } : []
            let sizes = below.compactMap(\.size)
            // One such line under a heading may as well be a dish, such as "Kids 5.00".
            if sizes.count > 1 || below.first.map({ $0.isIndented && !line.isHeading }) == true {
                line.priced = MenuLine(name: MenuLine.bare(line.text), sizes: sizes)
                rest = rest.dropFirst(sizes.count)
            }
            joined.append(line)
        }
        return joined
    }

    /// Bare whole numbers are prices only in a menu that mostly writes them so.
    private static func withoutDoubtfulPrices(_ lines: [TextLine]) -> [TextLine] {
        let priced = lines.compactMap(\.priced)
        let areMostlyCertain = priced.count(where: \.isCertain) * 2 > priced.count
        let areMostlySmall = priced.count { Int($0.price) ?? 0 < 200 } * 2 > priced.count
        return lines.map { line in
            guard let item = line.priced, !item.isCertain else { return line }
            let isYear = areMostlySmall && (1500...2100).contains(Int(item.price) ?? 0)
            var line = line
            if isYear || (areMostlyCertain && !line.isListed) { line.priced = nil }
            return line
        }
    }

    /// A list's numbers are the dishes' own where they go on through the menu, or leave gaps.
    private static func withDishNumbers(_ lines: [TextLine]) -> [TextLine] {
        let numbers = lines.compactMap(\.number)
        let numbered = lines.drop { $0.number == nil }.reversed().drop { $0.number == nil }
        let areOwn =
            Set(numbers).count == numbers.count
            && (numbers.max() != numbers.count || numbered.contains(where: \.isHeading))
        return lines.map { line in
            var line = line
            if !areOwn { line.number = nil }
            return line
        }
    }
}
