import CarteSite

/// Turns a table with an item a row into the tree that a JSON menu would give.
package struct MenuTable {
    private struct Draft {
        let name: String
        let position: Position
        var members: [Value.Member]
        /// A size with no name is the item's plain price.
        var prices: [(size: String?, price: Value, isSoldOut: Bool)] = []
        /// From all of its rows.
        var allergens: [String: [Value]] = [:]
        /// Whether some row may have allergens beside those.
        var leavesDoubt = false
        var hasSizeRows = false
    }

    private static let allergenFields = ["allergens", "mayContain"]
    /// These come from all of an item's rows, and any other from its first.
    private static let gatheredKeys: [ItemKey] = [
        .price, .allergens, .mayContain, .soldOut, .available, .hidden, .visible,
    ]
    /// In these, brackets are just text.
    private static let textKeys: [ItemKey] = [.id, .name, .description, .image, .number]

    package let table: Table
    package let columns: MenuColumns
    package let diagnostics: Diagnostics
    /// Called for a row that can't be an item, with its name if it has one.
    package let refuse: (_ message: String, Position, _ name: String?) -> Void
    /// Called for a row that isn't meant as one.
    package let skip: (String, Position) -> Void

    /// A column of ticks says "no" by leaving the cell blank, as Airtable does.
    private let availabilityIsTicked: Bool
    private let tickedVisibility: [Int]

    package init(
        table: Table, columns: MenuColumns, diagnostics: Diagnostics,
        refuse: @escaping (String, Position, String?) -> Void,
        skip: @escaping (String, Position) -> Void
    ) {
        self.table = table
        self.columns = columns
        self.diagnostics = diagnostics
        self.refuse = refuse
        self.skip = skip
        availabilityIsTicked =
            Set(table.rows.compactMap { $0[columns["available"]].map(\.asFlag) }) == [true]
        tickedVisibility = columns.sale.showing.filter {
            table.export == .airtable && Set(table.cells(in: $0).map(\.asFlag)) == [true]
        }
    }

    package func categories(fallbackName: String) -> [Value] {
        var categories: [(name: String, position: Position, items: [Draft])] = []
        var positions: [String: Int] = [:]
        var itemPositions: [[String]: Int] = [:]
        // Items with a size that can't be read, by category and name.
        // The other sizes would misstate them.
        var spoiled: Set<[String]> = []
        let named = table.rows.compactMap { $0.text(columns["category"]) }
        // Merged cells name each category once, and leave the rows under it blank.
        let fillsDown = table.fillsDown && Set(named).count == named.count
        var lastCategory = fallbackName
        var lastName = ""
        var sections: [String: Value] = [:]

        for row in table.rows {
            if row.position == table.rows.last?.position,
                Self.isSumWord(row.titles.first { !$0.isEmpty } ?? "")
            {
                skip("this row is taken for the sheet's sum", row.position)
                continue
            }
            let own = row.text(columns["category"])
            let size = row.text(columns["size"])
            let goesOn = size != nil && row[columns["name"]] == nil
            lastCategory = own ?? (fillsDown || goesOn ? lastCategory : fallbackName)
            if let section = row[columns["section"]] {
                sections[Identifier.make(lastCategory)] = section
            }
            if own != nil, row.filledCount == 1 { continue }
            guard
                let name = row.text(columns["name"])
                    ?? (goesOn && !lastName.isEmpty ? lastName : nil)
            else {
                refuse("this row has no name. Add one, or remove the row", row.position, nil)
                continue
            }
            lastName = name
            guard !isLeftOut(row, named: name) else { continue }
            if let (message, position) = fault(in: row, named: name) {
                refuse(
                    message
                        + (size == nil
                            ? "" : ". Until then, \(name.quoted) is left out in every size"),
                    position,
                    name)
                if size != nil { spoiled.insert([Identifier.make(lastCategory), name]) }
                continue
            }

            let category = positions[Identifier.make(lastCategory)] ?? categories.count
            if category == categories.count {
                categories.append(
                    (lastCategory, row[columns["category"]]?.position ?? row.position, []))
            }
            positions[Identifier.make(lastCategory)] = category
            let key = [String(category), name]
            let twin =
                size == nil
                ? nil
                : itemPositions[key].flatMap {
                    categories[category].items[$0].hasSizeRows ? $0 : nil
                }
            let index = twin ?? categories[category].items.count
            if twin == nil { categories[category].items.append(draft(row, named: name)) }
            itemPositions[key] = index
            add(row, size: size, to: &categories[category].items[index])
        }
        return categories.map { name, position, drafts in
            let id = Identifier.make(name)
            let items = drafts.filter { !$0.hasSizeRows || !spoiled.contains([id, $0.name]) }
            let members = [
                Value.Member("name", Value(.text(name), at: position)),
                Value.Member("items", Value(.list(items.map(value)), at: position)),
            ]
            let section = sections[id].map { [Value.Member("section", $0)] } ?? []
            return Value(.object(members + section), at: position)
        }
    }

    private func isLeftOut(_ row: Table.Row, named name: String) -> Bool {
        let isHidden = columns.sale.hides(row) || tickedVisibility.contains { row[$0] == nil }
        guard isHidden, table.overflow(in: row) == nil else { return false }
        skip("\(name.quoted) is marked as hidden", row.position)
        return true
    }

    private func fault(in row: Table.Row, named name: String) -> (
        message: String, position: Position
    )? {
        if let position = table.overflow(in: row) ?? strayCents(in: row) {
            return (Table.overflowMessage, position)
        }
        if Self.isSpreadsheetError(name) {
            return (
                "\(name.quoted) is a formula's error, and no name. Mend the formula", row.position
            )
        }
        if isSoldOut(row) == nil {
            return (
                "whether \(name.quoted) is sold out is neither yes nor no. Write one of them",
                row.position
            )
        }
        let hasUnit = prices(in: row).allSatisfy { PriceWords.splitOffUnit($1.scalar ?? "") != nil }
        if columns.sale.isWeighed(row), !hasUnit {
            return (
                "\(name.quoted) is sold by weight. Give its price a unit, like 2.40 / 100 g",
                row.position
            )
        }
        return prices(in: row).isEmpty
            ? ("\(name.quoted) has no price. Add one, or remove the row", row.position) : nil
    }

    /// Nil when the row's mark can't be read.
    private func isSoldOut(_ row: Table.Row) -> Bool? {
        if columns.sale.saysSoldOut(row) { return true }
        if let mark = row[columns["soldOut"]], mark.asFlag != false { return mark.asFlag }
        guard let mark = row[columns["available"]] else { return availabilityIsTicked }
        return mark.asFlag.map(!)
    }

    /// `4,50` without quotes leaves 4 as the price, and 50 in a column where no number belongs.
    private func strayCents(in row: Table.Row) -> Position? {
        guard let next = columns.prices.last.map({ $0.column + 1 }),
            row.text(next - 1)?.allSatisfy(\.isNumber) == true,
            table.header[next] == nil
                || ["description", "category", "allergens", "image"].contains(where: {
                    columns[$0] == next
                }),
            case .text(let cents) = row[next]?.kind, cents.count <= 2, cents.allSatisfy(\.isNumber)
        else { return nil }
        return row[next]?.position
    }

    private static func isSpreadsheetError(_ text: String) -> Bool {
        let isShouted = text.hasPrefix("#") && text == text.uppercased()
        return ["#N/A", "Loading...", "Loading…"].contains(text)
            || (isShouted && (text.hasSuffix("!") || text.hasSuffix("?")))
    }

    package static func isSumWord(_ text: String) -> Bool {
        sumWords.contains(ColumnNames.form(text))
    }

    private static let sumWords = Set(
        "total totals grandtotal sum summe gesamt totale 合計 合计 總計 总计".words)

    private func prices(in row: Table.Row) -> [(size: String?, price: Value)] {
        columns.prices.compactMap { size, column in
            // A dash says that an item doesn't come in this size.
            row[column].flatMap {
                ["-", "–", "—", "n/a", "x", "/"].contains($0.scalar?.lowercased())
                    ? nil : (size, $0)
            }
        }
    }

    private func draft(_ row: Table.Row, named name: String) -> Draft {
        var members: [Value.Member] = []
        if row[columns["name"]] == nil {
            members.append(Value.Member("name", Value(.text(name), at: row.position)))
        }
        for key in ItemKey.allCases {
            guard let cell = row[columns[key.rawValue]], !Self.gatheredKeys.contains(key) else {
                continue
            }
            var value = cell
            if let text = cell.scalar, text.hasPrefix("{") || text.hasPrefix("["),
                !Self.textKeys.contains(key)
            {
                let source = Source(bytes: Array(text.utf8), start: cell.position)
                value = YAMLParser.parse(source, diagnostics: diagnostics) ?? cell
            }
            members.append(Value.Member(key.rawValue, value))
        }
        return Draft(name: name, position: row.position, members: members)
    }

    private func add(_ row: Table.Row, size: String?, to draft: inout Draft) {
        draft.hasSizeRows = size != nil
        draft.prices += prices(in: row).map { column, price in
            let words = [size, column].compactMap { $0 }
            return (
                words.isEmpty ? nil : words.joined(separator: " "), price, isSoldOut(row) == true
            )
        }
        for key in Self.allergenFields {
            guard let cell = row[columns[key]] else { continue }
            draft.allergens[key, default: []] += cell.elements ?? [cell]
        }
        let isUndeclared = row[columns["allergens"]] == nil && row[columns["name"]] != nil
        if isUndeclared || mentionsOtherAllergens(row) { draft.leavesDoubt = true }
    }

    /// Whether a column that isn't read names an allergen that the row's own cells don't.
    private func mentionsOtherAllergens(_ row: Table.Row) -> Bool {
        func mentioned(in columns: [Int], byTitle: Bool) -> Set<String> {
            let ids = columns.prefix(row.cells.count).flatMap { column in
                row[column].map {
                    AllergenWords.mentioned(
                        key: byTitle ? table.header.text(column) ?? "" : "", value: $0)
                } ?? []
            }
            return Set(ids)
        }
        let unread = mentioned(in: columns.unused, byTitle: true).union(
            mentioned(in: columns.untitled, byTitle: false))
        return !unread.isEmpty
            && !unread.isSubset(
                of: mentioned(in: Self.allergenFields.compactMap { columns[$0] }, byTitle: false))
    }

    private func value(_ draft: Draft) -> Value {
        let isSoldOut = draft.prices.allSatisfy(\.isSoldOut)
        let offered = draft.prices.filter { isSoldOut || !$0.isSoldOut }
        let first = offered[0]
        let sizes = offered.map { Value.Member($0.size ?? "Regular", $0.price) }
        // A lone size row is how tills list an item that has no sizes.
        let isPlain = draft.prices.count == 1 && (first.size == nil || draft.hasSizeRows)
        let price = Value.Member(
            "price", isPlain ? first.price : Value(.object(sizes), at: first.price.position))
        let allergens = Self.allergenFields.compactMap { key -> Value.Member? in
            var seen: Set<String?> = []
            var cells = (draft.allergens[key] ?? []).filter { seen.insert($0.scalar).inserted }
            if key == "allergens", draft.leavesDoubt, !cells.isEmpty {
                cells.append(Value(.text("unknown"), at: draft.position))
            }
            return cells.first.map { Value.Member(key, Value(.list(cells), at: $0.position)) }
        }
        let soldOut =
            isSoldOut ? [Value.Member("soldOut", Value(.flag(true), at: draft.position))] : []
        return Value(.object(draft.members + [price] + allergens + soldOut), at: draft.position)
    }
}
