import CarteSite

/// Parses CSV and TSV as spreadsheets save them (RFC 4180, with any usual separator).
package struct CSVParser {
    private static let mostColumns = 1000

    private let source: Source
    private let isTitle: (String) -> Bool
    private let start: Int
    private let separator: UInt8
    /// As the first rows show it.
    package let header: Table.Row?

    /// The separator is the one under which the header has the most titles that `isTitle` knows.
    package init(_ source: Source, isTitle: @escaping (String) -> Bool) {
        var start = 0
        var candidates = Array(",;\t|".utf8)
        // Excel's hint.
        if let hint = ["sep=", "\"sep="].first(where: { source.bytes.starts(with: $0.utf8) }),
            let end = source.bytes.firstIndex(of: .newline), end > hint.utf8.count
        {
            start = end + 1
            candidates = [source.bytes[hint.utf8.count]]
        }
        let tables = candidates.map { separator in
            let sample = try? Self.rows(source, from: start, separator: separator, limit: 60) { _ in
            }
            return sample.flatMap { Table(rows: $0, isTitle: isTitle) }
        }
        let scores = zip(tables, candidates).map { table, separator in
            let known = table?.header.titles.count(where: isTitle) ?? 0
            let cells = table?.header.filledCount ?? 0
            // With no titles to go by, a comma beside another separator is a decimal one.
            let parted = table?.rows.count { $0.filledCount > 1 } ?? 0
            let partsRows = cells > 1 && parted * 2 >= table?.rows.count ?? 0
            return (known, known == 0 && partsRows && !(separator == ",") ? 1 : 0, cells)
        }
        let best = scores.indices.max { scores[$0] < scores[$1] } ?? 0
        self.source = source
        self.isTitle = isTitle
        self.start = start
        separator = candidates[best]
        header = tables[best]?.header
    }

    package func table() throws(Fault) -> Table {
        guard let table = Table(rows: try allRows(), isTitle: isTitle) else {
            throw Fault.emptyFile
        }
        return table
    }

    /// With none taken for a header.
    /// - Parameter admit: Sees each row under the header as it is parsed, and may stop the rest.
    package func allRows(admitting admit: (Table.Row) throws(Fault) -> Void = { _ in })
        throws(Fault) -> [Table.Row]
    {
        try Self.rows(source, from: start, separator: separator, limit: .max) { row throws(Fault) in
            if let header, header.position < row.position { try admit(row) }
        }
    }

    private static func rows(
        _ source: Source, from start: Int, separator: UInt8, limit: Int,
        admit: (Table.Row) throws(Fault) -> Void
    ) throws(Fault) -> [Table.Row] {
        let bytes = source.bytes
        var rows = [Table.Row]()
        var index = start
        var cellCount = 0
        while index < bytes.count, rows.count < limit {
            var row = Table.Row(cells: [], position: source.start.advanced(by: index))
            repeat {
                cellCount += 1
                if limit != .max, row.cells.count > mostColumns { return rows }
                guard cellCount <= Limits.values else {
                    throw Fault(
                        "this table has more than the limit of \(Limits.values) cells. Split it up",
                        at: index)
                }
                while index < bytes.count, bytes[index] == .space { index += 1 }
                let position = source.start.advanced(by: index)
                var text: ArraySlice<UInt8>
                do { text = try cell(bytes, at: &index, separator: separator) } catch {
                    // While separators are being tried, what came before the fault still tells.
                    if limit != .max { return rows }
                    throw error
                }
                // How an export keeps Excel from retyping a cell.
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

    /// Leaves `index` at the separator or line end after the cell.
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
