/// A way to pay less. It works on ordinary lines, however they got into the cart.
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
    /// Nil means all.
    package var modes: Set<OrderMode>?
    /// The least subtotal, before offers, at which the offer applies.
    package var minimum = Money.zero
    /// As `String.asCode` gives it.
    package var code: String?

    package init(id: String, name: String, kind: Kind) {
        self.id = id
        self.name = name
        self.kind = kind
    }

    /// A gift's own price doesn't count towards its minimum, which `Savings` sees to.
    func applies(on occasion: Occasion, subtotal: Money) -> Bool {
        hours?.hours.isOpen(at: occasion.time) != false
            && modes?.contains(occasion.mode) != false
            && (minimum == .zero || subtotal >= minimum)
            && (code == nil || code == occasion.code.asCode)
    }
}

/// The lines that an offer is about.
package struct DishSelector: Sendable {
    /// In the menu's order.
    package let items: [String]
    package let when: Condition?
    /// Dishes that are left out only with certain choices. Those that always are, aren't in `items`.
    package var exception: (items: [String], when: Condition)?
    /// What `except` names, for the menu to tell.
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

/// Some dishes from each of its sets, for one price, with the cheapest free, or reduced.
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
        /// Off a round's dishes, or only off so many of its cheapest.
        case percent(Percent, cheapest: Int?)
    }

    package var sets: [DishSet]
    package let reward: Reward
    /// Whether all of a round's dishes are free, however that is written.
    package let isGift: Bool
    /// The most rounds in one order. Nil means any number.
    package let times: Int?

    /// - Parameter times: Left out, a gift is given once.
    package init(sets: [DishSet], reward: Reward, times: Int? = nil) {
        self.sets = sets
        self.reward = reward
        let size = sets.reduce(0) { $0 + $1.count }
        isGift =
            switch reward {
            case .free(let count): count >= size
            case .price(let price): price == .zero
            case .percent(let rate, let cheapest):
                rate.millionths == Percent.whole && cheapest ?? size >= size
            }
        self.times = times ?? (isGift ? 1 : nil)
    }
}

/// A percentage or an amount off.
package struct Reduction: Sendable {
    package let size: Portion
    package var cap: Money?
    /// Nil means all.
    package var dishes: DishSelector?
    /// Whether it also reduces what an earlier offer has.
    package var stacks = false

    package init(size: Portion) { self.size = size }
}

extension String {
    /// The form in which an offer's codes are compared.
    package var asCode: String { oneLine.uppercased().replacing("İ", with: "I") }
}
