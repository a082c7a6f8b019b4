/// Rows of cells under a header, from a spreadsheet, a pipe table or JSON records.
package struct Table {
    package typealias Row = TableRow

    package var header: Row
    package var rows: [Row]
    package var export: Export?
    /// Whether a blank category may mean the one above, as in a sheet that is made to be read.
    package var fillsDown = true
    /// A banner right above the header.
    private(set) var titleAbove: Value?
    /// The category of the rows that name none, from a line above the table or its sheet's name.
    package var heading: String?
    /// The workbook sheet that the table stands in, which may hold its pictures.
    var sheet: Sheet?
    /// Whether the rows may not be dishes at all. They are then shown as sold out.
    var isWithheld = false

    /// How far down a header is looked for, under titles and notes.
    private static let mostRowsAboveHeader = 30

    /// Finds the header: of the first rows, the one with the most titles that `isTitle` knows.
    package init?(rows: [Row], isTitle: (String) -> Bool) {
        let filled = rows.filter { $0.filledCount > 0 }
        let top = filled.prefix(Self.mostRowsAboveHeader)
        let scores = top.map { $0.filledCount < 2 ? -1 : $0.texts.count(where: isTitle) }
        guard let best = scores.max(), let index = scores.firstIndex(of: best) else { return nil }
        let titles = filled[index].texts
        // A long export may repeat its header on each page.
        self.init(
            header: filled[index], rows: filled[(index + 1)...].filter { $0.texts != titles })
        if let above = filled[..<index].last, above.isBanner {
            titleAbove = above.cells.lazy.compactMap { $0 }.first
        }
    }

    package init(header: Row, rows: [Row]) {
        self.header = header
        self.rows = rows
    }

    /// The position of a row's first cell past the header, if any. An unquoted comma in a cell
    /// pushes the rest of its row there.
    package func overflow(in row: Row) -> Position? {
        row.cells.dropFirst(header.cells.count).lazy.compactMap { $0?.position }.first
    }

    package static let overflowMessage =
        "this row has more cells than it should. If a text or a price contains a comma or another separator, put it in \"quotes\""
}

extension TableRow {
    /// The texts of a header.
    package var titles: [String] { texts }
    /// Whether the row starts with a word such as "Total".
    var isSum: Bool { MenuTable.isSumWord(texts.first { !$0.isEmpty } ?? "") }
}
