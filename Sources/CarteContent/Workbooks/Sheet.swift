import CarteFiles

/// A sheet of a workbook, as rows.
package struct Sheet {
    /// Nil for the only sheet of its workbook.
    package let name: String?
    package let rows: [Table.Row]

    package static func isWorkbook(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "PK\u{3}\u{4}".utf8) && BinaryFormat(bytes) == nil
    }
}

extension Diagnostics {
    /// The sheets that are shown and hold something. Nil when the file can't be read.
    package func sheets(in bytes: [UInt8], path: String) -> [Sheet]? {
        attempt(at: add(path).start) {
            if let format = BinaryFormat(bytes) { throw format.fault }
            guard Sheet.isWorkbook(bytes) else {
                throw Fault("this is no workbook, though it is named like one. Save it as .xlsx")
            }
            var workbook = try Workbook(bytes)
            var room = Worksheet.Room()
            var filled: [(name: String, cells: Worksheet)] = []
            for (name, part) in workbook.sheets {
                let cells = try Worksheet(workbook.contents(of: part), in: workbook, room: room)
                room = cells.room
                if !cells.rows.isEmpty { filled.append((name, cells)) }
            }
            guard !filled.isEmpty else {
                throw Fault.emptyFile
            }
            return filled.map { name, cells in
                let label = filled.count > 1 ? "\(path)[\(name)]" : path
                return Sheet(
                    name: filled.count > 1 ? name : nil, rows: rows(of: cells, label: label))
            }
        }
    }

    /// Makes the sheet known as a text with a line for each row, so that faults name the row.
    private func rows(of sheet: Worksheet, label: String) -> [Table.Row] {
        let start = Position(file: Int32(files.count), offset: 0)
        var text: [UInt8] = []
        var lineCount = 0
        var rows: [Table.Row] = []
        var hidden: Position?
        var unreckoned: Position?
        for (index, cells) in sheet.rows.sorted(by: { $0.key < $1.key }) {
            text += repeatElement(.newline, count: index - lineCount)
            lineCount = index
            var row = Table.Row(cells: [], position: start.advanced(by: text.count))
            for kind in cells {
                if !row.cells.isEmpty { text += " | ".utf8 }
                let value = kind.map { Value($0, at: start.advanced(by: text.count)) }
                text += (value?.scalar ?? "").utf8.map { $0 == .newline ? .space : $0 }
                row.cells.append(value)
                if value?.scalar == Worksheet.noResult {
                    unreckoned = unreckoned ?? value?.position
                }
            }
            row.isBanner = sheet.spanningRows.contains(index) && row.filledCount == 1
            if sheet.hiddenRows.contains(index) { hidden = hidden ?? row.position }
            rows.append(row)
        }
        _ = add(label, bytes: text)
        if let hidden {
            warn(
                "hidden and filtered rows, such as this one, are read like the rest. "
                    + "Delete those that shouldn't count", at: hidden)
        }
        if let unreckoned {
            warn(
                "formulas such as this one have no result yet. "
                    + "Open the file in a spreadsheet program, and save it", at: unreckoned)
        }
        return rows
    }
}

extension Sheet {
    /// What spreadsheet programs call a sheet that nobody has named.
    private static let defaultNames = "sheet tabelle feuille feuil hoja foglio planilha 工作表".words

    package func menus(isTitle: (String) -> Bool) -> [Table] {
        let isNamed = !Self.defaultNames.contains(name?.lowercased().filter(\.isLetter) ?? "")
        return Table.menus(in: rows, isTitle: isTitle).map { table in
            var table = table
            table.widenHeader()
            table.heading = table.heading ?? (isNamed ? name : nil)
            return table
        }
    }
}

extension Table {
    package init?(_ sheet: Sheet, isTitle: (String) -> Bool) {
        self.init(rows: sheet.rows, isTitle: isTitle)
        widenHeader()
    }

    /// A sheet's cells can't slip sideways, so none is past the header.
    fileprivate mutating func widenHeader() {
        let width = rows.map(\.cells.count).max() ?? 0
        header.cells += repeatElement(nil, count: max(width - header.cells.count, 0))
    }
}
