import CarteSite

/// Reads a purchase's line: one that records what was paid, or one that is priced from today's
/// menu.
struct LineReader {
    let reader: Reader
    let menu: MenuIndex
    let pricing: Pricing
    /// The shop's default taxes, for which a purchase with its own has its own defaults.
    let shopTaxes: [String]
    let isInShopCurrency: Bool
    private var diagnostics: Diagnostics { reader.diagnostics }

    func line(_ value: Value) -> Sale.Line? {
        guard let fields = reader.fields(value, LineKey.self) else { return nil }
        let quantity = reader.integer(
            fields[.quantity], in: -Limits.recordedQuantity...Limits.recordedQuantity)
        if let written = fields[.quantity] {
            if quantity == 0 {
                diagnostics.error("a quantity can't be zero. Remove the line", at: written.position)
            }
            if quantity ?? 0 == 0 { return nil }
        }
        let taxes = reader.taxIDs(fields[.taxes], in: pricing)
        let note = reader.text(fields[.note])
        var line =
            fields[.item].map { priced($0, fields, quantity: quantity ?? 1) }
            ?? recorded(fields, quantity: quantity ?? 1)
        if let taxes { line?.taxes = taxes }
        line?.note = note
        if let written = line, reader.translation.isInUse {
            line?.name = reader.translation.ifKnown(written.name)
            line?.details = written.details.map(reader.translation.ifKnown)
        }
        return line
    }

    private func recorded(_ fields: Fields<LineKey>, quantity: Int) -> Sale.Line? {
        if let choices = fields[.choices] {
            diagnostics.error(
                "'choices' go with 'item'. Beside a 'name', list them as 'details'",
                at: choices.position)
        }
        if fields[.price] != nil, let amount = fields[.amount] {
            diagnostics.error(
                "a line has 'price' for one unit or 'amount' for all. Give just one",
                at: amount.position)
        }
        let name = reader.name(in: fields)
        // A negative quantity makes a return of an amount too, whichever sign that was written
        // with.
        let amount =
            fields[.amount].map {
                reader.money($0, mayBeNegative: true).map { quantity < 0 ? min($0, -$0) : $0 }
            }
            ?? reader.money(reader.require(.price, in: fields, like: "3.50"), mayBeNegative: true)
            .map {
                $0 * quantity
            }
        guard let name, let amount else { return nil }
        var line = Sale.Line(
            name: name, quantity: quantity, amount: amount, taxes: pricing.defaultTaxes)
        line.details = fields[.details].map(reader.choiceNames) ?? []
        return line
    }

    private func priced(_ reference: Value, _ fields: Fields<LineKey>, quantity: Int) -> Sale.Line?
    {
        if let recorded = fields[.price] ?? fields[.amount] ?? fields[.name] ?? fields[.details] {
            diagnostics.error(
                "a line with 'item' takes its name and price from the menu. To record what was paid, "
                    + "give 'name' and 'price' without 'item'", at: recorded.position)
        }
        guard let product = product(reference) else { return nil }
        if !product.quantity.contains(abs(quantity)) {
            diagnostics.error(
                "\(product.name.quoted) is sold in quantities from \(product.quantity.lowerBound) to "
                    + "\(product.quantity.upperBound), not \(quantity). Change the quantity",
                at: fields[.quantity]?.position ?? fields.position)
        }
        let (wanted, positions) = wantedSelection(fields[.choices], of: product)
        let (selection, violations) = product.settle(wanted)
        var refusedGroups: Set<String> = []
        for violation in violations where refusedGroups.insert(violation.group).inserted {
            // Missing groups have no place of their own, and get one each so that all are reported.
            let position =
                positions[violation.group] ?? fields.position.advanced(by: refusedGroups.count - 1)
            diagnostics.error(product.explanation(of: violation), at: position)
        }
        guard violations.isEmpty, let price = product.linePrice(for: selection) else { return nil }

        let taxes = product.taxes == shopTaxes ? pricing.defaultTaxes : product.taxes
        if fields[.taxes] == nil,
            let lost = taxes.first(where: { id in !pricing.taxes.contains { $0.id == id } })
        {
            diagnostics.error(
                "\(product.name.quoted) bears the tax \(lost.quoted), which this purchase's own taxes lack. "
                    + "Give the line its 'taxes'", at: reference.position)
        }
        var line = Sale.Line(
            name: product.name, quantity: quantity, amount: price.amount(for: quantity),
            taxes: taxes)
        line.details = product.choices(in: selection).map(\.name)
        return line
    }

    private func product(_ reference: Value) -> Product? {
        let id = reader.text(reference) ?? ""
        guard let item = menu.item(id) else {
            if !menu.isIncomplete {
                diagnostics.error(
                    "the menu has no item \(id.quoted). "
                        + (id.nearest(in: menu.items.map(\.id)).map { "Did you mean \($0.quoted)?" }
                            ?? "For something off the menu, give 'name' and 'price' instead"),
                    at: reference.position)
            }
            return nil
        }
        guard isInShopCurrency else {
            diagnostics.error(
                "this purchase has its own currency, so the menu can't price it. Give 'name' and 'price' instead",
                at: reference.position)
            return nil
        }
        return menu.faulty.contains(item.id) ? nil : item.product
    }

    private func wantedSelection(_ value: Value?, of product: Product) -> (
        Selection, positions: [String: Position]
    ) {
        var wanted = Selection()
        var positions = [String: Position]()
        for entry in reader.entries(value, "choices by group, such as {\"size\": \"large\"}") {
            let group = product.groups.named(entry.key)
            let id = group?.id ?? entry.key
            let choices = group.map { $0.choices + $0.withheld } ?? []
            positions[id] = entry.position
            if case .flag(let isOn) = entry.value.kind, choices.count == 1 {
                wanted[id] = isOn ? [choices[0].id] : []
                continue
            }
            let ids = reader.choiceNames(entry.value).map { choices.named($0)?.id ?? $0 }
            if Set(ids).count < ids.count || wanted[id] != nil {
                diagnostics.error(
                    "a choice of \(id.quoted) is named twice. Name each once", at: entry.position)
            }
            wanted[id] = ids
        }
        return (wanted, positions)
    }
}
