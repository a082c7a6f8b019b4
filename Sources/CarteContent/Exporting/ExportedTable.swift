/// The rows of one sheet, with each cell under its column's key. A column that no row uses is left
/// out, unless it is in `usualKeys`.
struct ExportedTable {
    typealias Row = [String: SheetDraft.Cell]

    /// Prefixes for keys that carry their own column title, as in `price:Large` and
    /// `text:Name (de)`.
    static let priceColumn = "price:"
    static let textColumn = "text:"

    let name: String
    let titles: Titles
    let hints: [String: String]
    /// All keys, in the order of their columns.
    var keys: [String]
    var usualKeys: [String]
    var rows: [Row] = []
    var dropDowns: [String: SheetDraft.DropDown] = [:]

    /// Adds a column if it is missing, after the last one whose key satisfies `earlier`.
    mutating func addColumn(_ key: String, after earlier: (String) -> Bool) {
        guard !keys.contains(key) else { return }
        keys.insert(key, at: keys.lastIndex(where: earlier).map { $0 + 1 } ?? keys.count)
    }

    /// - Parameter frozenKey: The columns up to this one stay in view.
    func draft(cells: CellWriter, frozenKey: String? = nil) -> SheetDraft {
        let used = keys.filter { key in usualKeys.contains(key) || rows.contains { $0[key] != nil }
        }
        let columns = used.map { key in
            var column = SheetDraft.Column(title: title(of: key))
            let isSize = key.hasPrefix(Self.priceColumn)
            let plainKey = Self.withoutCategory(key)
            column.hint = hint(for: key)
            column.numberFormat = cells.numberFormat(for: isSize ? "price" : key)
            column.dropDown = dropDowns[plainKey] ?? ColumnHints.dropDowns[plainKey]
            column.leastWidth = ColumnHints.leastWidths[plainKey] ?? column.leastWidth
            // These columns are kept narrow, so that a phone's screen has room for the others.
            if ["category", "name", "group", "choice", "price"].contains(key) {
                column.greatestWidth = 26
            }
            column.isFaint = key == "note" && name == SheetKind.shop.title
            return column
        }
        var draft = SheetDraft(
            name: name, columns: columns, rows: rows.map { row in used.map { row[$0] } })
        draft.frozenColumns = frozenKey.flatMap(used.firstIndex).map { $0 + 1 } ?? 0
        return draft
    }

    private func hint(for key: String) -> String? {
        if key.hasPrefix(Self.priceColumn) { return ColumnHints.size }
        if key.hasPrefix(Self.textColumn) { return ColumnHints.translation }
        if let own = hints[key] { return own }
        return key.hasPrefix("category.") ? ColumnHints.category : ColumnHints.shared[key]
    }

    private static func withoutCategory(_ key: String) -> String {
        String(key.trimmingPrefix("category."))
    }

    private func title(of key: String) -> String {
        if key.hasPrefix(Self.priceColumn) || key.hasPrefix(Self.textColumn) {
            return String(key.drop { $0 != ":" }.dropFirst())
        }
        if key.hasPrefix("category.") {
            return "Category " + title(of: Self.withoutCategory(key)).lowercased()
        }
        // The title `id` stays in lower case, to show that the column is meant for programs.
        let title = titles.title(of: key)
        return key == "id" ? key : title.prefix(1).uppercased() + title.dropFirst()
    }
}
