import CarteSite

/// Reads an item's own price and deposit, and makes the group of sizes that its price names.
struct ItemPriceReader {
    let groupReader: GroupReader
    private var reader: Reader { groupReader.reader }
    private var diagnostics: Diagnostics { reader.diagnostics }

    func price(
        in fields: Fields<ItemKey>, of product: inout Product, groups: inout [GroupDraft],
        noting references: inout [Reference]
    ) -> PriceTable? {
        guard var value = fields[.price] else {
            let name = product.name.isEmpty ? nil : product.name
            if !fields.hasSlip {
                diagnostics.error(
                    "\(name?.quoted ?? "this item") has no price. Add one: after a spaced dash in a heading "
                        + "('## Tea — 3.50'), or as \"price\": 3.50", at: fields.position)
            }
            return nil
        }
        if case .text(let text) = value.kind, !PriceParser.isPrice(text) {
            product.isMarketPrice = PriceWords.meansMarketPrice(text)
            product.isOnRequest = PriceWords.meansOnRequest(text)
            if product.isMarketPrice { return PriceTable(.zero) }
            if let (amount, connector, unit) = PriceWords.splitOffUnit(text) {
                product.unitParts = [connector == "/" ? ("/ ", unit) : ("", connector + " " + unit)]
                value = Value(.text(amount), at: value.position)
            }
        }
        guard let sizes = diagnostics.attempt(at: value.position, { try Self.sizes(in: value) })
        else { return nil }
        readSize(fields[.size], into: &product, hasSeveralSizes: sizes != nil)
        guard let sizes else {
            return groupReader.priceTable(value, mayBeNegative: false, noting: &references)
        }

        var group = OptionGroup(id: OptionGroup.sizeID, name: "")
        var ids: Set<String> = []
        var rows: [PriceTable.Row] = []
        for size in sizes {
            var choice = Choice(id: Identifier.make(size.key), name: size.key.trimmed)
            choice.isDefault = sizes.count == 1
            groupReader.add(choice, to: &group, taking: &ids, at: size.position)
            let when = Condition([Condition.Clause(group: group.id, choices: [choice.id])])
            rows.append(PriceTable.Row(when: when, price: reader.money(size.value) ?? .zero))
        }
        groups.insert(GroupDraft(group: group, position: value.position), at: 0)
        if rows.count > 1, rows.contains(where: { $0.price > .zero }) {
            for (size, row) in zip(sizes, rows) { warnOfSuspectPrice(of: size, amount: row.price) }
        }
        return PriceTable(rows: rows)
    }

    /// Warns about a size's price that looks like a surcharge, or like a zero for "no such size".
    private func warnOfSuspectPrice(of size: Value.Member, amount: Money) {
        guard let text = size.value.scalar?.trimmed else { return }
        if text.first.map("+＋".contains) == true {
            diagnostics.doubt(
                "\(text.quoted) looks like a surcharge. Write the whole price of \(size.key.quoted)",
                at: size.value.position)
        } else if amount == .zero, text.contains("0") {
            diagnostics.caution(
                "the size \(size.key.quoted) is sold for nothing. If there is no such size, leave its price out",
                at: size.value.position)
        }
    }

    /// Reads a deposit: one amount, or amounts by size. Nil if there is no deposit.
    func deposit(_ value: Value?, among groups: [GroupDraft]) -> PriceTable? {
        guard value?.members != nil else {
            return reader.money(value).flatMap { $0 == .zero ? nil : PriceTable($0) }
        }
        let rows = reader.bySize(value, among: groups.map(\.group)).compactMap { size, amount in
            let when = Condition([Condition.Clause(group: OptionGroup.sizeID, choices: [size.id])])
            return reader.money(amount).map { PriceTable.Row(when: when, price: $0) }
        }
        return rows.allSatisfy { $0.price == .zero } ? nil : PriceTable(rows: rows)
    }

    /// Reads the size of a dish that has only one, which is shown beside the price like a unit.
    private func readSize(_ value: Value?, into product: inout Product, hasSeveralSizes: Bool) {
        guard let value, let size = diagnostics.leniently({ reader.text(value) })?.oneLine else {
            return
        }
        guard !hasSeveralSizes else {
            return diagnostics.warn(
                "'size' is ignored, since the price names the sizes. Remove it", at: value.position)
        }
        product.unitParts.append((product.unitParts.isEmpty ? "/ " : ", ", size))
    }

    static func sizes(in price: Value) throws(Fault) -> [Value.Member]? {
        if case .text(let text) = price.kind, !PriceParser.isPrice(text) {
            return try PriceParser.sizes(in: text)?.map {
                Value.Member($0, Value(.text($1), at: price.position))
            }
        }
        guard let sizes = price.members else { return nil }
        guard (1...Limits.choices).contains(sizes.count),
            sizes.allSatisfy({ !$0.key.trimmed.isEmpty })
        else {
            throw Fault(
                "a price by size needs from 1 to \(Limits.choices) sizes, each with a name. Write "
                    + "it like {\"Small\": 7.5, \"Large\": 10.5}")
        }
        return sizes
    }
}

extension Reader {
    /// The values of an object such as `{"Small": 0.15, "Large": 0.25}`, each with its size.
    func bySize(_ value: Value?, among groups: [OptionGroup]) -> [(size: Choice, value: Value)] {
        let group = groups.first { $0.id == OptionGroup.sizeID }
        let sizes = NameIndex(group?.everyChoice ?? [])
        return entries(value, "values by size").compactMap { entry in
            if let size = sizes[entry.key.trimmed] { return (size, entry.value) }
            diagnostics.error(
                "this item has no size \(entry.key.quoted). "
                    + entry.key.suggestion(from: sizes.elements.map(\.name)), at: entry.position)
            return nil
        }
    }
}
