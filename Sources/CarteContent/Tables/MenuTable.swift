import CarteSite

/// Turns a table with an item a row into the tree that a JSON menu would give.
struct MenuTable {
    private struct Draft {
        let position: Position
        var members: [Value.Member]
        /// A size with no name is the item's plain price.
        var prices: [(size: String?, price: Value)] = []
        var hasSizeRows = false
        var isSoldOut = true
    }

    private static let copiedFields = "id name description image allergens diets taxes hours aliases".words
    private static let structuredFields = "options fixed without quantity".words

    let table: Table
    let columns: MenuColumns
    let diagnostics: Diagnostics
    /// Called for a row that can't be an item.
    let refuse: (String, Position) -> Void
    /// Called for a row that isn't meant as one.
    let skip: (String, Position) -> Void

    func categories(fallbackName: String) -> [Value] {
        var categories: [(name: String, position: Position, items: [Draft])] = []
        var positions: [String: Int] = [:]
        var itemPositions: [[String]: Int] = [:]
        let named = table.rows.compactMap { $0.text(columns["category"]) }
        // Merged cells name each category once, and leave the rows under it blank.
        let fillsDown = Set(named).count == named.count
        var (lastCategory, lastName) = (fallbackName, "")

        for row in table.rows {
            let own = row.text(columns["category"])
            let size = row.text(columns["size"])
            let goesOn = size != nil && row[columns["name"]] == nil
            lastCategory = own ?? (fillsDown || goesOn ? lastCategory : fallbackName)
            if own != nil, row.filledCount == 1 { continue }
            guard let name = row.text(columns["name"]) ?? (goesOn && !lastName.isEmpty ? lastName : nil) else {
                refuse("this row has no name. Add one, or remove the row", row.position)
                continue
            }
            lastName = name
            guard isItem(row, named: name) else { continue }

            let category = positions[Identifier.make(lastCategory)] ?? categories.count
            if category == categories.count {
                categories.append((lastCategory, row[columns["category"]]?.position ?? row.position, []))
            }
            positions[Identifier.make(lastCategory)] = category
            let key = [String(category), name]
            let twin =
                size == nil ? nil : itemPositions[key].flatMap { categories[category].items[$0].hasSizeRows ? $0 : nil }
            let index = twin ?? categories[category].items.count
            if twin == nil { categories[category].items.append(draft(row, named: name)) }
            itemPositions[key] = index
            add(row, size: size, to: &categories[category].items[index])
        }
        return categories.map { name, position, items in
            let members = [
                Value.Member("name", Value(.text(name), at: position)),
                Value.Member("items", Value(.list(items.map(value)), at: position)),
            ]
            return Value(.object(members), at: position)
        }
    }

    private func isItem(_ row: Table.Row, named name: String) -> Bool {
        let visibility = row[columns["visible"]]
        if let position = table.overflow(in: row) {
            refuse(Table.overflowMessage, position)
        } else if row[columns["hidden"]]?.asFlag == true || visibility?.asFlag == false
            || ["hidden", "unavailable", "private", "draft"].contains(visibility?.scalar?.keyForm)
        {
            skip("\(name.quoted) is marked as hidden", row.position)
        } else if row.position == table.rows.last?.position, row.filledCount <= 2,
            Self.sumWords.contains(ColumnNames.form(name))
        {
            skip("\(name.quoted) is taken for the sheet's sum, not an item", row.position)
        } else if prices(in: row).isEmpty {
            refuse("\(name.quoted) has no price. Add one, or remove the row", row.position)
        } else {
            return true
        }
        return false
    }

    private static let sumWords = Set("total totals grandtotal sum summe gesamt totale 合計 合计 總計 总计".words)

    private func prices(in row: Table.Row) -> [(size: String?, price: Value)] {
        columns.prices.compactMap { size, column in
            // A dash says that an item doesn't come in this size.
            row[column].flatMap {
                ["-", "–", "—", "n/a", "x", "/"].contains($0.scalar?.lowercased()) ? nil : (size, $0)
            }
        }
    }

    private func draft(_ row: Table.Row, named name: String) -> Draft {
        var members = Self.copiedFields.compactMap { key in row[columns[key]].map { Value.Member(key, $0) } }
        if row[columns["name"]] == nil { members.append(Value.Member("name", Value(.text(name), at: row.position))) }
        for key in Self.structuredFields {
            guard let cell = row[columns[key]] else { continue }
            let flow = cell.scalar.flatMap {
                $0.hasPrefix("{") || $0.hasPrefix("[") ? Source(bytes: Array($0.utf8), start: cell.position) : nil
            }
            members.append(Value.Member(key, flow.flatMap { YAMLParser.parse($0, diagnostics: diagnostics) } ?? cell))
        }
        return Draft(position: row.position, members: members)
    }

    private func add(_ row: Table.Row, size: String?, to draft: inout Draft) {
        draft.hasSizeRows = size != nil
        draft.prices += prices(in: row).map { column, price in
            let words = [size, column].compactMap { $0 }
            return (words.isEmpty ? nil : words.joined(separator: " "), price)
        }
        let marks = [(row[columns["soldOut"]], true), (row[columns["available"]], false)]
        for case (let mark?, _) in marks where mark.asFlag == nil {
            refuse("\((mark.scalar ?? "this").quoted) is neither yes nor no. Write one of them", mark.position)
        }
        draft.isSoldOut = draft.isSoldOut && marks.contains { $0?.asFlag == $1 }
    }

    private func value(_ draft: Draft) -> Value {
        let first = draft.prices[0]
        let sizes = draft.prices.map { Value.Member($0 ?? "Regular", $1) }
        // A lone size row is how tills list an item that has no sizes.
        let isPlain = sizes.count == 1 && (first.size == nil || draft.hasSizeRows)
        let price = Value.Member("price", isPlain ? first.price : Value(.object(sizes), at: first.price.position))
        let soldOut = draft.isSoldOut ? [Value.Member("soldOut", Value(.flag(true), at: draft.position))] : []
        return Value(.object(draft.members + [price] + soldOut), at: draft.position)
    }
}

extension Diagnostics {
    /// Reads a spreadsheet in `menu/`.
    func menuTable(_ source: Source, fallbackName: String) -> [Value]? {
        guard let table = attempt(at: source.start, { try CSVParser.table(source, isTitle: MenuColumns.isTitle) })
        else { return nil }
        let titles = table.header.titles
        let columns = attempt(at: table.header.position) {
            try MenuColumns(header: titles, given: []) { "Title the right one \($0.quoted)" }
        }
        guard let columns else { return nil }
        for column in columns.unused {
            let position = table.header[column]?.position ?? table.header.position
            if !ColumnNames.menu.knows(titles[column]),
                let meant = titles[column].nearest(in: FieldNames.item.keys + ["category"])
            {
                error("unknown column \(titles[column].quoted). Did you mean \(meant.quoted)?", at: position)
            } else {
                warn("the column \(titles[column].quoted) is not used", at: position)
            }
        }
        return MenuTable(
            table: table, columns: columns, diagnostics: self, refuse: { self.error($0, at: $1) },
            skip: { self.note($0 + ", and is left out", at: $1) }
        ).categories(fallbackName: fallbackName)
    }
}
