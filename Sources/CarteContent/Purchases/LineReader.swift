import CarteSite

/// Reads a purchase's line: one that records what was paid, or one that is priced from today's
/// menu.
struct LineReader {
    let reader: Reader
    let menu: MenuIndex
    let pricing: Pricing
    /// The default taxes of `pricing`, in one list that all the lines share.
    let defaultTaxes: [String]
    /// The shop's default taxes. An item that has exactly these gets `defaultTaxes` instead, which
    /// differ if the purchase has its own taxes.
    let shopTaxes: [String]
    let isInShopCurrency: Bool
    /// The purchase's way of ordering. Nil if it names none.
    let mode: OrderMode?
    private var diagnostics: Diagnostics { reader.diagnostics }

    /// - Parameter dishes: The line's dish is appended to this if the menu priced the line.
    func line(_ value: Value, noting dishes: inout [OrderedDish]) -> Sale.Line? {
        guard let fields = reader.fields(value, LineKey.self) else { return nil }
        let isRecorded = fields[.item] == nil || fields[.price] != nil || fields[.amount] != nil
        let mayBeFraction = isRecorded && fields[.quantity]?.scalar?.allBytes(\.isDigit) == false
        let weight = mayBeFraction ? fields[.quantity].flatMap(Self.thousandths) : nil
        if mayBeFraction, let written = fields[.quantity], Self.isTooFine(written) {
            diagnostics.error(
                "a quantity may have three decimals at most. Round it", at: written.position)
            return nil
        }
        let quantity =
            weight?.signum()
            ?? reader.integer(
                fields[.quantity], in: -Limits.recordedQuantity...Limits.recordedQuantity)
        if let written = fields[.quantity] {
            if quantity == 0 {
                diagnostics.error("a quantity can't be zero. Remove the line", at: written.position)
            }
            if quantity == nil || quantity == 0 { return nil }
        }
        let taxes = reader.taxIDs(fields[.taxes], in: pricing)
        func completed(_ line: consuming Sale.Line) -> Sale.Line {
            line.taxes = taxes ?? line.taxes
            line.note = reader.text(fields[.note])
            return line
        }
        if isRecorded {
            return recorded(fields, quantity: quantity ?? 1, weight: weight).map { completed($0) }
        }
        guard let item = fields[.item], var dish = priced(item, fields, quantity: quantity ?? 1)
        else { return nil }
        dish.line = completed(dish.line)
        dishes.append(dish)
        return dish.line
    }

    private static func isTooFine(_ quantity: Value) -> Bool {
        do {
            _ = try quantity.scalar.flatMap(ExactNumber.init)?.scaled(places: 3, limit: .max)
            return false
        } catch {
            return error == .tooFine
        }
    }

    /// The quantity in thousandths. Nil unless it has from one to three decimals.
    private static func thousandths(in quantity: Value) -> Int? {
        let number = quantity.scalar.flatMap(ExactNumber.init)
        let thousandths = try? number?.scaled(places: 3, limit: Limits.recordedQuantity * 1000)
        return thousandths.flatMap { $0.isMultiple(of: 1000) ? nil : $0 }
    }

    /// - Parameter weight: The quantity in thousandths, where it isn't whole.
    private func recorded(_ fields: Fields<LineKey>, quantity: Int, weight: Int?) -> Sale.Line? {
        if let choices = fields[.choices] {
            diagnostics.error(
                "a line with its own price can't have 'choices'. List them as 'details', or give "
                    + "an 'item' and no price",
                at: choices.position)
        }
        if fields[.price] != nil, let amount = fields[.amount] {
            diagnostics.error(
                "a line has 'price' for one unit or 'amount' for all. Give just one",
                at: amount.position)
        }
        let id = reader.text(fields[.item])
        let item = id.flatMap(menu.item)
        let name =
            fields[.name] == nil && id != nil
            ? item?.product.soldName ?? id : reader.name(in: fields)
        // A negative quantity makes the line a return, whichever sign its `amount` has.
        let amount =
            fields[.amount].map {
                reader.money($0, mayBeNegative: true).map { quantity < 0 ? min($0, -$0) : $0 }
            }
            ?? reader.money(reader.require(.price, in: fields, like: "3.50"), mayBeNegative: true)
            .map {
                price in
                weight.map { pricing.rounding.amount(of: price, thousandths: $0) } ?? price
                    * quantity
            }
        guard let name, let amount else { return nil }
        if amount > .zero, quantity < 0, let price = fields[.price] {
            diagnostics.caution(
                "a price and a quantity that are both below zero count as a sale. "
                    + "For a return, put the minus on just one of them", at: price.position)
        }
        var line = Sale.Line(
            name: name, quantity: quantity, amount: amount, taxes: defaultTaxes)
        line.details = fields[.details].map(reader.choiceNames) ?? []
        line.item = id
        line.measure = weight?.shortDecimalString(places: 3)
        if let item, item.product.taxes != shopTaxes { line.taxes = item.product.taxes }
        return line
    }

