import CarteContent

/// Rewrites the cells of an imported table whose meaning is clear, but whose form Carte's menu
/// reader doesn't accept.
struct CellTidying {
    let legend: AllergenLegend
    /// The allergen codes that site.json explains, in lower case.
    let shopsCodes: Set<String>
    let isProse: Bool
    let diagnostics: Diagnostics

    func tidy(_ table: inout Table, columns: MenuColumns) {
        for role in isProse ? [] : ["name", "category", "description"] {
            table.rewrite(columns[role]) { cell in
                // A name is never HTML. If it has a raw `<`, it holds no entities to decode either.
                guard let text = cell.scalar, text.contains(where: "<&".contains),
                    role == "description" || !text.contains("<")
                else { return cell }
                return cell.with(text: HTMLText.plain(text))
            }
        }
        for role in isProse ? ["name", "category"] : [] {
            table.rewrite(columns[role]) { $0.scalar.map(TextLine.unescaped).flatMap($0.with) }
        }
        if let column = columns["category"], !isProse { shortenCategories(&table, column: column) }
        if let column = columns["allergens"] { decodeAllergens(&table, column: column) }
        if columns.prices.count == 1 {
            for index in table.rows.indices { readPrice(in: &table.rows[index], columns: columns) }
        }
    }

    /// Moves `12.` or `S1.` from the front of the names into a column, where most dishes have one.
    static func moveNumbersToColumn(_ table: inout Table, columns: MenuColumns) -> Bool {
        guard let column = columns["name"] else { return false }
        let pattern = #/([A-Z]{0,2}[0-9]{1,3}[A-Za-z]?)[.)] +([^0-9 ].*)/#
        let matches = table.rows.map { row in
            row.text(column).flatMap {
                $0.prefix(7).contains(where: \.isNumber) ? $0.wholeMatch(of: pattern) : nil
            }
        }
        guard matches.count(where: { $0 != nil }) * 2 > table.cells(in: column).count else {
            return false
        }
        var numbers: [Value?] = []
        for (index, match) in matches.enumerated() {
            let cell = table.rows[index][column]
            numbers.append(match.flatMap { cell?.with(text: String($0.1)) })
            if let match { table.rows[index].set(column, to: cell?.with(text: String(match.2))) }
        }
        table.removeColumns(columns["number"].map { [$0] } ?? [])
        table.addColumn("number", cells: numbers)
        return true
    }

    /// Moves `(sold out)` from the end of a name or a description into a column.
    static func moveSoldOutMarksToColumn(_ table: inout Table, columns: MenuColumns) {
        let words = ColumnNames.menu.names(for: "soldOut")
        var marks = table.rows.map { $0[columns["soldOut"]] }
        var isMarked = false
        for column in [columns["name"], columns["description"]].compactMap({ $0 }) {
            for (index, row) in table.rows.enumerated() {
                guard let cell = row[column], let text = cell.scalar else { continue }
                let start = text.lastIndex { "([–—".contains($0) } ?? text.startIndex
                guard words.contains(ColumnNames.form(String(text[start...]))) else { continue }
                table.rows[index].set(column, to: cell.with(text: text[..<start].trimmed))
                marks[index] = cell.with(text: "yes")
                isMarked = true
            }
        }
        guard isMarked else { return }
        let title = columns["soldOut"].flatMap(table.header.text) ?? "sold out"
        table.removeColumns(columns["soldOut"].map { [$0] } ?? [])
        table.addColumn(title, cells: marks)
    }

