/// Makes one menu item from its row, or from a row for each of its sizes.
extension MenuTable {
    struct Draft {
        let name: String
        let firstRow: Table.Row
        var members: [Value.Member] = []
        var prices: [SizePrice] = []
        /// The allergens and additives of all its rows, by key.
        var lists: [ItemKey: [Value]] = [:]
        /// Whether some row may have allergens that `lists` lacks.
        var leavesDoubt = false
        /// Whether something that limits its sale can't be read, so that it can't be ordered.
        var areTermsInDoubt = false
        var hasSizeRows = false
        var isHidden = false

        var position: Position { firstRow.position }
    }

    struct SizePrice {
        /// The size's name, or nil for the item's plain price.
        let size: String?
        let price: Value
        let isSoldOut: Bool
        /// The row's cells for the keys that may differ by size.
        let cells: [ItemKey: Value]
    }

    private static let listKeys: [ItemKey] = [.allergens, .mayContain, .additives]
    private static let keysBySize: [ItemKey] = [.deposit, .calories]
    /// The keys for which an item has one value, however many rows it has.
    private static let singleKeys = ItemKey.allCases.filter {
        !(listKeys + keysBySize + [.price, .size, .soldOut, .available, .hidden, .visible])
            .contains($0)
    }
    /// The keys for the terms of sale. All sizes of an item must agree on them, since an item has
    /// only one set of terms.
    private static let termKeys: [ItemKey] = [
        .leadMinutes, .hours, .modes, .taxes, .quantity, .options, .fixed, .without, .station,
    ]
    /// What tills call the one size of an item that has no sizes.
    private static let plainSizes = Set(
        "regular default defaulttitle standard normal onesize each none na".words + [""])

    func draft(_ row: Table.Row, named name: String) -> Draft {
        var draft = Draft(name: name, firstRow: row)
        if row[columns["name"]] == nil {
            draft.members.append(Value.Member("name", Value(.text(name), at: row.position)))
        }
        for key in Self.singleKeys {
            guard let cell = cell(for: key, in: row) else { continue }
            draft.members.append(Value.Member(key.rawValue, cell))
        }
        return draft
    }

    func add(_ row: Table.Row, size: String?, to draft: inout Draft) {
        if row.position != draft.position { compare(row, withFirstRowOf: &draft) }
        draft.hasSizeRows = size != nil
        var cells: [ItemKey: Value] = [:]
        for key in Self.keysBySize { cells[key] = cell(for: key, in: row) }
        // A row without a name continues the item's first row, and so has the same deposit.
        if row[columns["name"]] == nil, cells[.deposit] == nil {
            cells[.deposit] = draft.prices.first?.cells[.deposit]
        }
        draft.prices += prices(in: row).map { column, price in
            let words = [size, column].compactMap { $0 }
            return SizePrice(
                size: words.isEmpty ? nil : words.joined(separator: " "),
                price: diagnostics.value(ofCell: price, for: "price"),
                isSoldOut: isSoldOut(row) == true || reportUnknownStatus(in: row), cells: cells)
        }
        for key in Self.listKeys {
            guard
                let cell = key == .additives ? cell(for: key, in: row) : row[columns[key.rawValue]]
            else { continue }
            let entries =
                key == .additives ? cell.scalar?.commaSeparated.compactMap(cell.with) : nil
            draft.lists[key, default: []] += entries ?? cell.elements ?? [cell]
        }
        let isUndeclared = row[columns["allergens"]] == nil && row[columns["name"]] != nil
        if isUndeclared || mentionsOtherAllergens(row) { draft.leavesDoubt = true }
        if columns.misspeltTermColumns.contains(where: { row[$0] != nil }) {
            draft.areTermsInDoubt = true
        }
    }

    private func cell(for key: ItemKey, in row: Table.Row) -> Value? {
        guard let cell = row[columns[key.rawValue]] else { return nil }
        if let unit = columns.units[key], let text = cell.scalar, text.last?.isNumber == true {
            let cents = key == .deposit ? Int(text)?.decimalString(places: 2) : nil
            return cell.with(text: cents ?? (key == .deposit ? text : text + " " + unit))
        }
        return diagnostics.value(ofCell: cell, for: key.rawValue)
    }

