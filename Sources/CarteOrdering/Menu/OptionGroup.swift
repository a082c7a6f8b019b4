/// One question about an item, such as its size or its toppings.
public struct OptionGroup: Hashable, Sendable {
    /// The `name` of its inputs. It is the same in every language.
    public let id: String
    /// In the page's language.
    public package(set) var name: String
    /// The choices that this item offers, in the owner's order.
    public package(set) var choices: [Choice] = []
    /// The fewest that must be chosen. Zero makes the group optional.
    public package(set) var min = 1
    /// The most that may be chosen.
    public package(set) var max = 1
    /// How many of the chosen cost nothing, cheapest first.
    public package(set) var free = 0
    /// Whether the shop has answered for the customer. `choices` then holds that answer alone.
    public private(set) var isFixed = false
    /// The most characters of the answer, where it is typed rather than chosen.
    public package(set) var textLimit: Int?
    /// Whether the choices are dishes of the menu.
    package var listsDishes = false
    /// Set where the choices' prices are dishes' own, and make one charge.
    package var charge: DishCharge?
    package var when: Condition?
    /// What this item doesn't offer, kept so that a refusal can say why.
    package private(set) var withheld: [Choice] = []

    /// The id of the group that prices by size make.
    package static let sizeID = "size"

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

    /// Each chosen choice, as often as it is taken.
    func takings(in selection: Selection) -> [Choice] {
        let ids = selection[id] ?? []
        return chosen(in: selection).flatMap { choice in
            repeatElement(choice, count: ids.count { $0 == choice.id })
        }
    }

    /// Such as "8 × Glazed" or "½ Margherita".
    package func name(of choice: Choice, in selection: Selection) -> String {
        let count = selection[id]?.count { $0 == choice.id } ?? 0
        if fraction != nil, count == max { return choice.name }
        let name = fraction.map { "\($0) \(choice.name)" } ?? choice.name
        return count > 1 ? "\(count) × \(name)" : name
    }

    /// The part of the whole that each of its dishes is, as in half and half.
    package var fraction: String? {
        charge != nil && min == max ? [2: "½", 3: "⅓", 4: "¼"][max] : nil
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
    /// The allergens that this choice adds to the item's own.
    public package(set) var allergens: [Allergen] = []
    /// Whether the owner's word on its allergens leaves some in doubt.
    package var hasUnknownAllergens = false
    package var price = PriceTable(.zero)
    package var unless: Condition?
    /// How often it may be taken.
    public package(set) var mostTimes = 1
    /// The additives of the dish that this choice stands for.
    public package(set) var additives: [Additive] = []
    /// Whether it is unavailable where its table has no row, as a dish is in a size that it lacks.
    package var needsPrice = false
    /// The serving hours and notice of the dish that this choice stands for.
    package var timing = Timing()

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }

    package func isExcluded(by selection: Selection) -> Bool {
        unless?.holds(in: selection) == true || (needsPrice && price.price(for: selection) == nil)
    }
}
