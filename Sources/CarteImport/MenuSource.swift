import CarteContent
import CarteFiles

/// Another system's menu file, parsed into categories whatever its shape.
struct MenuSource {
    private(set) var categories: [Value] = []
    private(set) var findings: [String] = []
    /// The names in rows that can't be read.
    private(set) var unreadNames: [String] = []
    /// Whether it is Markdown or text, whose descriptions keep their marks.
    private(set) var isProse = false

    /// - Parameter linkedPath: A second JSON file, with the records that the first links to.
    init?(
        _ request: ImportRequest, linkedPath: String?, prices: PriceParser,
        diagnostics: Diagnostics,
        allowance: ItemAllowance
    ) {
        guard let source = diagnostics.read(request.path) else { return nil }
        var tables: [(table: Table, category: String?)]
        let first = source.bytes.first { !$0.isBlank } ?? 0
        let ending = request.path.fileExtension
        var looksLikeSheet: Bool {
            let isTitle = { title in
                MenuColumns.isTitle(title) || request.columns.contains { $0.title == title }
            }
            return CSVParser(source, isTitle: isTitle).header?.titles.count(
                where: MenuColumns.isTitle) ?? 0 > 1
        }
        var isCounted = false

        if ending == "json" || first == "{" || (first == "[" && ending != "md" && ending != "txt") {
            let linked = linkedPath.map { diagnostics.read($0).flatMap(diagnostics.json) }
            guard let root = diagnostics.json(source), linked.map({ $0 != nil }) ?? true else {
                return nil
            }
            tables = [
                (
                    JSONRecords.table(
                        in: root, linked: linked ?? nil, given: request.columns,
                        diagnostics: diagnostics), nil
                )
            ]
        } else if ending == "csv" || ending == "tsv"
            || (looksLikeSheet && !source.bytes.contains(Array("---".utf8)))
        {
            let table = diagnostics.attempt(at: source.start) {
                try CSVParser.menuTable(source, given: request.columns, allowance: allowance)
            }
            guard let table else { return nil }
            isCounted = true
            tables = [(Self.tidyingCategories(of: table, given: request.columns), nil)]
        } else {
            tables = FreeText.tables(in: source, diagnostics: diagnostics)
            isProse = true
        }

        var said: Set<String> = []
        for (table, category) in tables where !table.rows.isEmpty {
            var counter = MenuRowCounter(
                header: table.header, given: isProse ? [] : request.columns, allowance: allowance)
            diagnostics.attempt(at: source.start) {
                for row in isCounted ? [] : table.rows { try counter.count(row) }
            }
            guard !allowance.isExceeded else { return nil }

            let columns: MenuColumns
            do {
                let given = request.columns.filter {
                    !isProse || table.header.titles.contains($0.title)
                }
                columns = try MenuColumns(
                    header: table.header.titles, given: given, mend: ImportRequest.mend)
            } catch {
                guard tables.count > 1 else {
                    diagnostics.error(error.message, at: table.header.position)
                    return nil
                }
                diagnostics.warn("skipped this table: " + error.message, at: table.header.position)
                continue
            }
            if let (message, position) = table.foreignCurrency(
                in: columns.prices.map(\.column), for: prices)
            {
                diagnostics.error(message, at: position)
                return nil
            }
            let roles = ColumnNames.menu.roles.filter { $0 != "price" }.map { ($0, columns[$0]) }
            let prices = columns.prices.map {
                ($0.map { "price of " + $0 } ?? "price", Optional($1))
            }
            findings += table.describe(used: roles + prices).filter { said.insert($0).inserted }
            var refused: [String] = []
            categories += MenuTable(
                table: table, columns: columns, diagnostics: diagnostics,
                refuse: { message, position, name in
                    diagnostics.warn("skipped: " + message, at: position)
                    if let name { refused.append(name) }
                },
                skip: { diagnostics.warn("skipped: " + $0, at: $1) }
            ).categories(fallbackName: category ?? request.path.titleFromFileName)
            unreadNames += refused
        }
    }

    /// A column of several categories, as Square exports it, holds lists, paths and ids: `FOOD >
    /// WRAPS (X7K2…), NEW`.
    /// An item goes under the last step of the first.
    private static func tidyingCategories(of table: Table, given: [(role: String, title: String)])
        -> Table
    {
        let titles = table.header.titles
        guard let column = (try? ColumnNames.menu.match(titles, given: given))?["category"]?.first
        else { return table }
        let isList = titles[column].keyForm == "categories"
        let rows = table.rows.map { row in
            guard let cell = row[column], let text = cell.scalar else { return row }
            let path = isList ? text.split(separator: ",").first ?? "" : text[...]
            let name = (path.split(separator: " > ").last ?? "").replacing(
                #/\([A-Z0-9]{16,}\)/#, with: ""
            ).trimmed
            var row = row
            row.cells[column] = name.isEmpty ? nil : Value(.text(name), at: cell.position)
            return row
        }
        return Table(header: table.header, rows: rows)
    }
}
