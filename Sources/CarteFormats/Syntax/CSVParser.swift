/// Parses CSV and TSV as spreadsheets save them (RFC 4180, with any usual separator).
package struct CSVParser {
    private static let mostColumns = 1000

    private let source: Source
    /// Where the rows start, after any line that names the separator.
    private let start: Int
    package let separator: UInt8

    /// A parser for each separator that the file may have.
    package static func candidates(for source: Source) -> [CSVParser] {
        // Excel lets a first line such as `sep=;` name the separator.
        if let hint = ["sep=", "\"sep="].first(where: { source.bytes.starts(with: $0.utf8) }),
            let end = source.bytes.firstIndex(of: .newline), end > hint.utf8.count
        {
            return [Self(source: source, start: end + 1, separator: source.bytes[hint.utf8.count])]
        }
        return ",;\t|".utf8.map { Self(source: source, start: 0, separator: $0) }
    }

    /// - Parameter admit: Is given each row as it is parsed, and throws to stop.
    package func rows(
        atMost limit: Int = .max, admitting admit: (TableRow) throws(Fault) -> Void = { _ in }
    ) throws(Fault) -> [TableRow] {
        let bytes = source.bytes
        var rows = [TableRow]()
        var index = start
        var cellCount = 0
        while index < bytes.count, rows.count < limit {
            var row = TableRow(cells: [], position: source.start.advanced(by: index))
            repeat {
                cellCount += 1
                if limit != .max, row.cells.count > Self.mostColumns { return rows }
                guard cellCount <= FormatLimits.values else {
                    throw Fault(
                        "this table has more than the limit of \(FormatLimits.values) cells. Split it up",
                        at: index)
                }
                while index < bytes.count, bytes[index] == .space { index += 1 }
                let position = source.start.advanced(by: index)
                var text: ArraySlice<UInt8>
                do { text = try Self.cell(bytes, at: &index, separator: separator) } catch {
                    // While separators are being tried, the rows before the fault are enough to
                    // judge by.
                    if limit != .max { return rows }
                    throw error
                }
                // Exports write `="007"` to keep Excel from turning a text into a number.
                if text.starts(with: "=\"".utf8), text.count > 2, text.last == UInt8(ascii: "\"") {
                    text = text.dropFirst(2).dropLast()
                }
                let trimmed = String(text).trimmed
                row.cells.append(trimmed.isEmpty ? nil : Value(.text(trimmed), at: position))
                index += 1
            } while index <= bytes.count && bytes[index - 1] == separator
            guard row.filledCount > 0 else { continue }
            try admit(row)
            rows.append(row)
        }
        return rows
    }

    /// Reads one cell, and leaves `index` at the separator or line end after it.
    private static func cell(_ bytes: [UInt8], at index: inout Int, separator: UInt8) throws(Fault)
        -> ArraySlice<UInt8>
    {
        let opening = index
        let quote = UInt8(ascii: "\"")
        var quoted: [UInt8] = []
        if index < bytes.count, bytes[index] == quote {
            repeat {
                guard let close = bytes[(index + 1)...].firstIndex(of: quote) else {
                    throw Fault(
                        "this quote is never closed. Add a \" at the end of the cell", at: opening)
                }
                quoted += bytes[(index + 1)...close]
                index = close + 1
            } while index < bytes.count && bytes[index] == quote
            quoted.removeLast()
        }
        let rest = bytes[index...].prefix { $0 != separator && $0 != .newline }
        index = rest.endIndex
        if quoted.isEmpty { return rest }
        if rest.allSatisfy(\.isBlank) { return quoted[...] }
        // `"Big" burger` is text with quotes in it, unless the quote has swallowed the rows that
        // follow.
        guard !quoted.contains(.newline) else {
            throw Fault(
                "this quote is not closed at the end of its cell. Add a \" there", at: opening)
        }
        return bytes[opening..<index]
    }
}
