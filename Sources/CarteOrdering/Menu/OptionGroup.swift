/// One question about an item, such as its size or its toppings.
public struct OptionGroup: Hashable, Sendable {
    public let id: String
    public package(set) var name: String
    public package(set) var choices: [Choice] = []
    public package(set) var min = 1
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
        (min, max, isFixed) = (1, 1, true)
    }

    /// Every clause that this group's visibility, availability or prices depend on.
    package var clauses: [Condition.Clause] {
        (when?.clauses ?? []) + choices.flatMap { ($0.unless?.clauses ?? []) + $0.price.clauses }
    }

    package func isShown(in selection: Selection) -> Bool { when?.holds(in: selection) ?? true }
}

/// One answer to an `OptionGroup`.
public struct Choice: Hashable, Sendable {
    public let id: String
    public package(set) var name: String
    /// Whether the price is added once to the line, rather than to each unit.
    public package(set) var isPerLine = false
    public package(set) var isDefault = false
    public package(set) var isSoldOut = false
    public package(set) var allergens: [Allergen] = []
    /// Whether the owner's word on its allergens leaves some in doubt.
    package var hasUnknownAllergens = false
    package var price = PriceTable(.zero)
    package var unless: Condition?

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }

    package func isExcluded(by selection: Selection) -> Bool { unless?.holds(in: selection) ?? false }
}
