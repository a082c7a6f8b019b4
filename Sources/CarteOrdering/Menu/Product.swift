/// One row of the flat price table: all that is needed to check and price a line, with nothing left
/// to look up.
package struct Product: Sendable {
    package let id: String
    package var name: String
    package var price: PriceTable
    package var groups: [OptionGroup] = []
    package var quantity = 1...Limits.orderedQuantity
    package var taxes: [String] = []
    package var isSoldOut = false
    /// Nil when it is served whenever the shop is open.
    package var serving: ServingHours?
    /// Nil when the owner hasn't said.
    package var allergens: [Allergen]?

    package init(id: String, name: String, price: PriceTable) {
        self.id = id
        self.name = name
        self.price = price
    }
}
