import CXlsxWriter
import CarteFiles
import Foundation

/// Writes sheets as an `.xlsx` file, with libxlsxwriter.
package struct WorkbookWriter {
    /// Drop-down lists reach this far below the last row, for the rows that the owner adds.
    private static let spareRows = 500
    private static let picturePixels = 72.0
    private static let pointsPerLine = 15
    private static let mostLinesInARow = 6

    private let workbook: UnsafeMutableRawPointer

    package static func bytes(of sheets: [SheetDraft]) throws -> [UInt8] {
        // The library writes only to a path, so it gets one in a folder that nobody else can enter.
        let folder = try FileSystem.makePrivateFolder()
        defer { try? FileSystem.remove(folder) }
        let path = folder + "/shop.xlsx"
        guard let workbook = carte_xlsx_open(path) else {
            throw Refusal(
                "writing a workbook needs libxlsxwriter. Install it with: sudo apt-get install libxlsxwriter-dev"
            )
        }
        let isWhole = sheets.allSatisfy(WorkbookWriter(workbook: workbook).write)
        guard carte_xlsx_close(workbook), isWhole else {
            throw Refusal(
                "the workbook could not be put together. Check that \(NSTemporaryDirectory()) has room"
            )
        }
        return try FileSystem.read(path)
    }

    private func write(_ draft: SheetDraft) -> Bool {
        let frozenRows: UInt32 = draft.frozenColumns == nil ? 0 : 1
        guard
            let sheet = carte_xlsx_add_sheet(
                workbook, draft.name, frozenRows, UInt32(draft.frozenColumns ?? 0))
        else { return false }
        let titleFormat = carte_xlsx_add_format(workbook, "@", true, false)
        let formats = draft.columns.map {
            carte_xlsx_add_format(workbook, $0.numberFormat, false, $0.isFaint)
        }
        let widths = draft.columns.indices.map { Self.width(ofColumn: $0, in: draft) }
        for (index, column) in draft.columns.enumerated() {
            carte_xlsx_set_column(
                sheet, UInt32(index), Double(widths[index]), formats[index]
            )
            guard write(.text(column.title), to: sheet, row: 0, column: index, format: titleFormat)
            else { return false }
            if let hint = column.hint { carte_xlsx_write_hint(sheet, 0, UInt32(index), hint) }
            if let list = column.dropDown {
                carte_xlsx_add_drop_down(
                    sheet, 1, UInt32(draft.rows.count + Self.spareRows), UInt32(index),
                    Self.source(of: list))
            }
        }
        for (row, column, list) in draft.dropDowns {
            carte_xlsx_add_drop_down(
                sheet, UInt32(row + 1), UInt32(row + 1), UInt32(column), Self.source(of: list))
        }
        for (row, cells) in draft.rows.enumerated() {
            // Not every spreadsheet program makes room for wrapped text when it opens a file.
            let lines = min(zip(cells, widths).map(Self.lineCount).max() ?? 1, Self.mostLinesInARow)
            if lines > 1 {
                carte_xlsx_set_row_height(
                    sheet, UInt32(row + 1), Double(lines * Self.pointsPerLine))
            }
            for case (let column, let cell?) in cells.enumerated() {
                guard write(cell, to: sheet, row: row + 1, column: column, format: formats[column])
                else { return false }
            }
        }
        return true
    }

    private func write(
        _ cell: SheetDraft.Cell, to sheet: UnsafeMutableRawPointer, row: Int, column: Int,
        format: UnsafeMutableRawPointer?
    ) -> Bool {
        let (row, column) = (UInt32(row), UInt32(column))
        switch cell {
        case .text(let text):
            // A workbook reads `_x0041_` as an escape, unless its first underscore is itself
            // escaped.
            let stored =
                text.contains("_x")
                ? text.replacing(#/_(?=x[0-9A-Fa-f]{4}_)/#, with: "_x005F_") : text
            return carte_xlsx_write_text(sheet, row, column, stored, format)
        case .number(let digits): return carte_xlsx_write_number(sheet, row, column, digits, format)
        case .picture(let bytes, let longerSide):
            carte_xlsx_set_row_height(sheet, row, Self.picturePixels)
            return carte_xlsx_write_picture(
                sheet, row, column, bytes, bytes.count, Self.picturePixels / Double(longerSide))
        }
    }

    private static func width(ofColumn index: Int, in draft: SheetDraft) -> Int {
        let widths = draft.rows.map { row -> Int in
            switch row[index] {
            case .text(let text), .number(let text):
                text.split(separator: "\n").map { String($0).columnWidth }.max() ?? 0
            default: 0
            }
        }
        let column = draft.columns[index]
        return max(
            min((widths.max() ?? 0) + 2, column.greatestWidth), column.title.columnWidth + 3,
            column.leastWidth)
    }

    private static func lineCount(of cell: SheetDraft.Cell?, inWidth width: Int) -> Int {
        guard case .text(let text) = cell else { return 1 }
        return text.split(separator: "\n", omittingEmptySubsequences: false).reduce(0) {
            count, line in
            count + 1 + String(line).columnWidth / (width - 1)
        }
    }

    private static func source(of list: SheetDraft.DropDown) -> String {
        switch list {
        case .words(let words): "\"" + words.joined(separator: ",") + "\""
        case .firstColumn(let sheet): "\(sheet)!$A$2:$A$\(spareRows)"
        }
    }
}