    private func priced(_ reference: Value, _ fields: Fields<LineKey>, quantity: Int)
        -> OrderedDish?
    {
        if let recorded = fields[.name] ?? fields[.details] {
            diagnostics.error(
                "a line with 'item' and no price takes its name from the menu. To record what was paid, give 'price'",
                at: recorded.position)
        }
        guard let product = product(reference)?.variant(for: mode ?? .pickup) else { return nil }
        guard !product.isMarketPrice else {
            diagnostics.error(
                "\(product.name.quoted) is sold \(product.isOnRequest ? "at a price on request" : "at the market price"). Give the line its 'price'",
                at: reference.position)
            return nil
        }
        if let mode, !product.isOffered(in: mode) {
            diagnostics.error(
                "\(product.name.quoted) is not offered for \(mode.rawValue). Change 'mode', or give the line its 'price'",
                at: reference.position)
        }
        if !product.isSold(inQuantity: abs(quantity)) {
            let step = product.quantityStep
            let kind = step == 1 ? "quantities" : "multiples of \(step)"
            diagnostics.error(
                "\(product.name.quoted) is sold in \(kind) from \(product.quantity.lowerBound) to "
                    + "\(product.quantity.upperBound), not \(quantity). Change the quantity",
                at: fields[.quantity]?.position ?? fields.position)
        }
        let (wanted, positions) = wantedSelection(fields[.choices], of: product)
        let (selection, found) = product.settle(wanted)
        // A purchase is published, so it needn't keep what the customer typed.
        let typed = product.groups.filter { $0.textLimit != nil }.map {
            Violation.tooFew(group: $0.id)
        }
        let violations = found.filter { !typed.contains($0) }
        var refusedGroups: Set<String> = []
        for violation in violations where refusedGroups.insert(violation.group).inserted {
            // Diagnostics at one position are merged, so each missing group gets its own position.
            let position =
                positions[violation.group] ?? fields.position.advanced(by: refusedGroups.count - 1)
            diagnostics.error(product.explanation(of: violation), at: position)
        }
        guard violations.isEmpty, let price = product.linePrice(for: selection) else { return nil }

        let taxes = product.taxes == shopTaxes ? defaultTaxes : product.taxes
        if fields[.taxes] == nil,
            let lost = taxes.first(where: { id in !pricing.taxes.contains { $0.id == id } })
        {
            diagnostics.error(
                "\(product.name.quoted) has the tax \(lost.quoted), which is not among this "
                    + "purchase's own taxes. "
                    + "Give the line its 'taxes'", at: reference.position)
        }
        var dish = OrderedDish(product, selection: selection, price: price, quantity: quantity)
        dish.line.taxes = taxes
        return dish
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
            let choices = group?.everyChoice ?? []
            positions[id] = entry.position
            if case .flag(let isOn) = entry.value.kind, choices.count == 1 {
                wanted[id] = isOn ? [choices[0].id] : []
                continue
            }
            if let counts = entry.value.members {
                wanted[id] = counts.flatMap { count in
                    let times = reader.integer(count.value, in: 0...Limits.repeats.upperBound) ?? 0
                    return repeatElement(choices.named(count.key)?.id ?? count.key, count: times)
                }
                continue
            }
            let mayRepeat = choices.contains { $0.mostTimes > 1 }
            let ids = reader.choiceNames(entry.value).map { choices.named($0)?.id ?? $0 }
            if (!mayRepeat && Set(ids).count < ids.count) || wanted[id] != nil {
                diagnostics.error(
                    "a choice of \(id.quoted) is named twice. Name each once", at: entry.position)
            }
            wanted[id] = ids
        }
        return (wanted, positions)
    }
}
