/// An option group on the printed menu, with the dishes that have it.
public struct PrintedOptions: Sendable {
    /// One thing that can be chosen.
    public struct Choice: Hashable, Sendable {
        /// The choice's name, in the page's language.
        public let name: String
        /// What the choice adds to the price, such as "+$1.50". Empty when it costs nothing.
        public let price: String
        /// The allergens that the option adds to the dish's own.
        public let allergens: [Allergen]
        /// Whether it may add others.
        public let hasUnknownAllergens: Bool
    }

    /// The group's name, such as "Toppings".
    public let name: String
    /// The group's choices. There is at least one.
    public let choices: [Choice]
    /// How to choose, such as "Choose up to 3 · 1 free". Empty for a plain choice of one.
    public let rule: String
    /// The names of the dishes that it is offered with, and with no others.
    public fileprivate(set) var dishes: [String] = []
    /// Where those dishes stand in their category.
    public fileprivate(set) var positions: [Int] = []
}

extension Shop {
    /// More dishes than this are not listed as choices, since they stand on the menu themselves.
    private static let mostDishesListed = 6

    /// The options of a category's dishes. Dishes that have the same share an entry.
    public func printedOptions(in category: Category) -> [PrintedOptions] {
        struct Key: Hashable {
            let name: String
            let rule: String
            let choices: [PrintedOptions.Choice]

            func hash(into hasher: inout Hasher) { hasher.combine(name) }
        }
        var places: [Key: Int] = [:]
        var options: [PrintedOptions] = []
        for (position, item) in category.items.enumerated() {
            let product = item.product
            for group in item.groups where !product.isSized(by: group) && !product.isSwitch(group) {
                let choices = memo.value(for: GroupByID(group: group)) { printedChoices(of: group) }
                let key = Key(
                    name: group.name, rule: rule(of: group, in: product), choices: choices)
                guard !key.choices.isEmpty else { continue }
                let place = places[key] ?? options.count
                if place == options.count {
                    options.append(
                        PrintedOptions(name: key.name, choices: key.choices, rule: key.rule))
                }
                places[key] = place
                options[place].dishes.append(item.name)
                options[place].positions.append(position)
            }
        }
        return options
    }

    /// What is said of a group whose many dishes aren't listed, such as "Halves: Choose 2 · ½ of each".
    public func dishChoiceNotes(for item: Item) -> [String] {
        item.groups.filter { $0.listsDishes && printedChoices(of: $0).isEmpty }.map {
            "\($0.name): \(hint(for: $0))"
        }
    }

    private func rule(of group: OptionGroup, in product: Product) -> String {
        let conditions = (group.when?.clauses ?? []).flatMap { clause in
            product.groups.filter { $0.id == clause.group && !product.isSwitch($0) }
                .map {
                    $0.choices.filter { clause.choices.contains($0.id) }.map(\.name).joined(
                        separator: "/")
                }
        }
        let isPlain = group.min == 1 && group.max == 1 && group.free == 0
        let parts = [
            conditions.isEmpty
                ? nil
                : say(
                    Phrase(
                        "Only with {name}", ["name": conditions.joined(separator: language.comma)])),
            isPlain
                ? nil
                : memo.value(for: GroupByID(group: group)) { PrintedRule(text: hint(for: group)) }
                    .text,
        ]
        return parts.compactMap { $0 }.joined(separator: " · ")
    }

    /// What a choice adds. Paper can't follow the chosen size, so it gives the whole range.
    private func printedSurcharge(of choice: Choice) -> String {
        let prices = choice.price.rows.map(\.price)
        guard let lowest = prices.min(), let highest = prices.max(), lowest != highest,
            lowest >= .zero, !choice.isPerLine
        else { return surcharge(of: choice) }
        return "+\(format(lowest))–\(format(highest))"
    }

    private func printedChoices(of group: OptionGroup) -> [PrintedOptions.Choice] {
        guard
            !group.listsDishes
                || (group.charge == nil && group.choices.count <= Self.mostDishesListed)
        else { return [] }
        return group.choices.map { choice in
            PrintedOptions.Choice(
                name: choice.name,
                price: printedSurcharge(of: choice),
                allergens: choice.allergens,
                hasUnknownAllergens: choice.hasUnknownAllergens)
        }
    }
}

/// A group's printed rule. It has a type of its own, by which `memo` tells it from the group's
/// other texts.
private struct PrintedRule: Sendable {
    let text: String
}
