import CarteContent

/// Rewrites a menu in HTML as the lines of one in Markdown.
struct HTMLMenu {
    private struct Line {
        var text = ""
        var marker = ""
        var position: Position
        /// Whether the line's tag or class says that it is a dish's name, or a price.
        var isName = false
        var isPrice = false
        /// Whether the line is the first in a `div`, `li` or `article`, as a card's name is.
        var startsBox = false

        var isLonePrice: Bool {
            guard PriceParser.isPrice(text) else {
                return (isPrice && (try? PriceParser.sizes(in: text)) != nil)
                    || PriceCell.isAnyPrice(text)
            }
            return isPrice || PriceParser.isClearlyPrice(text)
        }
    }

    /// The contents of these tags are no part of a menu.
    private static let skippedTags = Set(
        "head nav footer button select svg noscript template del s".words)

    private let isMarkdown: Bool
    private var lines: [Line] = []
    private var line: Line
    private var skipped: (tag: String, depth: Int)?
    /// The inline tags that have a line of their own.
    private var ownLines: [String] = []
    private var table = HTMLTable()
    private var isInRow = false
    private var isHeaderRow = false

    static func hasBlockTags(_ source: Source) -> Bool {
        source.bytes.split(separator: .newline).contains { line in
            let start = line.drop(while: \.isBlank)
            return start.first == UInt8(ascii: "<")
                && HTMLText.blocks.contains(
                    String(start.dropFirst().prefix { !" >".utf8.contains($0) }))
        }
    }

    /// - Parameter isMarkdown: Whether the text around the tags has lines of its own.
    static func lines(of source: Source, isMarkdown: Bool) -> [TextLine.Raw] {
        var menu = HTMLMenu(isMarkdown: isMarkdown, line: Line(position: source.start))
        for (token, offset) in HTMLText.tokens(in: source.bytes) {
            menu.take(token, at: source.start.advanced(by: offset))
        }
        menu.endLine()
        return menu.joiningPrices().map {
            TextLine.Raw(text: $0.marker + $0.text, position: $0.position)
        }
    }

    private init(isMarkdown: Bool, line: Line) {
        self.isMarkdown = isMarkdown
        self.line = line
    }

    private mutating func take(_ token: HTMLText.Token, at position: Position) {
        if let (tag, depth) = skipped {
            if case .open(tag, _) = token { skipped = (tag, depth + 1) }
            if case .close(tag) = token { skipped = depth > 1 ? (tag, depth - 1) : nil }
            return
        }
        switch token {
        case .text(let text):
            if line.text.allSatisfy(\.isWhitespace) { line.position = position }
            line.text += text
            guard isMarkdown, text.hasSuffix("\n"), !isInRow else { return }
            if text == "\n", line.text == text, lines.last?.marker == "" {
                lines.append(Line(position: position))
            }
            endLine()
        case .open(let tag, _) where Self.skippedTags.contains(tag): skipped = (tag, 1)
        case .open(let tag, let attributes) where Self.isHidden(tag, attributes): skipped = (tag, 1)
        case .open(let tag, let attributes): open(tag, attributes: attributes)
        case .close(let tag): close(tag)
        }
    }

    /// Whether a tag hides a single dish. A hidden section doesn't count, since it may be hidden
    /// only until its tab is tapped.
    private static func isHidden(_ tag: String, _ attributes: [String: String]) -> Bool {
        guard tag == "li" || tag == "tr" else { return false }
        return attributes["hidden"] != nil
            || attributes["style"]?.replacing(" ", with: "").contains("display:none") == true
    }

    private mutating func open(_ tag: String, attributes: [String: String]) {
        let classes = attributes["class", default: ""] + " " + attributes["itemprop", default: ""]
        let isPrice = ["price", "preis", "prix", "precio", "prezzo"]
            .contains(where: classes.contains)
        let isName =
            ["name", "title", "titel", "nom"].contains(where: classes.contains)
            && !classes.contains("subtitle")
        if tag == "tr" {
            endRow()
            endLine()
            isInRow = true
        }
        if tag == "table" { table = HTMLTable() }
        if tag == "tbody" || tag == "tfoot" { table.endSection() }
        if tag == "th" || tag == "td" {
            isHeaderRow = tag == "th" && (isHeaderRow || table.isAtRowStart)
            table.openCell(attributes)
        }
        if tag == "img" {
            table.addPicture(describedAs: attributes["alt"] ?? attributes["title"] ?? "")
        }
        // Raised digits are cents after a number, and marks after a word.
        guard tag != "sup" else {
            line.text += line.text.last?.isNumber == true ? "." : " "
            return
        }
        guard !isInRow else {
            // Without titles, what follows a line break in a cell describes its dish.
            line.text += tag == "br" && table.titles.isEmpty && !isHeaderRow ? " — " : " "
            return
        }

        if HTMLText.blocks.contains(tag) {
            endLine()
        } else if isPrice || isName || classes.contains("desc") {
            endLine()
            ownLines.append(tag)
        } else if tag == "span" || tag == "small" {
            line.text += " "
        }
        let isHeading = tag.count == 2 && tag.hasPrefix("h") && tag != "hr"
        if isHeading { line.marker = "# " }
        if tag == "li" { line.marker = "- " }
        let isBold = (tag == "b" || tag == "strong") && line.text.allSatisfy(\.isWhitespace)
        line.isName = line.isName || isName || isHeading || isBold || tag == "dt" || tag == "li"
        line.isPrice = line.isPrice || isPrice
        line.startsBox =
            line.startsBox || (["div", "li", "article"].contains(tag) && !isName && !isPrice)
    }

