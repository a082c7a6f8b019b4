/// A CSV file with its separator and its header found.
package struct CSVTable {
    private let parser: CSVParser
    private let isTitle: (String) -> Bool
    /// The header, as found in the file's first rows.
    package let header: Table.Row?

    /// The separator is the one under which the header has the most titles that `isTitle` knows.
    package init(_ source: Source, isTitle: @escaping (String) -> Bool) {
        let parsers = CSVParser.candidates(for: source)
        let tables = parsers.map { parser in
            (try? parser.rows(atMost: 60)).flatMap { Table(rows: $0, isTitle: isTitle) }
        }
        let scores = zip(tables, parsers).map { table, parser in
            let known = table?.header.titles.count(where: isTitle) ?? 0
            let cells = table?.header.filledCount ?? 0
            // With no known titles, another separator that splits the rows wins over the comma,
            // which is then probably a decimal comma.
            let splitRows = table?.rows.count { $0.filledCount > 1 } ?? 0
            let splitsRows = cells > 1 && splitRows * 2 >= table?.rows.count ?? 0
            let isComma = parser.separator == ","
            return (known, known == 0 && splitsRows && !isComma ? 1 : 0, cells)
        }
        let best = scores.indices.max { scores[$0] < scores[$1] } ?? 0
        self.isTitle = isTitle
        parser = parsers[best]
        header = tables[best]?.header
    }

    package func table() throws(Fault) -> Table {
        guard let table = Table(rows: try allRows(), isTitle: isTitle) else {
            throw Fault.emptyFile
        }
        return table
    }

    /// Every row, with none taken for a header.
    /// - Parameter admit: Is given each row under the header as it is parsed, and throws to stop.
    package func allRows(admitting admit: (Table.Row) throws(Fault) -> Void = { _ in })
        throws(Fault) -> [Table.Row]
    {
        try parser.rows { row throws(Fault) in
            if let header, header.position < row.position { try admit(row) }
        }
    }
}
