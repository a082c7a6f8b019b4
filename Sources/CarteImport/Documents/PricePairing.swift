import CarteContent

/// Gives each price of a page to the words that it stands beside, and joins the cells of one dish's
/// row.
struct PricePairing {
    /// How a whole document writes its prices.
    struct PriceStyle {
        /// Whether `12` is a price, as it is where few amounts have cents or a sign.
        let hasBarePrices: Bool

        init(rows: [[PageCell]]) {
            var (clear, bare) = (0, 0)
            for row in rows {
                for (index, cell) in row.enumerated() {
                    let scanner = AmountScanner(DishMarks.splittingOffCodes(from: cell.text).text)
                    clear += scanner.amounts.count { $0.look == .clear }
                    guard let last = scanner.amounts.last, last.look != .clear,
                        scanner.endsText(last),
                        !PricePairing.isDishNumber(at: index, in: row)
                    else { continue }
                    bare += 1
                }
            }
            hasBarePrices = bare * 5 > clear * 2
        }
    }

    /// How many lines up and down to look for a column's own prices and titles.
    private static let reach = 10

    private let priceStyle: PriceStyle
    /// The page's lines, row after row. A line that has been merged into another is nil.
    private var lines: [PageLine?] = []
    /// For each line, the lines of its row and of the rows nearby.
    private var neighbourhoods: [Range<Int>] = []
    /// Where the prices stood before they joined their words.
    private var priceBoxes: [Box?] = []
    private var sizeTitles: Set<Int> = []

    static func lines(of rows: [[PageCell]], priceStyle: PriceStyle) -> [PageLine] {
        var pairing = PricePairing(rows: rows, priceStyle: priceStyle)
        pairing.nameSizesByColumn()
        pairing.attachLonePrices()
        pairing.joinCellsOfOneRow()
        return pairing.lines.compactMap { $0 }
    }

    private init(rows: [[PageCell]], priceStyle: PriceStyle) {
        self.priceStyle = priceStyle
        var starts: [Int] = []
        for row in rows {
            starts.append(lines.count)
            var number = ""
            for (index, cell) in row.enumerated() {
                guard !Self.isDishNumber(at: index, in: row) else {
                    number = cell.text + " "
                    continue
                }
                var numbered = cell
                numbered.text = number + cell.text
                numbered.lead = cell.lead.map { number + $0 }
                if !number.isEmpty { numbered.box.left = row[index - 1].box.left }
                lines += read(numbered, followsWords: index > 0)
                number = ""
            }
        }
        starts.append(lines.count)
        for row in rows.indices {
            let first = starts[max(row - 3 * Self.reach, 0)]
            let near = first..<starts[min(row + 3 * Self.reach, rows.count)]
            neighbourhoods += repeatElement(near, count: starts[row + 1] - starts[row])
        }
        priceBoxes = lines.map { $0?.prices.isEmpty == false ? $0?.box : nil }
    }

    /// Whether a cell is a dish's number rather than a price. Words must follow it, and it must
    /// start the row, end in a point, follow a price or stand close to those words.
    private static func isDishNumber(at index: Int, in row: [PageCell]) -> Bool {
        guard DishMarks.number(in: row[index].text) != nil, index + 1 < row.count,
            row[index + 1].text.count(where: \.isLetter) > 1
        else { return false }
        let gap = row[index + 1].box.left - row[index].box.right
        guard index > 0, !row[index].text.hasSuffix(".") else { return true }
        let isAfterPrice = AmountScanner(row[index - 1].text).amounts.last?.look == .clear
        return isAfterPrice || gap < row[index].box.height * 3 / 2
    }

    /// The lines in a cell. There are several where the cell holds several dishes.
    private func read(_ cell: PageCell, followsWords: Bool) -> [PageLine] {
        var cell = cell
        let (text, codes) = DishMarks.splittingOffCodes(from: cell.text)
        cell.marks += codes
        var priced = PricedParts(text, takesBareNumbers: priceStyle.hasBarePrices)
        // A number by itself is a price even on a menu that mostly writes cents.
        if priced.parts.isEmpty, followsWords, PriceParser.isPrice(text) {
            priced = PricedParts(text, takesBareNumbers: true)
        }
        guard !priced.parts.isEmpty, !priced.hasRange || priced.isRangeOfPrices else {
            return [PageLine(text, in: cell)]
        }

        var found: [PageLine] = []
        let areAllSizes = priced.sizes.allSatisfy { $0.name.isEmpty || SizeWords.isSize($0.name) }
        for (index, part) in priced.parts.enumerated() {
            var (name, size) = SizeWords.splittingOffSize(from: part.label)
            if areAllSizes { (name, size) = ("", priced.sizes[index].name) }
            if priced.parts.count == 1, !name.isEmpty { (name, size) = (part.label, "") }
            if found.isEmpty || name.contains(where: \.isLetter) {
                found.append(PageLine(name, in: cell))
            }
            found[found.count - 1].prices.append(
                .init(size: size, amount: part.amount, position: cell.position))
        }
        guard !areAllSizes, var last = found.popLast() else { return found }
        if let codes = DishMarks.codes(in: priced.rest) {
            last.marks += codes
        } else if last.hasWords {
            last.detail = [last.detail, priced.rest].filter { !$0.isEmpty }.joined(separator: " ")
        } else if !["ea", "each"].contains(priced.rest.lowercased()) {
            last.text = priced.rest
        }
        return found + [last]
    }