    private mutating func close(_ tag: String) {
        if isInRow {
            if tag == "td" || tag == "th" {
                table.closeCell(text: line.text.words.joined(separator: " "))
                line.text = ""
            }
            if tag == "tr" || tag == "table" { endRow() }
        } else if HTMLText.blocks.contains(tag) {
            endLine()
            line = Line(position: line.position)
        } else if ownLines.last == tag {
            ownLines.removeLast()
            endLine()
        } else if tag == "span" || (tag == "b" || tag == "strong") && line.isName {
            line.text += tag == "span" ? " " : " \t"
        }
    }

    private mutating func endRow() {
        guard isInRow else { return }
        isInRow = false
        let cells = table.takeRow(isHeader: isHeaderRow)
        let filled = cells.filter { !$0.isEmpty }
        let hasHeaderRow = !table.titles.isEmpty
        func add(_ text: String, marker: String = "") {
            lines.append(Line(text: text, marker: marker, position: line.position))
        }
        let piped =
            "| " + cells.map { $0.replacing("|", with: "\\|") }.joined(separator: " | ") + " |"
        if filled.count == 1,
            isHeaderRow || !hasHeaderRow && cells.count == 1 && filled[0].count < 30
        {
            add(filled[0], marker: "# ")
        } else if isHeaderRow, filled.contains(where: MenuColumns.isTitle) {
            add("")
            add(piped)
            add("|---|")
            table.titles = cells
        } else if !filled.isEmpty {
            let number = filled.count > 2 ? DishMarks.number(in: filled[0]) : nil
            let prefix = number.map { $0 + ". " } ?? ""
            let dashed = filled.dropFirst(number == nil ? 0 : 1).joined(separator: " — ")
            add(hasHeaderRow ? piped : prefix + dashed)
        }
        line = Line(position: line.position)
    }

    /// A line with no text yet keeps its marker, for the text in the tags within.
    private mutating func endLine() {
        // A tab marks the end of a bold name.
        let parts = line.text.split(separator: " \t").map {
            String($0).words.joined(separator: " ")
        }
        let filled = parts.filter { !$0.isEmpty }
        line.text = filled.joined(separator: line.isName ? "  " : " ")
        guard !filled.isEmpty else { return }
        lines.append(line)
        line = Line(position: line.position)
    }

    /// Joins each price to the name below it. Nil unless most cards start with their price.
    private func joiningLeadingPrices(_ prices: [Int]) -> [Line]? {
        let leading = prices.filter {
            lines[$0].startsBox && $0 + 1 < lines.count && lines[$0 + 1].isName
                && !lines[$0 + 1].startsBox
        }
        guard leading.count * 2 > prices.count else { return nil }
        var joined: [Line?] = lines
        for price in leading {
            joined[price + 1]?.text += " — " + lines[price].text
            joined[price + 1]?.marker = "# "
            joined[price] = nil
        }
        return joined.compactMap { $0 }
    }

    /// Puts each price that stands alone on the line of its dish's name.
    private func joiningPrices() -> [Line] {
        let prices = lines.indices.filter { lines[$0].isLonePrice }
        if let joined = joiningLeadingPrices(prices) { return joined }
        let cards = zip([-1] + prices, prices).map { previous, price in
            (
                price: price,
                above: Array(((previous + 1)..<price).filter { !lines[$0].text.isEmpty }.suffix(4))
            )
        }
        let areMarked = cards.count { $0.above.contains { lines[$0].isName } } * 2 > cards.count
        let firstNames = cards.map { $0.above.last { lines[$0].isName && lines[$0].startsBox } }
        // Where most cards start with a name, a second one in a card is its subtitle.
        let areBoxed = firstNames.count { $0 != nil } * 2 > cards.count
        // Without such tags, the name is whichever of the two lines above a price is shorter across
        // the whole menu.
        let pairs = cards.map {
            $0.above.filter { lines[$0].marker != "# " }.suffix(2).map { lines[$0].text.count }
        }
        .filter { $0.count == 2 }
        let isDescribedFirst =
            pairs.count * 2 > cards.count && pairs.reduce(0) { $0 + $1[1] - $1[0] } > 0

        var joined: [Line?] = lines
        for ((price, above), firstName) in zip(cards, firstNames) {
            let plain = above.filter { lines[$0].marker != "# " }
            let unmarked = isDescribedFirst ? plain.suffix(2).first : plain.last
            let marked = (areBoxed ? firstName : nil) ?? above.last { lines[$0].isName }
            guard let name = areMarked ? marked : unmarked else { continue }
            for subtitle in above where subtitle > name && lines[subtitle].marker == "# " {
                joined[subtitle]?.marker = ""
            }
            joined[name]?.text += " — " + lines[price].text
            joined[name]?.marker = "# "
            joined[price] = nil
        }
        return joined.compactMap { $0 }
    }
}
