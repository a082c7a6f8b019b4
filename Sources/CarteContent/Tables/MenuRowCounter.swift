/// Counts a table's items against the limit on items, so that parsing can stop early.
package struct MenuRowCounter {
    private let allowance: ItemAllowance
    private let columns: MenuColumns?
    /// The category and name of each item with sizes that has been counted, so that its rows count
    /// once.
    private var sized: Set<[String?]> = []

    package init(
        header: Table.Row, given: [(role: String, title: String)], allowance: ItemAllowance
    ) {
        self.allowance = allowance
        columns = try? MenuColumns(header: header.titles, given: given) { _ in "" }
    }

    /// Counts the items in these rows. If there are too many, it reports that and returns false.
    package mutating func count(_ rows: [Table.Row], diagnostics: Diagnostics) -> Bool {
        guard let file = rows.first?.position.file else { return true }
        diagnostics.attempt(at: Position(file: file, offset: 0)) {
            for row in rows { try count(row) }
        }
        return !allowance.isExceeded
    }

    mutating func count(_ row: Table.Row) throws(Fault) {
        guard let columns, let name = row.text(columns["name"]), !columns.sale.hides(row) else {
            return
        }
        guard
            row[columns["size"]] == nil
                || sized.insert([row.text(columns["category"]), name]).inserted
        else {
            return
        }
        try allowance.take(at: Int(row.position.offset))
    }
}

extension CSVTable {
    /// - Parameter given: The columns that the owner has named with `--column`.
    package static func menuTables(
        _ source: Source, given: [(role: String, title: String)] = [], allowance: ItemAllowance
    ) throws(Fault) -> [Table] {
        let isTitle = { title in
            MenuColumns.isTitle(title) || given.contains { $0.title == title }
        }
        let parser = CSVTable(source, isTitle: isTitle)
        var counter = parser.header.map {
            MenuRowCounter(header: $0, given: given, allowance: allowance)
        }
        let rows = try parser.allRows { row throws(Fault) in try counter?.count(row) }
        guard !rows.isEmpty else { throw Fault.emptyFile }
        return Table.menus(in: rows, isTitle: isTitle)
    }
}