    private func isLonePrice(_ index: Int) -> Bool {
        lines[index].map { !$0.hasWords && !$0.prices.isEmpty } ?? false
    }

    private func neighbours(of index: Int, where holds: (PageLine) -> Bool) -> [Int] {
        neighbourhoods[index].filter { $0 != index && lines[$0].map(holds) == true }
    }

    /// A price in a column of its own is called by the title above that column, such as `Large` or
    /// `12"`.
    private mutating func nameSizesByColumn() {
        var titles: [Int: Int] = [:]
        for index in lines.indices where isLonePrice(index) && lines[index]?.prices[0].size == "" {
            guard let box = lines[index]?.box else { continue }
            let above = neighbours(of: index) { other in
                other.box.top < box.top && !other.box.isLevel(with: box)
                    && other.box.overlapsHorizontally(box)
                    && (other.hasWords == other.prices.isEmpty || !other.hasWords)
            }
            let nearest = above.last { titles[$0] != nil || isSizeTitle($0) }
            guard let nearest, let title = titles[nearest] ?? Optional(nearest),
                let line = lines[title]
            else { continue }
            let names =
                line.text.words.count == lines[index]?.prices.count ? line.text.words : [line.text]
            guard names.count == lines[index]?.prices.count else { continue }
            titles[index] = title
            sizeTitles.insert(title)
            for (place, name) in names.enumerated() { lines[index]?.prices[place].size = name }
        }
        for title in sizeTitles { lines[title] = nil }
    }

    private func isSizeTitle(_ index: Int) -> Bool {
        lines[index].map { $0.prices.isEmpty && SizeWords.isSize($0.text) } ?? false
    }

    /// Whether a price stands under centred or aligned words. It then belongs to those words, and
    /// stays a line of its own.
    private func standsUnderWords(_ index: Int, box: Box) -> Bool {
        let above = neighbours(of: index) {
            $0.box.top < box.top && !$0.box.isLevel(with: box) && $0.box.overlapsHorizontally(box)
        }
        guard let line = above.last.flatMap({ lines[$0] }), line.hasWords,
            priceBoxes[above.last ?? 0] == nil,
            box.top - line.box.bottom < 2 * box.height
        else { return false }
        return abs(line.box.centre - box.centre) <= box.height / 2
            || abs(line.box.left - box.left) <= 2
    }

    private mutating func attachLonePrices() {
        let lone = lines.indices.filter { index in
            isLonePrice(index) && lines[index].map { !standsUnderWords(index, box: $0.box) } == true
        }
        // Where many prices have words only after them, the menu writes its prices first.
        let leading = lone.count {
            words(beside: $0, isBefore: true) == nil && words(beside: $0, isBefore: false) != nil
        }
        let arePricesFirst = leading * 3 > lone.count
        for index in lone {
            guard let price = lines[index],
                let owner = words(beside: index, isBefore: !arePricesFirst) ?? firstSize(
                    beside: index)
                    ?? wordsOffLevel(from: index)
            else { continue }
            let box = lines[owner]?.box ?? price.box
            lines[owner]?.prices += price.prices
            lines[owner]?.marks += price.marks
            lines[owner]?.box.left = min(box.left, price.box.left)
            lines[owner]?.box.right = max(box.right, price.box.right)
            lines[index] = nil
        }
    }

    /// The nearest words on the price's own line.
    private func words(beside index: Int, isBefore: Bool) -> Int? {
        guard let box = lines[index]?.box else { return nil }
        let level = neighbours(of: index) {
            $0.hasWords && $0.box.isLevel(with: box) && ($0.box.left < box.left) == isBefore
        }
        let nearest = level.min { distance(from: $0, to: box) < distance(from: $1, to: box) }
        return nearest.flatMap { isBefore && isAnotherColumn($0, leftOf: box) ? nil : $0 }
    }

