/// One row of the flat price table: all that is needed to check and price a line, with nothing left
/// to look up.
package struct Product: Sendable {
    package let id: String
    package var name: String
    package var price: PriceTable
    package var groups: [OptionGroup] = []
    package var quantity = 1...Limits.orderedQuantity
    /// The product is sold in multiples of this number. Both ends of `quantity` are such multiples.
    package var quantityStep = 1
    /// The least that a line can cost, for a product whose smallest order is several pieces.
    package var priceOfFewest: Money?
    package var taxes: [String] = []
    package var isSoldOut = false
    package var timing = Timing()
    /// The dish's number on the menu, such as `37` or `A12`.
    package var number: String?
    /// The parts of the unit that follows the price, such as "/ 100 g" or "per person".
    package var unitParts: [UnitPart] = []
    /// Whether the product has no fixed price, and so can't be ordered.
    package var isMarketPrice = false
    /// Whether its market price is worded as "Price on request".
    package var isOnRequest = false
    /// Whether the written price can be read in two ways. No price is then shown, and the product
    /// counts as sold out.
    package var isPriceInDoubt = false
    /// The deposit on each unit. A size that has no row in the table has no deposit.
    package var deposit: PriceTable?
    /// The ways of ordering in which the product is offered. Nil means all.
    package var modes: Set<OrderMode>?
    /// The product in each way of ordering. Empty unless its prices or choices differ between them.
    package var variants: [OrderMode: Variant] = [:]
    /// The product's own allergens. Nil when the owner hasn't said.
    package var allergens: [Allergen]?

    /// A piece of a unit: leading signs such as "/ ", and the owner's words. Only the words are
    /// translated.
    package typealias UnitPart = (signs: String, words: String)

    package struct Variant: Sendable {
        package let product: Product
        package let span: PriceSpan

        package init(product: Product, span: PriceSpan) {
            self.product = product
            self.span = span
        }
    }

    package var unit: String? { unitParts.isEmpty ? nil : unitParts.map { $0 + $1 }.joined() }
    package var showsPrice: Bool { !isMarketPrice && !isPriceInDoubt }
    package var serving: ServingHours? { timing.serving }

    /// The name with the unit, as a receipt shows it: "Olives (100 g)".
    package var soldName: String {
        unit.map { "\(name) (\($0.trimmingPrefix("/ ")))" } ?? name
    }

    package func isSold(inQuantity count: Int) -> Bool {
        quantity.contains(count) && count.isMultiple(of: quantityStep)
    }

    package func isOffered(in mode: OrderMode) -> Bool { modes?.contains(mode) ?? true }

    /// This product with the prices and choices of one way of ordering.
    package func variant(for mode: OrderMode) -> Product {
        guard let variant = variants[mode]?.product else { return self }
        var product = self
        product.price = variant.price
        product.groups = variant.groups
        product.isSoldOut = variant.isSoldOut
        return product
    }

    package init(id: String, name: String, price: PriceTable) {
        self.id = id
        self.name = name
        self.price = price
    }
}
