/// All that a shop decides about an order.
package struct OrderRules {
    package let pricing: Pricing
    package let handover: Handover
    /// Nil means always open.
    package let hours: Hours?
    package let clock: ShopClock
    package let fields: [FieldRule]
    package var offers: [Offer] = []
    /// Finds a product, also by an id that it had before.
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
