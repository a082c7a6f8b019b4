/// A deal, a reduction or free delivery. An offer works on ordinary lines, however they got into
/// the cart.
package struct Offer: Sendable {
    package enum Kind: Sendable {
        case deal(Deal)
        case reduction(Reduction)
        case freeDelivery
    }

    package let id: String
    package var name: String
    package var kind: Kind
    package var hours: ServingHours?
    /// The ways of ordering that the offer applies to. Nil means all.
    package var modes: Set<OrderMode>?
    /// The least subtotal, before offers, at which the offer applies.
    package var minimum = Money.zero
    /// The code that the customer must enter, normalised by `String.asCode`. Nil if none is needed.
    package var code: String?

    package init(id: String, name: String, kind: Kind) {
        self.id = id
        self.name = name
        self.kind = kind
    }

    /// Whether the offer's hours, modes, minimum and code allow it. A gift's own price must not
    /// count towards the minimum, which `Savings` checks later.
    func applies(on occasion: Occasion, subtotal: Money) -> Bool {
        hours?.hours.isOpen(at: occasion.time) != false
            && modes?.contains(occasion.mode) != false
            && (minimum == .zero || subtotal >= minimum)
            && (code == nil || code == occasion.code.asCode)
    }
}

/// Selects the order lines that an offer applies to.
package struct DishSelector: Sendable {
    /// The ids of the selected dishes, in the menu's order.
    package let items: [String]
    package let when: Condition?
    /// The dishes that are excluded only with certain choices. A dish that is always excluded is
    /// simply missing from `items`.
    package var exception: (items: [String], when: Condition)?
    /// The names under the offer's `except`, which the menu shows in the offer's terms.
    package var exceptedNames: [String] = []
    private let known: Set<String>

    package init(items: [String], when: Condition? = nil) {
        self.items = items
        self.when = when
        known = Set(items)
    }

    func admits(_ dish: OrderedDish) -> Bool {
        guard known.contains(dish.product.id), when?.holds(in: dish.selection) != false else {
            return false
        }
        guard let exception, exception.items.contains(dish.product.id) else { return true }
        return !exception.when.holds(in: dish.selection)
    }
}

/// An offer on a combination of dishes, with some taken from each of its sets. One such combination
/// is a *round*. A round has a fixed price, has its cheapest dishes free, or is reduced.
package struct Deal: Sendable {
    package struct DishSet: Sendable {
        package var name: String
        package let count: Int
        package var dishes: DishSelector

        package init(name: String, count: Int, dishes: DishSelector) {
            self.name = name
            self.count = count
            self.dishes = dishes
        }
    }

    package enum Reward: Sendable {
        case price(Money)
        case free(count: Int)
        /// A percentage off a round's dishes, or only off the `cheapest` of them.
        case percent(Percent, cheapest: Int?)
    }

    package var sets: [DishSet]
    package let reward: Reward
    /// Whether all of a round's dishes are free, however that is written.
    package let isGift: Bool
    /// The most rounds in one order. Nil means any number.
    package let times: Int?

    /// - Parameter times: The most rounds in one order. Nil means once for a gift, and otherwise
    ///   any number.
    package init(sets: [DishSet], reward: Reward, times: Int? = nil) {
        self.sets = sets
        self.reward = reward
        let size = sets.reduce(0) { $0 + $1.count }
        isGift =
            switch reward {
            case .free(let count): count >= size
            case .price(let price): price == .zero
            case .percent(let rate, let cheapest):
                rate.millionths == Percent.whole && (cheapest ?? size) >= size
            }
        self.times = times ?? (isGift ? 1 : nil)
    }
}

/// A percentage or an amount off.
package struct Reduction: Sendable {
    package let size: Portion
    package var cap: Money?
    /// The dishes that are reduced. Nil means all.
    package var dishes: DishSelector?
    /// Whether this also reduces dishes that an earlier offer has already reduced.
    package var stacks = false

    package init(size: Portion) { self.size = size }
}

extension String {
    /// The form in which an offer's codes are compared.
    package var asCode: String { oneLine.uppercased().replacing("İ", with: "I") }
}
