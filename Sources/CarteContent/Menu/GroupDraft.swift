import CarteSite

/// A price of a choice, or of all the choices in a group.
struct ChoicePrice {
    /// The price as a table. Nil if no price is given.
    var table: PriceTable?
    /// Whether the price couldn't be read for certain. The choice is then sold out rather than
    /// free.
    var isInDoubt = false
}

/// A group as written, before it is tied to an item.
struct GroupDraft: Named {
    var group: OptionGroup
    let position: Position
    var references: [Reference] = []
    /// Whether the group comes from `options.json` or a category, and so serves several items.
    var isShared = false
    /// Whether the group has a reported error, so that later checks don't report its effects.
    var isFaulty = false
    /// The selector under `from`, for a group whose choices are dishes of the menu.
    var source: DishFinder.Wanted?
    /// The dishes that this group's selector matches. Empty until the whole menu has been read.
    var dishes: [Item] = []
    /// How many times a choice may be picked, unless the choice has its own limit.
    var repeats = 1
    /// What each dish costs as a choice.
    var choicePrice = ChoicePrice()

    var id: String { group.id }
    var name: String { group.name }
}

/// One clause of a condition, with where it was written.
struct Reference {
    let clause: Condition.Clause
    let position: Position
    /// Whether the clause is in a `when` or `unless` of a group or choice, which may name only
    /// earlier groups. A price's condition may name any group.
    let isGate: Bool
}