    /// Square's column of categories holds lists, paths and ids: `FOOD > WRAPS (X7K2…), NEW`.
    /// An item goes under the last step of the first path.
    private func shortenCategories(_ table: inout Table, column: Int) {
        let isList = table.header.text(column)?.keyForm == "categories"
        table.rewrite(column) { cell in
            guard let text = cell.scalar, isList || text.contains(where: ">(".contains) else {
                return cell
            }
            let path = isList ? text.split(separator: ",").first ?? "" : text[...]
            let last = path.split(separator: " > ").last ?? ""
            return cell.with(text: last.replacing(#/\([A-Z0-9]{16,}\)/#, with: "").trimmed)
        }
    }

    private func decodeAllergens(_ table: inout Table, column: Int) {
        var unknown: [String: Position] = [:]
        table.rewrite(column) { cell in
            let written = (cell.elements ?? [cell]).compactMap(\.scalar).joined(separator: " ")
            let words = AllergenLegend.words(in: written)
            guard !words.isEmpty, words.allSatisfy(AllergenLegend.isCode) else { return cell }
            let entries = legend.decoded(cell)
            for code in entries
            where AllergenLegend.isCode(code) && !shopsCodes.contains(code.lowercased()) {
                unknown[code] = unknown[code] ?? cell.position
            }
            return cell.with(text: entries.joined(separator: ", "))
        }
        guard let first = unknown.values.min() else { return }
        diagnostics.warn(
            "nothing says which allergens \(unknown.keys.sorted().abridged) are, so the "
                + "allergens of these dishes count as unknown. "
                + "Write what each code means under 'allergenCodes' in site.json", at: first)
    }

    /// Rewrites a price such as `from 6.50`, or several amounts whose sizes are named after them or
    /// not at all.
    private func readPrice(in row: inout Table.Row, columns: MenuColumns) {
        let column = columns.prices[0].column
        guard let cell = row[column], let text = cell.scalar, !PriceParser.isPrice(text) else {
            return
        }
        // In `S $5 / M $6` the letters are sizes, though S$ is a currency.
        let isOwnForm = (try? PriceParser.sizes(in: text)) != nil
        guard !isOwnForm || text.first?.isLetter != true,
            let price = PriceCell(
                text, takesBareNumbers: !isOwnForm || !text.contains(where: \.isLetter))
        else { return }
        switch price {
        case .starting(let amount):
            diagnostics.warn(
                "\((row.text(columns["name"]) ?? "").quoted) is taken at its lowest price. "
                    + "Add its more expensive sizes or choices",
                at: cell.position)
            row.set(column, to: cell.with(text: amount))
        case .sizes(let sizes):
            let names =
                sizes.allSatisfy(\.name.isEmpty)
                ? takeSizeNames(count: sizes.count, from: &row, columns: columns, at: cell.position)
                : sizes.enumerated().map {
                    $1.name.isEmpty ? ($0 == 0 ? "Regular" : PriceCell.unnamedSize($0)) : $1.name
                }
            let members = zip(names, sizes).map {
                Value.Member($0, Value(.text($1.amount), at: cell.position))
            }
            row.set(column, to: Value(.object(members), at: cell.position))
        }
    }

    /// Takes the sizes' names from a description such as `0.3 l / 0.5 l`, or from brackets that end
    /// the dish's name. Failing that, it numbers the sizes and warns.
    private func takeSizeNames(
        count: Int, from row: inout Table.Row, columns: MenuColumns, at position: Position
    )
        -> [String]
    {
        let name = row.text(columns["name"]) ?? ""
        let described = Self.parts(of: row.text(columns["description"]) ?? "")
        if let description = columns["description"], described.count == count,
            described.allSatisfy(MenuColumns.isSize)
        {
            row.set(description, to: nil)
            return described
        }
        if name.hasSuffix(")"), let start = name.lastIndex(of: "("), !name[..<start].contains("/"),
            case let bracketed = Self.parts(of: String(name[start...].dropFirst().dropLast())),
            bracketed.count == count
        {
            return bracketed
        }
        let names = (0..<count).map(PriceCell.unnamedSize)
        diagnostics.warn(Self.renaming(names, of: name), at: position)
        return names
    }

    static func renaming(_ sizes: [String], of dish: String) -> String {
        "the prices of \(dish.quoted) have no names, and are called \(sizes.joined(separator: ", ")). Rename them"
    }

    private static func parts(of text: String) -> [String] {
        text.split { "/|".contains($0) }.map(\.trimmed)
    }
}
