/// A section of the menu.
public struct Category: Sendable {
    public let id: String
    public let name: String
    public package(set) var description: Prose?
    public package(set) var items: [Item] = []
    /// Where this category stands among the shop's.
    public package(set) var position = 0
    package var serving: ServingHours?

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}

/// Something that can be ordered.
public struct Item: Sendable {
    package let product: Product
    /// The lowest price that one unit can be ordered for.
    public let price: Money
    public let priceVaries: Bool
    public package(set) var isSoldOut = false
    public package(set) var description: Prose?
    public package(set) var picture: Picture?
    /// Nil when the owner hasn't said, which is never to be shown as "none".
    public package(set) var allergens: [Allergen]?
    public package(set) var diets: [Diet] = []
    /// The position of its category in `Shop.categories`.
    public package(set) var categoryPosition = 0
    package var serving: ServingHours?
    /// Whether `allergens` may not be all, since it holds a word that isn't understood.
    package var hasDoubtfulAllergens = false
    /// Ids that the item had before.
    package var aliases: [String] = []

    package init(product: Product, span: PriceSpan) {
        self.product = product
        price = span.lowest
        priceVaries = span.highest != span.lowest
    }

    public var id: String { product.id }
    public var name: String { product.name }
    public var groups: [OptionGroup] { product.groups }
    public var quantity: ClosedRange<Int> { product.quantity }
}
