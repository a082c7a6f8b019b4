/// Another system's menu file, parsed into categories whatever its shape.
struct MenuSource {
    private(set) var categories: [Value] = []
    private(set) var findings: [String] = []
    /// Whether it is Markdown or text, whose descriptions keep their marks.
    private(set) var isProse = false

    /// - Parameter linkedPath: A second JSON file, with the records that the first links to.
    init?(_ request: ImportRequest, linkedPath: String?, diagnostics: Diagnostics) {
        guard let source = diagnostics.read(request.path) else { return nil }
        var tables: [(table: Table, category: String?)]
        let first = source.bytes.first { !$0.isBlank } ?? 0
        let ending = request.path.fileExtension
        let sheet = Result {
            try CSVParser.table(
                source, isTitle: { MenuColumns.isTitle($0) || request.columns.map(\.title).contains($0) })
        }
        let looksLikeSheet = (try? sheet.get()).map { $0.header.titles.count(where: MenuColumns.isTitle) > 1 } ?? false

        if ending == "json" || first == "{" || (first == "[" && ending != "md" && ending != "txt") {
            let linked = linkedPath.map { diagnostics.read($0).flatMap(diagnostics.json) }
            guard let root = diagnostics.json(source), linked.map({ $0 != nil }) ?? true else { return nil }
            tables = [
                (
                    JSONRecords.table(
                        in: root, linked: linked ?? nil, given: request.columns, diagnostics: diagnostics), nil
                )
            ]
        } else if ending == "csv" || ending == "tsv" || (looksLikeSheet && !source.bytes.contains(Array("---".utf8))) {
            guard let table = diagnostics.attempt(at: source.start, sheet.get) else { return nil }
            tables = [(Self.tidyingCategories(of: table, given: request.columns), nil)]
        } else {
            (tables, isProse) = (FreeText.tables(in: source, diagnostics: diagnostics), true)
        }

        for (table, category) in tables where !table.rows.isEmpty {
            let columns: MenuColumns
            do {
                let given = request.columns.filter { !isProse || table.header.titles.contains($0.title) }
                columns = try MenuColumns(header: table.header.titles, given: given, mend: ImportRequest.mend)
            } catch {
                guard tables.count > 1 else {
                    diagnostics.error(error.message, at: table.header.position)
                    return nil
                }
                diagnostics.warn("skipped this table: " + error.message, at: table.header.position)
                continue
            }
            let roles = ColumnNames.menu.roles.filter { $0 != "price" }.map { ($0, columns[$0]) }
            let prices = columns.prices.map { ($0.map { "price of " + $0 } ?? "price", Optional($1)) }
            findings += table.describe(used: roles + prices).filter { !findings.contains($0) }
            categories += MenuTable(
                table: table, columns: columns, diagnostics: diagnostics,
                refuse: { diagnostics.warn("skipped: " + $0, at: $1) },
                skip: { diagnostics.warn("skipped: " + $0, at: $1) }
            ).categories(fallbackName: category ?? request.path.titleFromFileName)
        }
    }

    /// A column of several categories, as Square exports it, holds lists, paths and ids: `FOOD > WRAPS (X7K2…), NEW`.
    /// An item goes under the last step of the first.
    private static func tidyingCategories(of table: Table, given: [(role: String, title: String)]) -> Table {
        let titles = table.header.titles
        guard let column = (try? ColumnNames.menu.match(titles, given: given))?["category"]?.first else { return table }
        let isList = titles[column].keyForm == "categories"
        let rows = table.rows.map { row in
            guard let cell = row[column], let text = cell.scalar else { return row }
            let path = isList ? text.split(separator: ",").first ?? "" : text[...]
            let name = (path.split(separator: " > ").last ?? "").replacing(#/\([A-Z0-9]{16,}\)/#, with: "").trimmed
            var row = row
            row.cells[column] = name.isEmpty ? nil : Value(.text(name), at: cell.position)
            return row
        }
        return Table(header: table.header, rows: rows)
    }
}
