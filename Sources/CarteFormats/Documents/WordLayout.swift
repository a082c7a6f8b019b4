extension WordDocument {
    private static let lineHeight = 14
    private static let characterWidth = 4
    /// The width of each table cell, which is more than any line can fill.
    private static let cellWidth = 4000

    /// Sets the blocks on one long page, so that they are read as a PDF's text is.
    package static func page(of blocks: [Block]) -> [TextRun] {
        var runs: [TextRun] = []
        var top = 0
        for block in blocks {
            let rows: [Row] =
                switch block {
                case .line(let line): [[[line]]]
                case .table(let rows): rows
                }
            for row in rows {
                for (column, cell) in row.enumerated() {
                    for (index, line) in cell.enumerated() {
                        runs += Self.runs(
                            of: line, left: column * cellWidth, top: top + index * lineHeight)
                    }
                }
                top += max(row.map(\.count).max() ?? 1, 1) * lineHeight
            }
        }
        return runs
    }

    private static func runs(of line: Line, left start: Int, top: Int) -> [TextRun] {
        var left = start
        return line.compactMap { text, font in
            let width = text == "\t" ? 4 * lineHeight : text.count * characterWidth
            defer { left = min(left + width, start + cellWidth * 3 / 4) }
            guard text != "\t" else { return nil }
            return TextRun(
                text: text, font: font, left: left, top: top, width: min(width, cellWidth / 5),
                height: lineHeight - 2)
        }
    }
}
