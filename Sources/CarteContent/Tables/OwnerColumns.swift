import CarteSite

/// Reads the columns that only an owner's own table has, and takes them out of it:
/// photos, translations, taxes, and what is said of a category.
struct OwnerColumns {
    private(set) var table: Table
    /// The cells in which each row describes its category, by the row's position.
    private(set) var categoryCells: [Position: [Value.Member]] = [:]

    private let edition: Edition
    private let isInShopWorkbook: Bool
    private var diagnostics: Diagnostics { edition.reader.diagnostics }

    init(_ table: Table, edition: Edition, extras: SheetExtras) {
        self.table = table
        self.edition = edition
        isInShopWorkbook = extras.diagnostics.isInShopWorkbook(table.header.position)
        self.table.removeUntickedRows()
        if let sheet = table.sheet {
            let photos = (try? ColumnNames.menu.match(table.header.titles, given: []))?["image"]?
                .first
            extras.placePictures(of: sheet, in: &self.table, column: photos)
        }
        extras.translations.take(from: &self.table) {
            ColumnNames.menu.role(of: $0) ?? Titles.menuColumns.key(titled: $0)
        }
        takeCategoryColumns()
        if isInShopWorkbook { retitleColumns() } else { takeTaxColumn() }
    }

    /// Moves columns such as `Category hours` into `categoryCells`. Outside the shop's workbook
    /// only `Category description` is read, since owners may use the other titles for their own
    /// notes.
    private mutating func takeCategoryColumns() {
        let keys = table.header.titles.map { title -> String? in
            if Titles.menuColumns.key(titled: title) == "categoryDescription" {
                return "description"
            }
            guard isInShopWorkbook, title.lowercased().hasPrefix("category ") else { return nil }
            let rest = String(title.dropFirst("category ".count))
            let key = CategoryKey.table.position(of: Titles.menuColumns.key(titled: rest) ?? rest)
            return key.map { CategoryKey.table.names[$0] }.flatMap {
                ["name", "items"].contains($0) ? nil : $0
            }
        }
        let columns = keys.indices.filter { keys[$0] != nil }
        guard !columns.isEmpty else { return }
        for row in table.rows {
            for case (let key?, let cell?) in zip(keys, row.cells) {
                let member = Value.Member(key, diagnostics.value(ofCell: cell, for: key))
                categoryCells[row.position, default: []].append(member)
            }
        }
        table.removeColumns(columns)
    }

    /// Reads a column titled `Tax`. An earlier release ignored that column, so a cell that names no
    /// known tax is only a warning.
    private mutating func takeTaxColumn() {
        guard table.column(titled: "taxes") == nil, !edition.settings.pricing.taxes.isEmpty,
            let column = table.header.titles.firstIndex(where: {
                Titles.menuColumns.key(titled: $0) == "taxes"
            })
        else { return }
        let (reader, pricing) = (edition.reader, edition.settings.pricing)
        table.header.cells[column] = table.header[column]?.with(text: "taxes")
        table.rewrite(column) { cell in
            let read = reader.diagnostics.watchingForDoubt {
                reader.diagnostics.leniently { reader.taxIDs(cell, in: pricing) }
            }
            return read.isInDoubt ? nil : cell
        }
    }

    /// Replaces titles such as `Only for` with their keys, and joins `At least`, `At most` and
    /// `Sold in` into one `quantity` column.
    private mutating func retitleColumns() {
        let keys = table.header.titles.map {
            ColumnNames.menu.knows($0) ? nil : Titles.menuColumns.key(titled: $0)
        }
        let limits = keys.indices.filter { QuantityKey(rawValue: keys[$0] ?? "") != nil }
        for case (let column, let key?) in keys.enumerated()
        where ["options", "hours", "taxes", "modes", "aliases"].contains(key) {
            table.header.cells[column] = table.header[column]?.with(text: key)
        }
        table.rewrite(keys.firstIndex(of: "aliases")) { cell in
            let ids = (cell.scalar ?? "").commaSeparated.map(Identifier.make)
            return cell.with(text: ids.joined(separator: ", "))
        }
        let quantities = table.rows.map { row -> Value? in
            let members = limits.compactMap { column in
                row[column].map { Value.Member(keys[column] ?? "", $0) }
            }
            return members.first.map { Value(.object(members), at: $0.position) }
        }
        table.removeColumns(limits + keys.indices.filter { keys[$0] == "note" })
        if !limits.isEmpty { table.addColumn("quantity", cells: quantities) }
    }
}
