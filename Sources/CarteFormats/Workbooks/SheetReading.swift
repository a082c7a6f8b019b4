/// Turns a workbook's cells into sheets whose values have positions.
extension Diagnostics {
    private static let mostBlankCells = 12

    /// The sheets that are shown and hold something. Nil when the file can't be read.
    package func sheets(in bytes: [UInt8], path: String) -> [Sheet]? {
        sheets(in: Workbook.open(bytes), path: path)
    }

    /// - Parameter isRead: Whether the sheet with this title is wanted, given whether it is hidden.
    package func sheets(
        in opened: Result<Workbook, Fault>, path: String,
        isRead: (_ title: String, _ isHidden: Bool) -> Bool = { _, _ in true }
    ) -> [Sheet]? {
        guard let workbook = attempt(at: add(path).start, opened.get) else { return nil }
        let hasSeveral = workbook.sheets.count > 1
        return workbook.sheets.filter { isRead($0.listed.name, $0.listed.isHidden) }.map {
            listed, cells in
            let rows = rows(of: cells, label: hasSeveral ? "\(path)[\(listed.name)]" : path)
            let positions = zip(cells.rows.keys.sorted(), rows.map(\.position))
            return Sheet(
                name: hasSeveral ? listed.name : nil, title: listed.name, isHidden: listed.isHidden,
                rows: rows, rowPositions: Dictionary(uniqueKeysWithValues: positions)
            ) { [pictures = workbook.pictures] in
                try pictures.pictures(of: cells, in: listed.part)
            }
        }
    }

    /// Returns a sheet's rows. It also adds the sheet as a text file with a line for each row, so
    /// that a fault's line number is its row number.
    private func rows(of sheet: Worksheet, label: String) -> [TableRow] {
        let start = Position(file: Int32(files.count), offset: 0)
        var starts: [Int32] = []
        var text: [UInt8] = []
        var lineCount = 0
        let width = min(sheet.rows.values.map(\.count).max() ?? 0, Self.mostBlankCells)
        var rows: [TableRow] = []
        var hidden: Position?
        var uncalculated: Position?
        for (index, cells) in sheet.rows.sorted(by: { $0.key < $1.key }) {
            text += repeatElement(.newline, count: index - lineCount)
            lineCount = index
            var row = TableRow(cells: [], position: start.advanced(by: text.count))
            // Blank cells at the end get a place too, so that a message can name one that is
            // missing.
            for cell in cells + repeatElement(nil, count: max(width - cells.count, 0)) {
                if !row.cells.isEmpty { text += " | ".utf8 }
                starts.append(Int32(text.count))
                guard cell?.continuesMerge != true else {
                    row.cells.append(row[row.cells.count - 1])
                    continue
                }
                let position = start.advanced(by: text.count)
                let value = cell.map { Value($0.shown, at: position) }
                if let number = cell?.storedNumber { storedNumbers[position] = number }
                if let number = cell?.paddedNumber { paddedNumbers[position] = number }
                if cell?.isHiddenZero == true { hiddenZeros.insert(position) }
                text += (value?.scalar ?? "").utf8.lazy.map { $0 == .newline ? .space : $0 }
                row.cells.append(value)
                if value?.scalar == Worksheet.noResult {
                    uncalculated = uncalculated ?? value?.position
                }
            }
            row.cells.removeLast(row.cells.count - cells.count)
            row.isBanner = sheet.spanningRows.contains(index) && row.filledCount == 1
            if sheet.hiddenRows.contains(index) { hidden = hidden ?? row.position }
            rows.append(row)
        }
        _ = add(label, bytes: text)
        cellStarts[start.file] = starts
        if let hidden {
            warn(
                "hidden and filtered rows, such as this one, are read like the rest. "
                    + "Delete those that shouldn't count", at: hidden)
        }
        if let uncalculated {
            warn(
                "formulas such as this one have no result yet. "
                    + "Open the file in a spreadsheet program, and save it", at: uncalculated)
        }
        return rows
    }
}