    /// Reports each cell in the row of a further size that differs from the item's first row.
    private func compare(_ row: Table.Row, withFirstRowOf draft: inout Draft) {
        // Tills give each size an id of its own.
        for key in Self.singleKeys where key != .id && key != .name {
            let column = columns[key.rawValue]
            guard let cell = row[column], cell.scalar != draft.firstRow.text(column) else {
                continue
            }
            let title = table.header.text(column) ?? key.rawValue
            let effect: String
            if Self.termKeys.contains(key) {
                draft.areTermsInDoubt = true
                effect = "it is shown as sold out"
            } else if key == .diets {
                draft.members.removeAll { $0.key == key.rawValue }
                effect = "it is shown with no diet"
            } else {
                effect = "only its first row counts"
            }
            diagnostics.caution(
                "the sizes of \(draft.name.quoted) differ under \(title.quoted), so \(effect). "
                    + "Write the same in each row, or give this size a name of its own",
                at: cell.position)
        }
    }

    /// - Returns: Whether the row has a word for its status that isn't understood.
    private func reportUnknownStatus(in row: Table.Row) -> Bool {
        guard let cell = columns.sale.unknownStatus(in: row) else { return false }
        diagnostics.caution(
            "\((cell.scalar ?? "").quoted) doesn't say whether this is for sale, so it counts as sold out. "
                + "Write yes or no, or a status such as 'active' or 'draft'", at: cell.position)
        return true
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
        let declaring = ["allergens", "mayContain"].compactMap { columns[$0] }
        return !unread.isEmpty && !unread.isSubset(of: mentioned(in: declaring, byTitle: false))
    }

    func value(_ draft: Draft) -> Value {
        let isSoldOut = draft.prices.allSatisfy(\.isSoldOut)
        let offered = draft.prices.filter { isSoldOut || !$0.isSoldOut }
        var members = draft.members + priceMembers(of: draft, offered: offered)
        members += Self.listKeys.compactMap { key -> Value.Member? in
            var seen: Set<String?> = []
            var cells = (draft.lists[key] ?? []).filter { seen.insert($0.scalar).inserted }
            if key == .allergens, draft.leavesDoubt, !cells.isEmpty {
                cells.append(Value(.text("unknown"), at: draft.position))
            }
            return cells.first.map {
                Value.Member(key.rawValue, Value(.list(cells), at: $0.position))
            }
        }
        if draft.isHidden {
            members.append(Value.Member("hidden", Value(.flag(true), at: draft.position)))
        } else if isSoldOut || draft.areTermsInDoubt || table.isWithheld {
            members.append(Value.Member("soldOut", Value(.flag(true), at: draft.position)))
        }
        return Value(.object(members), at: draft.position)
    }

    /// The item's price, and the other fields that can differ by size.
    private func priceMembers(of draft: Draft, offered: [SizePrice]) -> [Value.Member] {
        func bySize(_ cell: (SizePrice) -> Value?) -> Value {
            let sizes = offered.compactMap { size in
                cell(size).map { Value.Member(size.size ?? "Regular", $0) }
            }
            return Value(.object(sizes), at: sizes.first?.position ?? draft.position)
        }
        guard let first = offered.first else { return [] }
        let isPlain = draft.prices.count == 1 && (first.size == nil || draft.hasSizeRows)
        var members = [Value.Member("price", isPlain ? first.price : bySize(\.price))]
        if isPlain, let size = first.size, size != draft.name,
            !Self.plainSizes.contains(ColumnNames.form(size)),
            let amount = first.price.scalar, (try? PriceParser.sizes(in: amount)) == nil
        {
            members.append(Value.Member("size", Value(.text(size), at: draft.position)))
        }
        for key in Self.keysBySize {
            let areAlike = Set(offered.map { $0.cells[key]?.scalar }).count == 1
            guard let value = areAlike ? first.cells[key] : bySize({ $0.cells[key] }) else {
                continue
            }
            members.append(Value.Member(key.rawValue, value))
        }
        return members
    }
}
