/// What was bought, priced but not yet totalled.
package struct Sale: Sendable {
    package struct Line: Sendable {
        package var name: String
        package var quantity: Int
        package var amount: Money
        package var taxes: [String]
        /// The names of the choices.
        package var details: [String] = []
        package var note: String?
        /// The id of what was sold, where that is known.
        package var item: String?
        /// A quantity that isn't whole, such as a weight, as a decimal. `quantity` is then 1 or -1.
        package var measure: String?

        package init(name: String, quantity: Int, amount: Money, taxes: [String]) {
            self.name = name
            self.quantity = quantity
            self.amount = amount
            self.taxes = taxes
        }
    }

    package struct Discount: Sendable {
        package var name: String
        package let size: Portion
        /// The amount that the discount takes from each line, when an offer has worked that out.
        package var shares: [Money]?
        /// The id of the offer that gave this discount.
        package var offer: String?
        /// The indices of the lines that are discounted, in ascending order. Nil means all.
        package let lines: [Int]?

        package init(name: String, size: Portion, lines: [Int]? = nil) {
            self.name = name
            self.size = size
            self.lines = lines
        }
    }

    package struct Charge: Sendable {
        package var name: String
        package let size: Portion
        package let taxes: [String]
        package let beforeDiscounts: Bool
        /// Whether the charge is taxed as the lines are, in their proportions, instead of by
        /// `taxes`.
        package var followsGoods = false
        /// Whether the charge is a deposit, which a tip is never calculated on.
        var isDeposit = false

        package init(
            name: String, size: Portion, taxes: [String] = [], beforeDiscounts: Bool = false
        ) {
            self.name = name
            self.size = size
            self.taxes = taxes
            self.beforeDiscounts = beforeDiscounts
        }
    }

    package var lines: [Line]
    package var discounts: [Discount] = []
    package var charges: [Charge] = []
    package var tip: Portion?
    package var isCash = false

    package init(lines: [Line]) { self.lines = lines }
}

/// The size of a discount, a charge or a tip.
package enum Portion: Sendable {
    case percent(Percent)
    case amount(Money)

    package func of(_ base: Money, _ rounding: Rounding) -> Money {
        switch self {
        case .percent(let percent): percent.of(base, rounding)
        case .amount(let amount): amount
        }
    }
}
