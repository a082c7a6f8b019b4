/// Makes one item of its rows.
extension MenuTable {
    struct Draft {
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

    func draft(_ row: Table.Row, named name: String) -> Draft {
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

    func add(_ row: Table.Row, size: String?, to draft: inout Draft) {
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
        let unread = mentioned(in: columns.unused, byTitle: true)
            .union(mentioned(in: columns.untitled, byTitle: false))
        return !unread.isEmpty
            && !unread.isSubset(
                of: mentioned(in: Self.allergenFields.compactMap { columns[$0] }, byTitle: false))
    }

    func value(_ draft: Draft) -> Value {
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
