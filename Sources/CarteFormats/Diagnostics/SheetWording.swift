import CarteFiles

/// Lets a message speak of cells and columns to an owner who keeps the shop in a workbook.
extension Diagnostics {
    package func isInShopWorkbook(_ position: Position) -> Bool { shopSheets[position.file] != nil }

    /// Whether a value is a cell of a workbook or of a CSV file.
    package func isInTable(_ position: Position) -> Bool {
        cellStarts[position.file] != nil
            || ["csv", "tsv"].contains(files[Int(position.file)].path.fileExtension)
    }

    /// The one of two wordings that fits the file in which a fault stands.
    package func wording(at position: Position, inFile: String, inWorkbook: String) -> String {
        isInShopWorkbook(position) ? inWorkbook : inFile
    }

    /// Puts a column's title where a message quotes a key, as in "Raise its 'At most'" for `max`.
    /// In a shop with a workbook, a message names the Shop sheet instead of `site.json`.
    func inWorkbookTerms(_ message: String, at position: Position) -> String {
        guard !shopSheets.isEmpty else { return message }
        let message = message.replacing(" in site.json", with: " in the Shop sheet")
        guard let titles = shopSheets[position.file] else { return message }
        return message.replacing(#/'([a-zA-Z]+)'/#) { match in
            let key = String(match.1)
            return (titlesBesideCells[position]?(key) ?? titles[key] ?? key).quoted
        }
    }

    /// The name of the cell at a position, such as `B7`. Nil outside a workbook.
    package func cellName(at position: Position) -> String? {
        cell(at: position).map { Sheet.cellName(row: $0.row, column: $0.column) }
    }

    /// The cell of a row that stands under a title, even if it is blank. Outside a workbook, the
    /// row's start.
    package func position(inRowAt row: Position, under title: Position?) -> Position {
        guard let column = title.flatMap(cell)?.column, let starts = cellStarts[row.file],
            let first = starts.firstIndex(of: row.offset), starts.indices.contains(first + column)
        else { return row }
        let found = Position(file: row.file, offset: starts[first + column])
        return cell(at: found)?.row == cell(at: row)?.row ? found : row
    }

    private func cell(at position: Position) -> (row: Int, column: Int)? {
        guard let starts = cellStarts[position.file] else { return nil }
        let bytes = files[Int(position.file)].bytes.prefix(Int(position.offset))
        let lineStart = Int32(bytes.lastIndex(of: .newline).map { $0 + 1 } ?? 0)
        let cellsSoFar = starts.count { (lineStart...position.offset).contains($0) }
        return (bytes.count { $0 == .newline }, max(cellsSoFar - 1, 0))
    }

    /// A place to name within a message: a sheet's cell, or else a line and a column.
    package func placeInWords(of position: Position) -> String {
        cellName(at: position).map { "\(files[Int(position.file)].path), cell \($0)" }
            ?? place(of: position)
    }
}
