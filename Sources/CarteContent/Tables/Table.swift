/// Rows of cells under a header, from a spreadsheet, a pipe table or JSON records.
struct Table {
    struct Row {
        /// Nil where a cell is blank.
        var cells: [Value?]
        let position: Position

        subscript(column: Int?) -> Value? { column.flatMap { cells.indices.contains($0) ? cells[$0] : nil } }

        func text(_ column: Int?) -> String? { self[column]?.scalar }

        var titles: [String] { cells.map { $0?.scalar ?? "" } }
        var filledCount: Int { cells.count { $0 != nil } }
    }

    let header: Row
    let rows: [Row]

    /// How far down a header is looked for, under titles and notes.
    private static let mostRowsAboveHeader = 30

    /// Finds the header: of the first rows, the one with the most titles that `isTitle` knows.
    init?(rows: [Row], isTitle: (String) -> Bool) {
        let filled = rows.filter { $0.filledCount > 0 }
        let top = filled.prefix(Self.mostRowsAboveHeader)
        let scores = top.map { $0.filledCount < 2 ? -1 : $0.titles.count(where: isTitle) }
        guard let best = scores.max(), let index = scores.firstIndex(of: best) else { return nil }
        let titles = filled[index].titles
        // A long export may repeat its header on each page.
        self.init(header: filled[index], rows: filled[(index + 1)...].filter { $0.titles != titles })
    }

    init(header: Row, rows: [Row]) {
        self.header = header
        self.rows = rows
    }

    /// An unquoted comma in a cell pushes the rest of its row past the header.
    func overflow(in row: Row) -> Position? {
        row.cells.dropFirst(header.cells.count).lazy.compactMap { $0?.position }.first
    }

    static let overflowMessage =
        "this row has more cells than it should. Put text or a price that holds the separator in \"quotes\""
}
