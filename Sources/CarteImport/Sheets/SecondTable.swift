import CarteContent
import CarteFiles

/// A second table that the menu's table refers to by id. It lists categories, or the dishes that
/// the menu's table prices.
struct SecondTable {
    private let table: Table
    private let diagnostics: Diagnostics

    static func isTable(_ path: String) -> Bool {
        !["json", "yml", "yaml"].contains(path.fileExtension)
    }

    init?(path: String, diagnostics: Diagnostics) {
        guard let bytes = diagnostics.bytes(of: path) else { return nil }
        let found: Table?
        if Sheet.isWorkbook(bytes) {
            let sheet = diagnostics.sheets(in: bytes, path: path)?.first
            found = sheet.flatMap { Table($0, isTitle: MenuColumns.isTitle) }
        } else {
            found = diagnostics.decode(bytes, path: path).flatMap { source in
                diagnostics.attempt(at: source.start) {
                    try CSVTable(source, isTitle: MenuColumns.isTitle).table()
                }
            }
        }
        guard let found else { return nil }
        table = found
        self.diagnostics = diagnostics
    }

    func join(to parts: inout [MenuTables.Part]) {
        var isUsed = false
        for index in parts.indices {
            guard let (own, other) = keys(in: parts[index].table) else { continue }
            join(to: &parts[index], on: own, other)
            isUsed = true
        }
        guard !isUsed else { return }
        diagnostics.error(
            "no column here holds the ids that the menu refers to. "
                + "Give the column of ids the same title in both files",
            at: table.header.position)
    }

    /// The columns on which the two tables join. They have the same title, or titles like `pie_id`
    /// and `id`.
    private func keys(in menu: Table) -> (own: Int, other: Int)? {
        let owns = menu.header.titles.map(ColumnNames.form)
        let others = table.header.titles.map(ColumnNames.form)
        let pairs = owns.indices.flatMap { own in others.indices.map { (own: own, other: $0) } }
        let byID = pairs.filter { others[$0.other] == "id" && owns[$0.own] != "id" }
        let candidates =
            byID.filter { owns[$0.own].hasSuffix("id") || Self.isCategory(owns[$0.own]) }
            + pairs.filter { owns[$0.own] == others[$0.other] && !owns[$0.own].isEmpty }
        return candidates.first { own, other in
            let ids = table.cells(in: other).compactMap(\.scalar)
            let known = Set(ids)
            let used = menu.cells(in: own).compactMap(\.scalar)
            return known.count == ids.count && used.count(where: known.contains) * 2 > used.count
        }
    }

    private static func isCategory(_ title: String) -> Bool {
        let form = ColumnNames.form(title)
        return ColumnNames.menu.role(of: form.hasSuffix("id") ? String(form.dropLast(2)) : form)
            == "category"
    }

    private func join(to part: inout MenuTables.Part, on own: Int, _ other: Int) {
        let byID = Dictionary(table.rows.map { ($0.text(other), $0) }) { first, _ in first }
        let matches = part.table.rows.map { row in row.text(own).flatMap { byID[$0] } }
        for (row, match) in zip(part.table.rows, matches) where match == nil {
            guard let id = row[own] else { continue }
            diagnostics.warn(
                "the second table has no row for \((id.scalar ?? "").quoted)", at: id.position)
        }
        let key = part.table.header.titles[own]
        let titles = table.header.titles
        let roles = (try? ColumnNames.menu.match(titles, given: [])) ?? [:]
        part.table.removeColumns([own])
        part.given.removeAll { ColumnNames.form($0.title) == ColumnNames.form(key) }
        part.isCounted = part.isCounted && Self.isCategory(key)

        guard !Self.isCategory(key) else {
            let names = [roles["name"], roles["category"]].compactMap { $0?.first }
            let name = names.first { $0 != other } ?? other
            return part.table.addColumn("category", cells: matches.map { $0?[name] })
        }
        let present = Set(part.table.header.titles.map(ColumnNames.form))
        for column in titles.indices
        where column != other && !present.contains(ColumnNames.form(titles[column])) {
            part.table.addColumn(titles[column], cells: matches.map { $0?[column] })
        }
    }
}