    /// In a row that has only sizes and prices, such as `Small 12.99  Large 18.99`, finds the
    /// earlier size that this one joins.
    private func firstSize(beside index: Int) -> Int? {
        guard let line = lines[index], line.prices.first?.size.isEmpty == false else { return nil }
        return neighbours(of: index) { other in
            !other.hasWords && other.box.isLevel(with: line.box) && other.box.left < line.box.left
                && other.prices.allSatisfy { !$0.size.isEmpty && $0.size != line.prices[0].size }
                && !other.prices.isEmpty
        }.last
    }

    /// The words that a price stands beside when it is set between two of their lines.
    private func wordsOffLevel(from index: Int) -> Int? {
        guard let box = lines[index]?.box else { return nil }
        let near = neighbours(of: index) {
            $0.hasWords && $0.prices.isEmpty && $0.box.right <= box.left
                && abs($0.box.top - box.top) <= box.height * 3 / 2
        }
        return near.first { !isAnotherColumn($0, leftOf: box) }
    }

    private func distance(from index: Int, to box: Box) -> Int {
        abs((lines[index]?.box.left ?? 0) - box.left)
    }

    /// Whether other dishes' words begin between a line and a price, so that the line is in an
    /// earlier column.
    private func isAnotherColumn(_ index: Int, leftOf price: Box) -> Bool {
        guard let box = lines[index]?.box else { return false }
        let starts = neighbours(of: index) {
            $0.hasWords && $0.box.left > box.right && $0.box.left < price.left
                && abs($0.box.top - price.top) <= 2 * price.height && !SizeWords.isSize($0.text)
        }
        return starts.contains {
            hasPrices(between: box, and: lines[$0]?.box ?? price, near: index)
        }
    }

    /// Whether prices stand between two boxes. If so, the boxes are in different columns, since
    /// each column of a menu has its own prices.
    private func hasPrices(between left: Box, and right: Box, near index: Int) -> Bool {
        neighbourhoods[index].contains { other in
            guard let price = priceBoxes[other] else { return false }
            return price.right > left.left && price.right <= right.left + 2
                && abs(price.top - left.top) <= Self.reach * left.height
        }
    }

    /// Whether this line is in a column of descriptions. Such priced lines nearly always have
    /// unpriced words to their left, which names have only by chance.
    private func isSecondColumn(_ index: Int, after first: Box, among all: [PageLine?]) -> Bool {
        guard let line = all[index] else { return false }
        let near = neighbourhoods[index].compactMap { all[$0] }.filter(\.hasWords)
        let column = near.filter { !$0.prices.isEmpty && abs($0.box.left - line.box.left) <= 3 }
        let paired = column.count { own in
            near.contains {
                $0.prices.isEmpty && $0.box.right <= own.box.left
                    && abs($0.box.bottom - own.box.bottom) <= 3
            }
        }
        // Three or more rows that all pair up are a table, whatever prices stand above or below.
        if paired > 2, paired == column.count { return true }
        return paired * 5 >= column.count * 4
            && !hasPrices(between: first, and: line.box, near: index)
    }

    /// A dish's name, its description and its measure may be three cells before its price.
    private mutating func joinCellsOfOneRow() {
        let unjoined = lines
        for index in lines.indices.reversed() {
            guard let line = lines[index], !line.prices.isEmpty || !line.hasWords else { continue }
            let before = neighbours(of: index) {
                $0.hasWords && $0.box.isLevel(with: line.box) && $0.box.left < line.box.left
            }
            guard
                let owner = before.max(by: {
                    distance(from: $0, to: line.box) > distance(from: $1, to: line.box)
                }),
                var joined = lines[owner], line.hasWords || line.prices.isEmpty,
                joined.prices.isEmpty || line.prices.isEmpty || SizeWords.isSize(line.text),
                SizeWords.isSize(line.text) || !line.hasWords
                    || isSecondColumn(index, after: joined.box, among: unjoined)
            else { continue }
            var prices = line.prices
            if SizeWords.isSize(line.wholeText), !prices.isEmpty, prices[0].size.isEmpty {
                prices[0].size = line.wholeText
            } else if let codes = DishMarks.codes(in: line.wholeText) {
                joined.marks += codes
            } else {
                joined.detail = [joined.detail, line.wholeText].filter { !$0.isEmpty }.joined(
                    separator: " ")
            }
            joined.prices += prices
            joined.marks += line.marks
            joined.box.right = max(joined.box.right, line.box.right)
            (lines[owner], lines[index]) = (joined, nil)
        }
    }
}
