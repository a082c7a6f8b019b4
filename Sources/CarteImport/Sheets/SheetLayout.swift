import CarteContent

/// Makes a plain table of a sheet that is laid out for people to read.
struct SheetLayout {
    let request: ImportRequest
    let language: String
    let diagnostics: Diagnostics
    /// Whether untitled numbers may be prices. They may not if another sheet of the workbook has a
    /// column that is titled as a price.
    var mayGuessPrices = true

    /// - Parameter allRows: Gives every row, including any above the header.
    func part(from table: Table, allRows: () -> [Table.Row]) -> MenuTables.Part? {
        var part: MenuTables.Part
        if lacksHeader(table) {
            guard let numbered = numbered(allRows()) else { return nil }
            part = numbered
        } else {
            let blocks = SheetBlocks.table(
                repeating: table, given: request.columns, allRows: allRows)
            let roles = ColumnRoles(
                blocks ?? table, given: request.columns, language: language,
                mayGuessPrices: mayGuessPrices)
            if !roles.guesses.isEmpty {
                diagnostics.warn(
                    "took \(roles.guesses.joined(separator: ", ")). "
                        + "If that is wrong, name the right column, like --column name=\"TITLE\"",
                    at: table.header.position)
            }
            part = MenuTables.Part(table: roles.table, given: request.columns)
        }
        SheetBlocks.foldSizes(in: &part)
        LoneRows.settle(in: &part)
        part.category = table.heading
        return part
    }

    /// Whether what was taken for the header is a dish.
    func lacksHeader(_ table: Table) -> Bool {
        let titles = table.header.titles
        return !titles.contains { MenuColumns.isPriceTitle($0) && !MenuColumns.isSize($0) }
            && titles.count(where: ColumnNames.menu.knows) < 2
            && titles.dropFirst().contains(where: PriceParser.isPrice)
            && !request.columns.contains { $0.role == "name" && Int($0.title) == nil }
    }

    /// Makes a table of rows that have no header, with the columns' numbers as their titles.
    private func numbered(_ rows: [Table.Row]) -> MenuTables.Part? {
        guard let first = rows.first else { return nil }
        let width = rows.map(\.cells.count).max() ?? 0
        let numbers = (0..<width).map { Value(.text(String($0 + 1)), at: first.position) }
        let table = Table(
            header: Table.Row(cells: numbers, position: first.position),
            rows: rows.filter { $0.filledCount > 0 })

        let named = request.columns.map(\.role)
        let guesses = Self.roles(inUntitled: table).filter { guess in
            !named.contains(guess.role) && !request.columns.contains { $0.title == guess.title }
        }
        let given = request.columns + guesses
        guard Set(given.map(\.role)).isSuperset(of: ["name", "price"]) else {
            diagnostics.error(
                "this table has no header row. Add one with titles such as Name and Price, "
                    + "or name the columns by number, like --column name=1 --column price=2",
                at: first.position)
            return nil
        }
        if !guesses.isEmpty {
            let taken = guesses.map { "column \($0.title) for the \($0.role)" }
            diagnostics.warn(
                "this table has no header row. Took \(taken.joined(separator: ", ")). "
                    + "If that is wrong, name the right column, like --column name=1",
                at: first.position)
        }
        return MenuTables.Part(table: table, given: given)
    }

    private static func roles(inUntitled table: Table) -> [(role: String, title: String)] {
        let (contents, columns) = (ColumnContents(table), table.header.cells.indices)
        let clear = columns.filter(contents.holdsClearAmounts)
        let prices = clear.isEmpty ? columns.dropFirst().filter(contents.holdsAmounts) : clear
        let name = columns.first(where: contents.holdsNames)
        let categories = columns.filter { contents.repeatsWords($0) && !contents.holdsCodes($0) }
        let found = [
            ("price", prices.count == 1 ? prices.first : nil), ("name", name),
            ("category", categories.count == 1 ? categories.first : nil),
            ("description", columns.first { $0 != name && contents.holdsPhrases($0) }),
        ]
        return found.compactMap { role, column in column.map { (role, String($0 + 1)) } }
    }
}

extension MenuTables.Part {
    func column(for role: String) -> Int? {
        (try? ColumnNames.menu.match(table.header.titles, given: given))?[role]?.first
    }
}
