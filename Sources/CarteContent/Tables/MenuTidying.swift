/// Brings the ways in which tills and owners lay out a menu into the one that `MenuTable` reads.
package struct MenuTidying {
    package private(set) var table: Table
    /// Sentences that tell the owner how the table was interpreted.
    package private(set) var findings: [String] = []
    private let given: [(role: String, title: String)]

    /// - Parameter given: The columns that the owner has named with `--column`.
    package init(_ table: Table, given: [(role: String, title: String)] = []) {
        self.table = table
        self.given = given
        if let export = table.export ?? Export(table) {
            self.table.export = export
            self.table.fillsDown = false
            findings.append(export.finding)
        }
        readBanners()
        joinVariantRows()
        dropStockCounts()
        let tagColumn = self.table.column(titled: "tags", "labels")
        let tags = self.table.rows.map { Self.words(in: $0[tagColumn]) }
        gatherDiets(tags: tags)
        gatherSpice(tags: tags)
        numberSpice()
        takeLocationsPrices()
        if column(for: "allergens") == nil { self.table.gatherAllergens() }
    }

    /// Uses the prices of one location in a Square export. A location's column is filled only where
    /// its price differs from the usual one.
    private mutating func takeLocationsPrices() {
        guard table.export == .square, let usual = table.column(titled: "price") else { return }
        let titles = table.header.titles
        let local = titles.indices.filter { titles[$0].hasPrefix("Price ") }
        let named = given.first { $0.role == "price" }.flatMap { titles.firstIndex(of: $0.title) }
        guard let own = named ?? (local.count == 1 ? local.first : nil) else {
            for column in local where !table.cells(in: column).isEmpty {
                findings.append(
                    "Took the usual prices. For this location's prices, add --column price=\(titles[column].quoted)"
                )
            }
            return
        }
        guard local.contains(own) else { return }
        for (index, row) in table.rows.enumerated() {
            table.rows[index].set(named ?? usual, to: row[own] ?? row[usual])
        }
        findings.append(
            "Took the prices under \(titles[own].quoted), where that column is filled in")
        if named == nil { table.removeColumns([own]) }
    }

    private mutating func numberSpice() {
        let spice = column(for: "spice")
        table.rewrite(spice) { cell in
            let level = cell.scalar.flatMap(SpiceWords.level) ?? cell.asFlag.map { $0 ? 1 : 0 }
            return level.map { Value(.number(String($0)), at: cell.position) } ?? cell
        }
    }

    private func column(for role: String) -> Int? {
        (try? ColumnNames.menu.match(table.header.titles, given: given))?[role]?.first
    }

    private func isGiven(_ column: Int) -> Bool {
        given.contains { $0.title == table.header.text(column) && $0.role != "diets" }
    }

    /// A title across the table names the category of the rows below it.
    private mutating func readBanners() {
        guard table.rows.contains(where: \.isBanner) else { return }
        if column(for: "category") == nil {
            table.addColumn("category", cells: table.rows.map { _ in nil })
        }
        guard let category = column(for: "category") else { return }
        var banner = table.titleAbove
        table.rows = table.rows.compactMap { row in
            guard !row.isBanner else {
                banner = row.cells.lazy.compactMap { $0 }.first
                return nil
            }
            var row = row
            if row[category] == nil, !row.isSum { row.set(category, to: banner) }
            return row
        }
    }

    /// Loyverse and Shopify give an item's further sizes rows of their own, with only its handle.
    private mutating func joinVariantRows() {
        let titles = table.header.titles
        let options = titles.indices.filter { Self.isOption(titles[$0], part: Self.valueWords) }
        guard let handle = table.column(titled: "handle", "urlhandle"), !options.isEmpty,
            let name = column(for: "name"), column(for: "size") == nil,
            let columns = try? MenuColumns(header: titles, given: given, fix: { $0 })
        else { return }
        let shared = [name, columns["category"], columns["allergens"], columns.sale.byWeight]
        let inherited = shared.compactMap { $0 } + columns.sale.all

        var firstRows: [String: Table.Row] = [:]
        var sizes: [Value?] = []
        table.rows = table.rows.compactMap { row in
            var row = row
            let id = row.text(handle) ?? ""
            let words = options.compactMap(row.text).filter { $0 != "Default Title" }
            if row[name] != nil {
                firstRows[id] = row
            } else if let first = firstRows[id] {
                // Such a row holds a further picture, or a part that the item is made of.
                if words.isEmpty, columns.prices.allSatisfy({ row[$0.column] == nil }) {
                    return nil
                }
                for column in inherited where row[column] == nil {
                    row.set(column, to: first[column])
                }
            }
            sizes.append(Value(.null, at: row.position).with(text: words.joined(separator: " ")))
            return row
        }
        let names = titles.indices.filter { Self.isOption(titles[$0], part: Self.nameWords) }
        table.removeColumns(options + names)
        table.addColumn("size", cells: sizes)
    }

    private static let valueWords = "value valor valeur wert valore".words
    private static let nameWords = "name nombre nom nome".words

    /// Whether a title is that of a numbered option, such as `Option1 Value` or `Opción 2 nombre`.
    private static func isOption(_ title: String, part: [String]) -> Bool {
        let words = title.split { !$0.isLetter }.map { String($0).wordForm }
        return title.contains(where: \.isNumber) && words.contains { $0.hasPrefix("op") }
            && words.contains(where: part.contains)
    }

    /// Removes columns that count the stock. A count is out of date as soon as it is exported, and
    /// many tills don't keep it at all.
    private mutating func dropStockCounts() {
        while let column = column(for: "available"), !isGiven(column) {
            let title = table.header.text(column) ?? ""
            let numbers = table.cells(in: column).compactMap(\.scalar).filter {
                ExactNumber($0.replacing(",", with: ".")) != nil
            }
            let isLoyverseStock =
                table.export == .loyverse && ColumnNames.form(title).contains("stock")
            guard isLoyverseStock || numbers.contains(where: { $0 != "0" && $0 != "1" }) else {
                return
            }
            findings.append("\(title.quoted) is a count of the stock, so it is ignored")
            table.removeColumns([column])
        }
    }

    /// Makes one column of diets from tags, and from yes-or-no columns that are titled by a diet.
    private mutating func gatherDiets(tags tagged: [[String]]) {
        let titles = table.header.titles
        let ticked = titles.indices.filter { column in
            !isGiven(column) && KnownDiet.id(inTitle: titles[column]) != nil
                && table.cells(in: column).allSatisfy { $0.asFlag != nil }
        }
        let listed = column(for: "diets").flatMap { ticked.contains($0) ? nil : $0 }
        let found = zip(table.rows, tagged).map { row, tags in
            let names = ticked.filter { row[$0]?.asFlag == true }.map { titles[$0] } + tags
            return names.compactMap(KnownDiet.id(inTitle:))
        }
        if !ticked.isEmpty || found.contains(where: { !$0.isEmpty }) {
            let cells = zip(table.rows, found).map { row, found in
                let text = (Self.words(in: row[listed]) + found).joined(separator: ", ")
                return Value(.null, at: row.position).with(text: text)
            }
            table.removeColumns(ticked + [listed].compactMap { $0 })
            // The new column keeps the owner's title, if `--column` has named one.
            table.addColumn(given.first { $0.role == "diets" }?.title ?? "diets", cells: cells)
        }
    }

    private static func words(in cell: Value?) -> [String] {
        (cell.map { $0.elements ?? [$0] } ?? []).compactMap(\.scalar).flatMap(\.commaSeparated)
    }

    private mutating func gatherSpice(tags tagged: [[String]]) {
        let spice = zip(table.rows, tagged).map { row, tags in
            tags.first(where: SpiceWords.meansSpicy).map { Value(.text($0), at: row.position) }
        }
        if column(for: "spice") == nil, spice.contains(where: { $0 != nil }) {
            table.addColumn("spice", cells: spice)
        }
    }
}
