/// One question about an item, such as its size or its toppings.
public struct OptionGroup: Hashable, Sendable {
    /// The `name` of the group's inputs. It is the same in every language.
    public let id: String
    /// The group's name, in the page's language.
    public package(set) var name: String
    /// The choices that this item offers, in the owner's order.
    public package(set) var choices: [Choice] = []
    /// The fewest choices that must be chosen. Zero makes the group optional.
    public package(set) var min = 1
    /// The most choices that may be chosen.
    public package(set) var max = 1
    /// How many of the chosen choices cost nothing. The cheapest are the free ones.
    public package(set) var free = 0
    /// Whether the shop has answered for the customer. `choices` then holds that answer alone.
    public private(set) var isFixed = false
    /// The most characters that a typed answer may have. Nil for a group that has choices.
    public package(set) var textLimit: Int?
    /// Whether the choices are dishes of the menu.
    package var listsDishes = false
    /// How the chosen dishes' own prices combine into one charge. Nil when choices simply add up.
    package var charge: DishCharge?
    /// The condition under which the group is shown. Nil means always.
    package var when: Condition?
    /// The choices that this item doesn't offer. They are kept so that a refusal can say why.
    package private(set) var withheld: [Choice] = []

    /// The id of the group that is made for an item with a price for each size.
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

    /// The group's chosen choices, in the menu's order.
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

    /// A chosen choice's name with its count or fraction, such as "8 × Glazed" or "½ Margherita".
    package func name(of choice: Choice, in selection: Selection) -> String {
        let count = selection[id]?.count { $0 == choice.id } ?? 0
        if fraction != nil, count == max { return choice.name }
        let name = fraction.map { "\($0) \(choice.name)" } ?? choice.name
        return count > 1 ? "\(count) × \(name)" : name
    }

    /// The share that each chosen dish has of the whole, such as "½" for half and half.
    package var fraction: String? {
        charge != nil && min == max ? [2: "½", 3: "⅓", 4: "¼"][max] : nil
    }

    package func isShown(in selection: Selection) -> Bool { when?.holds(in: selection) ?? true }
}

/// One answer to an `OptionGroup`.
public struct Choice: Hashable, Sendable {
    /// The `value` of the choice's input. It is the same in every language.
    public let id: String
    /// The choice's name, in the page's language.
    public package(set) var name: String
    /// Whether the price is added once to the line, rather than to each unit.
    public package(set) var isPerLine = false
    /// Whether the choice is selected before the customer changes anything.
    public package(set) var isDefault = false
    /// A sold-out choice is shown, but can't be chosen.
    public package(set) var isSoldOut = false
    /// The allergens that this choice adds to the item's own.
    public package(set) var allergens: [Allergen] = []
    /// Whether the choice may have allergens that `allergens` doesn't list.
    package var hasUnknownAllergens = false
    /// Whether the owner has written nothing about its allergens. It then counts as adding none.
    package var hasBlankAllergens = false
    package var price = PriceTable(.zero)
    /// The condition under which the choice can't be had.
    package var unless: Condition?
    /// The most times that the choice may be taken.
    public package(set) var mostTimes = 1
    /// The additives of the dish that this choice stands for.
    public package(set) var additives: [Additive] = []
    /// Whether the choice is unavailable when its price table has no matching row. A dish that
    /// doesn't come in the chosen size is such a choice.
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
