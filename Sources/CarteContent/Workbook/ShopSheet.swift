import CarteSite
import Foundation

/// Reads the Shop sheet: a setting in each row, by its name or by its path in `site.json`.
struct ShopSheet {
    struct Setting {
        let path: [String]
        let value: Value
    }

    let extras: SheetExtras
    private var diagnostics: Diagnostics { extras.diagnostics }

    /// Whether a sheet has any setting in it. This tells the Shop sheet from a menu that happens to
    /// be called Shop.
    static func holdsSettings(_ sheet: Sheet) -> Bool {
        sheet.rows.contains { row in
            let first = row.texts.first { !$0.isEmpty } ?? ""
            let isHeader = row.texts.contains { Titles.shopColumns.key(titled: $0) == "setting" }
            return !row.texts.dropFirst().contains(where: MenuColumns.mayTitlePrices)
                && (SettingPath.path(titled: first) != nil || isHeader)
        }
    }

    func settings(in sheet: Sheet) -> [Setting] {
        guard var table = Self.table(in: sheet) else { return [] }
        let keys = table.header.titles.map(Titles.shopColumns.key)
        extras.placePictures(of: sheet, in: &table, column: keys.firstIndex(of: "value"))
        extras.translations.take(from: &table, key: Titles.shopColumns.key)
        let roles = table.header.titles.map(Titles.shopColumns.key)
        let (names, values) = (roles.firstIndex(of: "setting"), roles.firstIndex(of: "value"))
        func cell(for path: String) -> Value? {
            table.rows.first {
                $0.text(names).flatMap(SettingPath.path) == path.components(separatedBy: ".")
            }?[values]
        }
        let language = cell(for: "language")?.scalar.flatMap(Language.tag(named:)) ?? "en"
        let cells = SettingCells(diagnostics: diagnostics, language: language)

        let titleCount = table.header.texts.count(where: { !$0.isEmpty })
        let areAllTitlesKnown = titleCount == roles.count(where: { $0 != nil })

        /// Whether the list that this path leads into has more entries than the first.
        func hasSeveralEntries(_ path: [String]) -> Bool {
            let paths = table.rows.compactMap { $0.text(names).flatMap(SettingPath.path) }
            return paths.contains { other in
                other.dropLast(2) == path.dropLast(2) && other.dropLast() != path.dropLast()
            }
        }

        var settings: [Setting] = []
        for row in table.rows {
            let stray = roles.indices.lazy.filter { roles[$0] == nil }.compactMap { row[$0] }.first
            guard let value = row[values], let name = row[names], let title = name.scalar else {
                if let lost = row[values]
                    ?? (row.text(names).flatMap(SettingPath.path) == nil ? nil : stray)
                {
                    diagnostics.error(
                        "this cell is not read. Put a setting's name under 'Setting', and its value beside it under 'Value'",
                        at: lost.position)
                }
                continue
            }
            if let stray, areAllTitlesKnown {
                diagnostics.caution(
                    "this cell is not read. Put all of a setting into one cell, or title this column 'Note'",
                    at: stray.position)
            }
            if let (path, tag) = SettingPath.translation(titled: title) {
                extras.translations.add(value, of: cell(for: path), in: tag)
            } else if let path = SettingPath.path(titled: title) {
                if SettingPath.lacksNumber(title), hasSeveralEntries(path) {
                    let example = SettingPath.title(of: path.joined(separator: "."))
                    diagnostics.error(
                        "\(title.quoted) needs a number, since you have several. Write it like \(example.quoted)",
                        at: name.position)
                    continue
                }
                diagnostics.titlesBesideCells[value.position] = { key in
                    SettingPath.namedTitle(of: (path.dropLast() + [key]).joined(separator: "."))
                }
                let read =
                    SettingPath.hasOwnKey(path)
                    ? value : cells.value(of: value, at: path, titled: title)
                settings.append(Setting(path: path, value: read))
            } else {
                diagnostics.error(
                    "there is no setting \(title.quoted). \(SettingPath.suggestion(for: title))",
                    at: name.position)
            }
        }
        return settings
    }

    /// The sheet as a table. If it has no row of titles, its first two columns are Setting and
    /// Value.
    private static func table(in sheet: Sheet) -> Table? {
        func isHeader(_ row: Table.Row) -> Bool {
            Set(row.titles.compactMap(Titles.shopColumns.key)).isSuperset(of: ["setting", "value"])
        }
        guard let start = sheet.rows.first?.position else { return nil }
        let index = sheet.rows.firstIndex(where: isHeader)
        let first = sheet.rows.compactMap { $0.cells.firstIndex { $0 != nil } }.min() ?? 0
        let usual = ["Setting", "Value"].map { Value(.text($0), at: start) }
        let header = Table.Row(cells: Array(repeating: nil, count: first) + usual, position: start)
        var table = Table(
            header: index.map { sheet.rows[$0] } ?? header,
            rows: Array(sheet.rows.dropFirst(index.map { $0 + 1 } ?? 0)))
        table.widenHeader()
        return table
    }
}
