import CarteSite

extension GroupDraft {
    /// A copy of the group with these dishes as its choices. Dishes at market price are left out.
    func choosing(from dishes: [Item]) -> GroupDraft {
        var draft = self
        draft.dishes = dishes.filter { !$0.isMarketPrice }
        draft.group.choices = draft.dishes.map { dish in
            var choice = Choice(id: dish.id, name: dish.name)
            choice.price = choicePrice.table ?? choice.price
            choice.isSoldOut = dish.isSoldOut || choicePrice.isInDoubt
            choice.allergens = dish.certainAllergens
            // The dish comes without extras, but with its defaults and some choice from each
            // required group, so the allergens of all those choices count.
            let possible = dish.groups.flatMap { group in
                group.choices.filter { group.min > 0 || $0.isDefault }
            }
            for allergen in possible.flatMap(\.allergens) { choice.allergens.include(allergen) }
            choice.hasUnknownAllergens = dish.hasUnknownAllergens
            choice.hasBlankAllergens = false
            choice.additives = dish.additives
            choice.timing = dish.product.timing
            choice.mostTimes = min(repeats, group.max)
            choice.needsPrice = group.charge != nil
            return choice
        }
        return draft
    }
}

extension Product {
    /// Whether the product's prices, or the dishes that it offers, depend on the way of ordering.
    func dependsOnMode(drafts: [GroupDraft]) -> Bool {
        price.dependsOnMode || groups.contains { $0.choices.contains(where: \.price.dependsOnMode) }
            || drafts.contains {
                $0.dishes.contains { $0.product.modes != nil || !$0.product.variants.isEmpty }
            }
    }

    /// A copy of the product with the prices of one way of ordering.
    /// - Parameter drafts: One draft for each of the product's groups, in the same order.
    func priced(in mode: OrderMode, drafts: [GroupDraft]) -> Product {
        var product = self
        product.price = price.rows(in: mode)
        for (index, (group, draft)) in zip(groups, drafts).enumerated() {
            let dishes = Dictionary(draft.dishes.map { ($0.id, $0.product) }) { first, _ in first }
            for (position, choice) in group.choices.enumerated() {
                let dish = group.charge == nil ? nil : dishes[choice.id]?.variant(for: mode)
                guard dish != nil || choice.price.dependsOnMode else { continue }
                product.groups[index].choices[position].price =
                    dish?.offeredPrices ?? choice.price.rows(in: mode)
            }
        }
        return product
    }

    /// A copy of the product without the dishes that aren't offered in this way of ordering. Nil if
    /// a required group is left with too few.
    func narrowed(to mode: OrderMode, drafts: [GroupDraft]) -> Product? {
        var product = self
        for (index, draft) in zip(groups.indices, drafts) {
            let absent = draft.dishes.filter { !$0.product.isOffered(in: mode) }.map(\.id)
            guard !absent.isEmpty else { continue }
            product.groups[index].withhold(absent)
            let group = product.groups[index]
            if group.when == nil, group.mostPicks < group.min { return nil }
        }
        return product
    }

    /// The product's price table without the rows for sizes that are withheld or sold out.
    private var offeredPrices: PriceTable {
        let rows = price.rows.compactMap { row -> PriceTable.Row? in
            var row = row
            for (index, clause) in row.when.clauses.enumerated() {
                let offered =
                    groups.first { $0.id == clause.group }?.choices.filter { !$0.isSoldOut } ?? []
                row.when.clauses[index].choices = clause.choices.filter { id in
                    offered.contains { $0.id == id }
                }
            }
            return row.when.clauses.contains(where: \.choices.isEmpty) ? nil : row
        }
        return PriceTable(rows: rows)
    }
}

extension OptionGroup {
    /// The group's choices, including those that are withheld from this item.
    var everyChoice: [Choice] { choices + withheld }

    /// How many picks the choices allow together, counting repeats.
    var mostPicks: Int { choices.reduce(0) { $0 + $1.mostTimes } }
}
