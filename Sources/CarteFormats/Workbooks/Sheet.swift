/// A sheet of a workbook, as rows.
package struct Sheet {
    /// The sheet's name, or nil if it is the only sheet of its workbook.
    package let name: String?
    /// The name on the sheet's tab, even if it is the only sheet.
    package let title: String
    package let isHidden: Bool
    package var rows: [TableRow]
    /// Where each row starts, by its index from zero. Only rows that hold something are here.
    package let rowPositions: [Int: Position]
    /// Unpacks the pictures in and over its cells.
    package let pictures: () throws -> [SheetPicture]

    package static func isWorkbook(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "PK\u{3}\u{4}".utf8) && BinaryFormat(bytes) == nil
    }
}

extension Sheet {
    /// A cell's name, such as `B7`. The row and the column count from zero.
    package static func cellName(row: Int, column: Int) -> String {
        var letters: [UInt8] = []
        var rest = column + 1
        while rest > 0 {
            letters.insert(UInt8(ascii: "A") + UInt8((rest - 1) % 26), at: 0)
            rest = (rest - 1) / 26
        }
        return String(letters[...]) + String(row + 1)
    }
}
