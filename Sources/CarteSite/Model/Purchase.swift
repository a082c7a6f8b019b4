/// A sale, with the currency and taxes that it was made under.
package struct Purchase: Sendable {
    package let id: String
    package let date: LocalTime
    package let order: Order
    package let pricing: Pricing
    package let money: MoneyStyle
    package var slug: String
    /// How often the order had been changed when this was recorded.
    package var change = 0
    package var isListed = true
    package var payment: String?

    package init(id: String, date: LocalTime, order: Order, pricing: Pricing, money: MoneyStyle) {
        self.id = id
        self.date = date
        self.order = order
        self.pricing = pricing
        self.money = money
        slug = id
    }

    package var totals: Totals { Totals(order, pricing) }
}
