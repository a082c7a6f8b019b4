/// All the rules of a shop that price and check an order.
package struct OrderRules {
    package let pricing: Pricing
    package let handover: Handover
    /// The shop's opening hours. Nil means always open.
    package let hours: Hours?
    package let clock: ShopClock
    package let fields: [FieldRule]
    package var offers: [Offer] = []
    /// Looks up a product by its id or by one of its aliases.
    package let product: (String) -> Product?

    package init(
        pricing: Pricing, handover: Handover, hours: Hours?, clock: ShopClock, fields: [FieldRule],
        product: @escaping (String) -> Product?
    ) {
        self.pricing = pricing
        self.handover = handover
        self.hours = hours
        self.clock = clock
        self.fields = fields
        self.product = product
    }
}
