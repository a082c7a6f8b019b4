import CarteContent
import CarteFiles

/// Another system's menu file, parsed into categories.
struct MenuSource {
    private(set) var categories: [Value] = []
    private(set) var findings: [String] = []
    /// The names in rows that can't be read.
    private(set) var unreadNames: [String] = []
    private(set) var unreadCount = 0
    /// Whether the file is Markdown or text, whose descriptions keep their markup.
    let isProse: Bool
    let hasColumns: Bool
    let census: AmountCensus

    private let diagnostics: Diagnostics

    init?(_ request: ImportRequest, edition: Edition, allowance: ItemAllowance) {
        let settings = edition.settings
        diagnostics = edition.reader.diagnostics
        guard let prices = edition.reader.prices,
            let tables = MenuTables(
                request, language: settings.language.tag, prices: prices, diagnostics: diagnostics,
                allowance: allowance)
        else { return nil }
        (isProse, hasColumns, census) = (tables.isProse, tables.hasColumns, tables.census)
        let cells = CellTidying(
            legend: tables.legend,
            shopsCodes: Set(settings.allergenCodes.map { $0.code.lowercased() }),
            isProse: isProse, diagnostics: diagnostics)

        let parts = tables.parts.filter { !$0.table.rows.isEmpty }
        for var part in parts {
            SizeColumns.settle(in: &part)
            var counter = MenuRowCounter(
                header: part.table.header, given: part.given, allowance: allowance)
            guard part.isCounted || counter.count(part.table.rows, diagnostics: diagnostics) else {
                return nil
            }
            do {
                let (table, columns) = try tidied(part, cells: cells)
                let priceColumns = columns.prices.map(\.column)
                if let (message, position) = table.foreignCurrency(in: priceColumns, for: prices) {
                    diagnostics.error(message, at: position)
                    return nil
                }
                read(
                    table, columns: columns,
                    category: part.category ?? request.path.titleFromFileName)
            } catch {
                guard tables.parts.count > 1 else {
                    diagnostics.error(error.message, at: part.table.header.position)
                    return nil
                }
                diagnostics.warn(
                    "skipped this table: " + error.message, at: part.table.header.position)
            }
        }
    }

    private mutating func tidied(_ part: MenuTables.Part, cells: CellTidying) throws(Fault) -> (
        Table, MenuColumns
    ) {
        let tidying = MenuTidying(part.table, given: part.given)
        var table = tidying.table
        func columns() throws(Fault) -> MenuColumns {
            try MenuColumns(
                header: table.header.titles, given: part.given, fix: ImportRequest.fix)
        }
        CellTidying.moveSoldOutMarksToColumn(&table, columns: try columns())
        var found = try columns()
        let hasGivenNumbers = part.given.contains { $0.role == "number" }
        if !hasGivenNumbers, CellTidying.moveNumbersToColumn(&table, columns: found) {
            found = try columns()
        }
        cells.tidy(&table, columns: found)
        note(tidying.findings)
        return (table, found)
    }

    private mutating func read(_ table: Table, columns: MenuColumns, category: String) {
        let roles = ColumnNames.menu.roles.filter { !["price", "hidden", "visible"].contains($0) }
        let prices = columns.prices.map { ($0.map { "price of " + $0 } ?? "price", Optional($1)) }
        let sale = columns.saleColumns.map { ("what is for sale", Optional($0)) }
        note(table.describe(used: roles.map { ($0, columns[$0]) } + prices + sale))

        var refused: [String?] = []
        let diagnostics = diagnostics
        categories += MenuTable(
            table: table, columns: columns, diagnostics: diagnostics,
            refuse: { message, position, name in
                diagnostics.warn("skipped: " + message, at: position)
                refused.append(name)
            },
            skip: { diagnostics.warn("skipped: " + $0, at: $1) }
        ).categories(fallbackName: category)
        unreadNames += refused.compactMap { $0 }
        unreadCount += refused.count
    }

    private mutating func note(_ lines: [String]) {
        findings += lines.filter { !findings.contains($0) }
    }
}
