/// Handles the parts of a table that are not plain cells: its pictures and its columns of
/// translations.
struct SheetExtras {
    let diagnostics: Diagnostics
    let pictures: PictureLibrary
    let translations: SheetTranslations

    /// Puts into each Photo cell the name of the picture that lies in or over it.
    /// - Parameter column: Nil where the table has no column for photos.
    func placePictures(of sheet: Sheet, in table: inout Table, column: Int?) {
        let isInShopWorkbook = diagnostics.isInShopWorkbook(table.header.position)
        guard column != nil || isInShopWorkbook else { return }
        // An earlier release ignored the pictures of a workbook in `menu/`, so faults there only
        // warn.
        func refuse(_ message: String, at position: Position) {
            if isInShopWorkbook {
                diagnostics.error(message, at: position)
            } else {
                diagnostics.caution(message, at: position)
            }
        }
        guard let found = try? sheet.pictures() else {
            return refuse(
                "this sheet's pictures are damaged. Save it again", at: table.header.position)
        }
        guard !found.isEmpty else { return }
        let rows = Dictionary(table.rows.enumerated().map { ($1.position, $0) }) { first, _ in first
        }
        var filled: Set<Int> = []
        for picture in found {
            let place = Sheet.cellName(row: picture.row, column: picture.columns.lowerBound)
            let position = sheet.rowPositions[picture.row]
            guard let column, picture.columns.contains(column),
                let index = position.flatMap({ rows[$0] })
            else {
                // A picture above the titles is a decoration, and one beside another table belongs
                // to that table.
                if let position, rows[position] == nil { continue }
                let headerRow = sheet.rowPositions.first { $1 == table.header.position }?.key ?? 0
                guard picture.row > headerRow else { continue }
                diagnostics.caution(
                    "the picture at \(place) is not used. Move its top left corner into a Photo cell of a row that is filled in",
                    at: position ?? table.header.position)
                continue
            }
            let cell = table.rows[index][column]?.position ?? table.rows[index].position
            guard filled.insert(index).inserted else {
                refuse(
                    "two pictures lie at \(place). Remove one, or move it to its own row", at: cell)
                continue
            }
            guard let bytes = picture.bytes, PhotoHeader(bytes) != nil else {
                refuse(
                    "the picture at \(place) is not a photo that Carte can read. Put in a JPEG or PNG",
                    at: cell)
                table.rows[index].set(column, to: nil)
                continue
            }
            table.rows[index].set(column, to: Value(.text(pictures.add(embedded: bytes)), at: cell))
        }
    }
}
