/// One question about an item, such as its size or its toppings.
public struct OptionGroup: Hashable, Sendable {
    /// The `name` of its inputs. It is the same in every language.
    public let id: String
    /// In the page's language.
    public package(set) var name: String
    /// Those that this item offers, in the owner's order.
    public package(set) var choices: [Choice] = []
    /// The fewest that must be chosen. Zero makes the group optional.
    public package(set) var min = 1
    /// The most that may be chosen.
    public package(set) var max = 1
    /// How many of the chosen cost nothing, cheapest first.
    public package(set) var free = 0
    /// Whether the shop has answered for the customer. `choices` then holds that answer alone.
    public private(set) var isFixed = false
    package var when: Condition?
    /// What this item doesn't offer, kept so that a refusal can say why.
    package private(set) var withheld: [Choice] = []

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }

    package mutating func withhold(_ ids: [String]) {
        let ids = Set(ids)
        withheld += choices.filter { ids.contains($0.id) }
        choices.removeAll { ids.contains($0.id) }
    }

    package mutating func fix(to id: String) {
        withhold(choices.map(\.id).filter { $0 != id })
        min = 1
        max = 1
        isFixed = true
    }

    /// Every clause that this group's visibility, availability or prices depend on.
    package var clauses: [Condition.Clause] {
        (when?.clauses ?? []) + choices.flatMap { ($0.unless?.clauses ?? []) + $0.price.clauses }
    }

    /// In the menu's order.
    package func chosen(in selection: Selection) -> [Choice] {
        let ids = selection[id] ?? []
        return choices.filter { ids.contains($0.id) }
    }

    package func isShown(in selection: Selection) -> Bool { when?.holds(in: selection) ?? true }
}

/// One answer to an `OptionGroup`.
public struct Choice: Hashable, Sendable {
    /// The `value` of its input. It is the same in every language.
    public let id: String
    /// In the page's language.
    public package(set) var name: String
    /// Whether the price is added once to the line, rather than to each unit.
    public package(set) var isPerLine = false
    /// Whether it is chosen to begin with.
    public package(set) var isDefault = false
    /// A sold-out choice is shown, but can't be chosen.
    public package(set) var isSoldOut = false
    /// Those that choosing it adds to the item's own.
    public package(set) var allergens: [Allergen] = []
    /// Whether the owner's word on its allergens leaves some in doubt.
    package var hasUnknownAllergens = false
    package var price = PriceTable(.zero)
    package var unless: Condition?

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }

    package func isExcluded(by selection: Selection) -> Bool {
        unless?.holds(in: selection) ?? false
    }
}
