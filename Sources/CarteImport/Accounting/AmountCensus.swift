import CarteContent

/// Every number in an imported file that may be a price. It is taken before any reader has judged
/// the file, so an amount that a reader overlooks or misplaces is still here.
final class AmountCensus {
    /// A line of text, a cell or a value.
    struct Fragment {
        let position: Position
        /// The title of the cell's column, or the value's key. Nil for a line of text.
        let label: String?
        /// Where the enclosing record of a data file starts. All values of one record share it.
        let record: Position?
        let amounts: [AmountScanner.Amount]
        /// Whether the fragment holds one amount and nothing else.
        let isOneAmount: Bool
        /// The offsets of the bare numbers that stand right beside a clear price, such as the 6 in
        /// `6 / 22 €`.
        let pairedStarts: [Int]
    }

    private(set) var fragments: [Fragment] = []
    /// Maps the position of a price that a reader has added up to the position of the other amount
    /// in the sum.
    private(set) var addends: [Position: Position] = [:]

    func note(sumAt position: Position, including addend: Position) { addends[position] = addend }

    func add(_ text: String, at position: Position, label: String? = nil, record: Position? = nil) {
        let hasDigits = !text.isASCII || !text.allBytes { !$0.isDigit }
        let scanner = hasDigits ? AmountScanner(text) : nil
        let paired = scanner?.startsOfPairedNumbers ?? []
        let amounts = (scanner?.amounts ?? []).filter { amount in
            // A bare number within a sentence is a count or a year far more often than a price.
            let isCodes = scanner?.isBracketedCodes(amount) == true
            return amount.key != "0" && !isCodes
                && (amount.look == .clear || scanner?.isSetApart(amount) == true
                    || paired.contains(amount.range.lowerBound))
        }
        // A line without amounts is kept, since it marks where the line before it ends.
        guard label == nil || !amounts.isEmpty else { return }
        fragments.append(
            Fragment(
                position: position, label: label, record: record, amounts: amounts,
                isOneAmount: amounts.count == 1 && amounts[0].range.count == scanner?.count,
                pairedStarts: paired))
    }

    func add(lines: [TextLine.Raw]) {
        for line in lines { add(TextLine.unescaped(line.text), at: line.position) }
    }

    /// Adds a table's cells. Their labels come from the first row that has several cells and no
    /// amount.
    func add(rows: [Table.Row]) {
        var titles: [String] = []
        for row in rows {
            let countBefore = fragments.count
            for (column, cell) in row.cells.enumerated() {
                // A merged cell stands in each column that it covers.
                guard let cell, let text = cell.scalar, cell.position != row[column - 1]?.position
                else { continue }
                let label = titles.indices.contains(column) ? titles[column] : ""
                add(text, at: cell.position, label: label)
            }
            let hasAmounts = fragments[countBefore...].contains(where: \.isOneAmount)
            if !hasAmounts, row.filledCount > 1, titles.isEmpty { titles = row.texts }
        }
    }

    /// - Parameter isInDish: Whether the value lists a dish's sizes, which belong to the dish's own
    ///   record.
    func add(_ value: Value, label: String = "", record: Position? = nil, isInDish: Bool = false) {
        if let text = value.scalar { add(text, at: value.position, label: label, record: record) }
        for element in value.elements ?? [] {
            add(
                element, label: label,
                record: element.members == nil || isInDish ? record : element.position,
                isInDish: isInDish)
        }
        for member in value.members ?? [] {
            let isWrapper = ["value", "amount", "text"].contains(member.key)
            add(member.key, at: member.position, label: "key", record: record)
            add(
                member.value, label: isWrapper ? label : member.key, record: record,
                isInDish: ["variants", "sizes", "variations"].contains(member.key))
        }
    }

    /// Takes the words of a page block by block, including those that no reader looks at.
    func add(page source: Source) {
        var line = (text: "", position: source.start)
        func endLine() {
            if !line.text.allSatisfy(\.isWhitespace) { add(line.text.trimmed, at: line.position) }
            line.text = ""
        }
        for (token, offset) in HTMLText.tokens(in: source.bytes) {
            switch token {
            case .text(let text):
                if line.text.allSatisfy(\.isWhitespace) {
                    line.position = source.start.advanced(by: offset)
                }
                line.text += text
                if text.hasSuffix("\n") { endLine() }
            case .open("sup", _): line.text += line.text.last?.isNumber == true ? "." : " "
            case .open(let tag, _), .close(let tag):
                let isBlock = HTMLText.blocks.contains(tag) || tag == "td" || tag == "th"
                if isBlock {
                    endLine()
                } else if !["b", "i", "strong", "em"].contains(tag) {
                    line.text += " "
                }
            }
        }
        endLine()
    }
}

extension AmountScanner {
    /// The offsets of the bare numbers that pair up with a clear price. The first of a pair must be
    /// the lower one, since a higher number is more likely a year or a measure.
    fileprivate var startsOfPairedNumbers: [Int] {
        zip(amounts, amounts.dropFirst()).compactMap { first, second in
            let between = text(first.range.upperBound..<second.range.lowerBound)
            guard ["", "/", "|", "-", "–"].contains(between), first.wholeUnits < second.wholeUnits,
                (first.look == .clear) != (second.look == .clear), first.range.lowerBound > 0
            else { return nil }
            return (first.look == .clear ? second : first).range.lowerBound
        }
    }

    /// Whether the amount is really a list of allergen codes in brackets, such as `(1,7)`.
    fileprivate func isBracketedCodes(_ amount: Amount) -> Bool {
        let around = text(
            max(amount.range.lowerBound - 1, 0)..<min(amount.range.upperBound + 1, count))
        return around.hasPrefix("(") && around.hasSuffix(")") && around.contains(",")
            && (amount.look == .withOneDecimal || DishMarks.isPairOfCodes(text(amount.range)))
    }

    /// Whether an amount ends its text, or a part of it that a slash or a bar sets off.
    func isSetApart(_ amount: Amount) -> Bool {
        let next = text(amount.range.upperBound..<min(amount.range.upperBound + 2, count))
        let previous = text(max(amount.range.lowerBound - 1, 0)..<amount.range.lowerBound)
        return endsText(amount) || previous == "|" || next.first.map("/|".contains) == true
    }
}
