/// Tells a workbook that merely lies in `menu/` from one that is a menu.
enum StrayWorkbook {
    /// Why a workbook should be left unread, or nil if it is a menu.
    /// - Parameter texts: The menu's other files, one of which may have been saved from it.
    static func reason(
        _ bytes: [UInt8], read workbook: Result<Workbook, Fault>, beside texts: [[UInt8]]
    ) -> String? {
        let sheets = Diagnostics().sheets(in: workbook, path: "")
        let tables = sheets?.flatMap { $0.menus(isTitle: MenuColumns.isTitle) }
        let isText = !bytes.isEmpty && !Sheet.isWorkbook(bytes)
        if isText || tables?.contains(where: \.mayHoldPrices) == false {
            return "it is no workbook with a column of prices"
        }
        guard !texts.isEmpty else { return nil }
        let names = (tables ?? []).flatMap { table in
            let columns = try? MenuColumns(header: table.header.titles, given: []) { $0 }
            return table.rows.compactMap { $0.text(columns?["name"]) }
        }
        let sample = names.prefix(sampleSize).map { Array($0.utf8) }
        let repeated = sample.count { name in texts.contains { $0.contains(name) } }
        guard repeated * 4 > sample.count * 3 else { return nil }
        return "its dishes are in another file of the menu. Remove one"
    }

    private static let sampleSize = 40
}
