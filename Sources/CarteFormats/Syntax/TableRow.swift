/// A row of a CSV file, a sheet or any other table.
package struct TableRow {
    /// The row's cells, with nil for each blank one.
    package var cells: [Value?]
    package let position: Position
    /// Whether the row is one title across the table.
    package var isBanner = false

    package init(cells: [Value?], position: Position) {
        self.cells = cells
        self.position = position
    }

    package subscript(column: Int?) -> Value? {
        column.flatMap { cells.indices.contains($0) ? cells[$0] : nil }
    }

    package func text(_ column: Int?) -> String? { self[column]?.scalar }

    package var texts: [String] { cells.map { $0?.scalar ?? "" } }
    package var filledCount: Int { cells.count { $0 != nil } }
}
