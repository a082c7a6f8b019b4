/// Reads the spreadsheets of a shop's menu, where a row that can't be read is an error.
struct MenuSheets {
    let edition: Edition
    let extras: SheetExtras
    let allowance: ItemAllowance
    /// A handler that only a hosted table has. It is called for each row that has no price yet, and
    /// that row is left off the menu.
    var leaveOffUnpriced: ((_ name: String, Position) -> Void)?

    private var diagnostics: Diagnostics { extras.diagnostics }

    func categories(inText source: Source, fallbackName: String) -> [Value]? {
        diagnostics.attempt(at: source.start) {
            try CSVTable.menuTables(source, allowance: allowance)
        }
        .flatMap { categories(in: $0, fallbackName: fallbackName) }
    }

    func categories(in sheets: [Sheet], fallbackName: String) -> [Value]? {
        var tables: [Table] = []
        for sheet in sheets {
            for var table in sheet.menus(isTitle: MenuColumns.isTitle) {
                guard sheet.name == nil || table.mayHoldPrices else {
                    reportNoPrices(in: table)
                    continue
                }
                if let reason = sheet.reasonToDoubtDishes {
                    diagnostics.caution(
                        reason
                            + ", so its rows are shown as sold out. Hide the sheet, or rename it if it is a menu",
                        at: table.header.position)
                    table.isWithheld = true
                }
                var counter = MenuRowCounter(header: table.header, given: [], allowance: allowance)
                guard counter.count(table.rows, diagnostics: diagnostics) else { return nil }
                tables.append(table)
            }
        }
        return categories(in: tables, fallbackName: fallbackName)
    }

    /// Reports a sheet with no prices. In the shop's workbook it is an error if the sheet lists
    /// dishes, so that a deleted Price title can't silently remove them from the site.
    private func reportNoPrices(in table: Table) {
        let roles = Set(table.header.titles.compactMap(ColumnNames.menu.role))
        guard diagnostics.isInShopWorkbook(table.header.position), roles.contains("name"),
            !roles.isDisjoint(with: ["category", "allergens", "options"])
        else {
            return diagnostics.note(
                "this sheet has no prices, and is left out", at: table.header.position)
        }
        diagnostics.error(
            "this sheet lists dishes, and has no column titled 'Price'. Add one, or hide the sheet",
            at: table.header.position)
    }

    private func categories(in tables: [Table], fallbackName: String) -> [Value]? {
        var found: [Value] = []
        var isWhole = true
        for table in tables {
            if table.isCosting(among: tables) {
                diagnostics.warn(Table.costingMessage, at: table.header.position)
            } else if let more = categories(in: table, fallbackName: table.heading ?? fallbackName)
            {
                found += more
            } else {
                isWhole = false
            }
        }
        return isWhole ? Self.joiningDuplicates(found) : nil
    }

    /// Joins categories that have the same id, since a category may continue in another sheet.
    private static func joiningDuplicates(_ categories: [Value]) -> [Value] {
        var joined: [Value] = []
        var places: [String: Int] = [:]
        for category in categories {
            let id = category["id"]?.scalar ?? Identifier.make(category["name"]?.scalar ?? "")
            guard let place = places[id] else {
                places[id] = joined.count
                joined.append(category)
                continue
            }
            let first = joined[place]
            let items = [first, category].flatMap { $0["items"]?.elements ?? [] }
            let others = (first.members ?? []).filter { $0.key != "items" }
            let all = Value.Member("items", Value(.list(items), at: first.position))
            joined[place] = Value(.object(others + [all]), at: first.position)
        }
        return joined
    }

    private func categories(in written: Table, fallbackName: String) -> [Value]? {
        let owners = OwnerColumns(written, edition: edition, extras: extras)
        let table = MenuTidying(owners.table).table
        let columns = diagnostics.attempt(at: table.header.position) {
            try MenuColumns(header: table.header.titles, given: []) {
                "Give the right column the title \($0.quoted)"
            }
        }
        guard let columns else { return nil }
        let priceColumns = columns.prices.map(\.column)
        if let prices = edition.reader.prices,
            let (message, position) = table.foreignCurrency(in: priceColumns, for: prices)
        {
            // If the currency comes from the cell's format, the price reader reports it instead.
            if diagnostics.storedNumbers[position] == nil {
                diagnostics.warn(message, at: position)
            }
        }
        for column in priceColumns { warnOfTaxMismatch(inTitle: table.header[column]) }
        for column in columns.unused { reportUnused(column, of: table) }
        var menu = MenuTable(
            table: table, columns: columns, diagnostics: diagnostics,
            refuse: { message, position, _ in diagnostics.error(message, at: position) },
            skip: { diagnostics.note($0 + ", and is left out", at: $1) }
        )
        menu.categoryCells = owners.categoryCells
        menu.leaveOffUnpriced = leaveOffUnpriced
        return menu.categories(fallbackName: fallbackName)
    }

    /// Warns if a title such as `Price incl. VAT` contradicts the shop's `taxIncluded`.
    private func warnOfTaxMismatch(inTitle title: Value?) {
        let pricing = edition.settings.pricing
        guard let title, let text = title.scalar, !pricing.taxes.isEmpty else { return }
        let words = PriceTitle(text).rest.words.map(ColumnNames.form)
        let opposite =
            pricing.taxIncluded
            ? "excl excluding net netto ht" : "incl inc inkl including brutto ttc"
        guard words.contains(where: opposite.words.contains) else { return }
        let setting = diagnostics.wording(
            at: title.position, inFile: "'taxIncluded' under 'pricing'",
            inWorkbook: "'Prices include tax' in the Shop sheet")
        diagnostics.caution(
            "\(text.quoted) disagrees with your settings, where tax is \(pricing.taxIncluded ? "included in" : "added to") "
                + "these prices. Change \(setting)", at: title.position)
    }

    private func reportUnused(_ column: Int, of table: Table) {
        let title = table.header.text(column) ?? ""
        let position = table.header[column]?.position ?? table.header.position
        let isInWorkbook = diagnostics.isInShopWorkbook(position)
        let known =
            isInWorkbook
            ? ItemKey.table.names + Titles.menuColumns.entries.map(\.title)
            : ItemKey.table.releasedNames
        if !ColumnNames.menu.knows(title), let meant = title.nearest(in: known + ["category"]) {
            diagnostics.error(
                "unknown column \(title.quoted). Did you mean \(meant.quoted)?", at: position)
        } else if isInWorkbook, MenuColumns.isSellingPriceTitle(title),
            !MenuColumns.isVaguePriceTitle(title), !table.cells(in: column).isEmpty
        {
            diagnostics.error(
                "the prices under \(title.quoted) would not be used. Write them under 'Price': sizes of your own like "
                    + "'Kids: 4.50 / Adults: 7.50', and a price for delivery like 'delivery = 3.80; otherwise = 3.50'",
                at: position)
        } else {
            diagnostics.warn("the column \(title.quoted) is not used", at: position)
        }
    }
}
