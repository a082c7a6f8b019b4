/// What a menu says about a dish besides its name and price. A note is nil when there is nothing to
/// say.
extension Shop {
    /// The item's deposit, such as "+ $0.25 deposit". Show it beside the price, never added to it.
    public func depositNote(for item: Item) -> String? {
        guard let deposit = item.product.deposit else { return nil }
        let amounts =
            deposit.flat.map(format)
            ?? item.sizes.map { size in
                let amount = deposit.price(for: [OptionGroup.sizeID: [size.id]]) ?? .zero
                return "\(format(amount)) (\(size.name))"
            }.joined(separator: " / ")
        return say(Phrase("+ {amount} deposit", ["amount": amounts]))
    }

    /// The item's price for a list that prices the choices separately. It says "from" only when the
    /// chosen dishes make the price.
    public func plainPriceLabel(of item: Item) -> String {
        priceLabel(
            of: item.product, lowest: item.price, varies: item.isPricedByDishes && item.priceVaries)
    }

    /// The additives in words, such as "Additives: with preservative".
    public func additiveNote(for additives: [Additive]) -> String? {
        guard !additives.isEmpty else { return nil }
        let names = additives.map(\.name).joined(separator: language.comma)
        return say(Phrase("Additives: {additives}", ["additives": names]))
    }

    /// The item's badges, how hot it is, and its calories.
    public func tags(of item: Item) -> [String] {
        let heat = [Phrase("Mildly spicy"), Phrase("Spicy"), Phrase("Very spicy")]
        let spice = item.spice > 0 ? say(heat[item.spice - 1]) : nil
        func energy(_ calories: Int) -> String {
            say(Phrase("{count} kcal", ["count": String(calories)]))
        }
        let bySize = item.sizes.compactMap { size in
            item.caloriesBySize[size.id].map { size.name + " " + energy($0) }
        }
        return item.badges + [spice, item.calories.map(energy)].compactMap { $0 } + bySize
    }

    /// The limits on ordering the item, in words: its ways of ordering, the notice that it needs,
    /// and the multiples that it is sold in.
    public func orderingNote(for item: Item) -> String? {
        let product = item.product
        let step = String(product.quantityStep)
        let notes = [
            product.modes.map(onlyFor), notice(of: product.timing.leadMinutes),
            product.quantityStep == 1 ? nil : say(Phrase("In multiples of {step}", ["step": step])),
        ]
        let said = notes.compactMap { $0 }
        return said.isEmpty ? nil : said.joined(separator: " · ")
    }

    /// The item's price in each way of ordering that has a different one, such as
    /// "At a table $4.20".
    public func modePrices(of item: Item) -> [String] {
        OrderMode.allCases.compactMap { mode in
            guard let variant = item.product.variants[mode],
                variant.product.price != item.product.price
            else {
                return nil
            }
            let span = variant.span
            return name(of: mode) + " "
                + priceLabel(of: variant.product, lowest: span.lowest, varies: span.varies)
        }
    }

    /// The name of a way of ordering, such as "Pickup" or "At a table".
    public func name(of mode: OrderMode) -> String {
        switch mode {
        case .pickup: say(Phrase("Pickup"))
        case .delivery: say(Phrase("Delivery"))
        case .table: say(Phrase("At a table"))
        }
    }

    /// The allowed ways of ordering in words, such as "Only for: Pickup, Delivery".
    func onlyFor(_ modes: Set<OrderMode>) -> String {
        let names = OrderMode.allCases.filter(modes.contains).map(name)
        return say(Phrase("Only for: {modes}", ["modes": names.joined(separator: language.comma)]))
    }

    private func notice(of minutes: Int) -> String? {
        guard minutes > 0 else { return nil }
        let week = 7 * Hours.minutesPerDay
        if minutes > 2 * week, minutes.isMultiple(of: week) {
            return say(Phrase("Order {count} weeks ahead", ["count": String(minutes / week)]))
        }
        if minutes > Hours.minutesPerDay, minutes.isMultiple(of: Hours.minutesPerDay) {
            return say(
                Phrase("Order {count} days ahead", ["count": String(minutes / Hours.minutesPerDay)])
            )
        }
        if minutes > 60, minutes.isMultiple(of: 60) {
            return say(Phrase("Order {count} hours ahead", ["count": String(minutes / 60)]))
        }
        return say(Phrase("Order {count} minutes ahead", ["count": String(minutes)]))
    }
}

extension Item {
    fileprivate var sizes: [Choice] { groups.first { $0.id == OptionGroup.sizeID }?.choices ?? [] }

    /// The allergens that a printed menu marks the item with. They include those of the dishes that
    /// can be chosen for it, since those dishes aren't listed under it.
    public var printedAllergens: [Allergen] {
        certainAllergens + groups.filter(\.listsDishes).flatMap(\.choices).flatMap(\.allergens)
    }

    /// Whether the item's price comes from the dishes that are chosen for it, as with half and
    /// half.
    public var isPricedByDishes: Bool { groups.contains { $0.charge != nil } }
}
