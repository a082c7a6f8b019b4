import CarteContent

extension Table {
    /// Lines for the owner that say which column was read for which role, and which columns were
    /// not read.
    func describe(used: [(role: String, column: Int?)]) -> [String] {
        let titles = header.titles
        var hasCell = titles.map { _ in false }
        for row in rows {
            for column in row.cells.indices.prefix(titles.count) where row.cells[column] != nil {
                hasCell[column] = true
            }
        }
        let filled = titles.indices.filter { !titles[$0].isEmpty && hasCell[$0] }
        let read = used.compactMap { role, column in
            column.flatMap {
                hasCell[$0]
                    ? (titles[$0].keyForm == role.keyForm
                        ? role : "\(role) from \(titles[$0].quoted)") : nil
            }
        }
        let unused = filled.filter { column in !used.contains { $0.column == column } }.map {
            titles[$0]
        }
        return ["Read: " + read.joined(separator: ", ")]
            + (unused.isEmpty ? [] : ["Not read: " + unused.joined(separator: ", ")])
    }
}
