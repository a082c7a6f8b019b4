import CarteContent

/// Collects the cells of an HTML table row by row, and puts each in the column where a browser
/// shows it. Without that, a cell beside a `rowspan` would slip into its neighbour's column.
struct HTMLTable {
    private struct Cell {
        var text = ""
        /// The `alt` texts of its pictures.
        var pictures: [String] = []
        var columnSpan = 1
        var rowSpan = 1
    }

    /// Spans are followed only this far, so that a short page can't ask for millions of cells.
    private static let mostSpannedColumns = 64

    /// The titles of the columns, once a header has been found.
    var titles: [String] = []
    private var row: [Cell] = []
    private var cell = Cell()
    /// The cells that reach down from the rows above, by column.
    private var reachingDown: [Int: Cell] = [:]

    var isAtRowStart: Bool { row.isEmpty }

    mutating func openCell(_ attributes: [String: String]) {
        let rows = attributes["rowspan"].flatMap { Int($0.trimmed) } ?? 1
        let columns = attributes["colspan"].flatMap { Int($0.trimmed) } ?? 1
        // A `rowspan` of zero reaches to the end.
        cell = Cell(columnSpan: max(columns, 1), rowSpan: rows == 0 ? .max : rows)
    }

    mutating func addPicture(describedAs text: String) { cell.pictures.append(text.trimmed) }

    mutating func closeCell(text: String) {
        cell.text = text
        row.append(cell)
    }

    /// A `rowspan` ends with its `thead` or `tbody`.
    mutating func endSection() { reachingDown = [:] }

    /// The texts of the row that has just ended, with one for each column.
    /// A row with one cell of its own is a heading, however many columns it spans.
    mutating func takeRow(isHeader: Bool) -> [String] {
        defer { row = [] }
        if row.count == 1, reachingDown.isEmpty { return [row[0].text] }
        let cells = placedCells()
        guard !isHeader else {
            return cells.map { $0.text.isEmpty ? $0.pictures.first ?? "" : $0.text }
        }

        var texts = cells.map(\.text)
        let allergenColumn = titles.firstIndex { ColumnNames.menu.role(of: $0) == "allergens" }
        for (column, (cell, title)) in zip(cells, titles).enumerated() {
            // An icon under an allergen's title says something, even if it has no words.
            let isForAllergens =
                ["allergens", "mayContain"].contains(ColumnNames.menu.role(of: title))
                || AllergenWords.isAllergenTitle(title)
            for picture in cell.pictures where isForAllergens || Self.showsAllergens(picture) {
                guard let target = isForAllergens ? column : allergenColumn,
                    texts.indices.contains(target)
                else { continue }
                texts[target] +=
                    (texts[target].isEmpty ? "" : ", ") + (picture.isEmpty ? "?" : picture)
            }
        }
        return texts
    }

    private static func showsAllergens(_ description: String) -> Bool {
        !description.isEmpty && AllergenWords.isAllergenTitle(description)
    }

    private mutating func placedCells() -> [Cell] {
        var placed = reachingDown
        var column = 0
        for cell in row {
            while placed[column] != nil { column += 1 }
            placed[column] = cell
            // A price or a tick holds for each column that it spans. Other text goes in the first
            // only.
            let isRepeated =
                !titles.isEmpty && (PriceParser.isPrice(cell.text) || cell.text.count == 1)
            let end = min(
                column + min(cell.columnSpan, Self.mostSpannedColumns), Self.mostSpannedColumns)
            for next in stride(from: column + 1, to: end, by: 1) where placed[next] == nil {
                placed[next] = isRepeated ? cell : Cell(rowSpan: cell.rowSpan)
            }
        }
        reachingDown = placed.filter { $0.key < Self.mostSpannedColumns && $0.value.rowSpan > 1 }
        for column in reachingDown.keys { reachingDown[column]?.rowSpan -= 1 }
        return (0..<(placed.keys.max() ?? -1) + 1).map { placed[$0] ?? Cell() }
    }
}
