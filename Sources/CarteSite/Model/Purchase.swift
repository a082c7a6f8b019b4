/// A sale, with the currency and taxes that it was made under.
package struct Purchase: Sendable {
    package let id: String
    package let date: LocalTime
    package var sale: Sale
    package var pricing: Pricing
    package var money: MoneyStyle
    package var slug: String
    /// How often the order had been changed when this was recorded.
    package var change = 0
    package var isListed = true
    /// How the purchase was paid, in the page's language.
    package var payment: String?
    /// How the purchase was paid, untranslated and in lower case, for comparing.
    package var paymentKey: String?
    /// The way of ordering. Nil when the purchase doesn't say.
    package var mode: OrderMode?

    package init(id: String, date: LocalTime, sale: Sale, pricing: Pricing, money: MoneyStyle) {
        self.id = id
        self.date = date
        self.sale = sale
        self.pricing = pricing
        self.money = money
        slug = id
    }

    package var totals: Totals { Totals(sale, pricing) }
}
