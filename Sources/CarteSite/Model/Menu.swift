/// A section of the menu.
public struct Category: Sendable {
    /// Its part of an address. It is the same in every language.
    public let id: String
    /// In the page's language.
    public let name: String
    /// What stands under its heading.
    public package(set) var description: Prose?
    /// In the owner's order, without the hidden ones.
    public package(set) var items: [Item] = []
    /// Where this category stands among the shop's.
    public package(set) var position = 0
    /// What it is gathered under with its neighbours, such as "Drinks".
    public package(set) var section: String?
    package var serving: ServingHours?

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}

/// Something that can be ordered.
public struct Item: Sendable {
    package var product: Product
    /// The lowest price that one unit can be ordered for.
    public let price: Money
    /// Whether a choice that has to be made can raise the price, so that it is shown with "from".
    public let priceVaries: Bool
    /// What the owner wrote under its name.
    public package(set) var description: Prose?
    /// Nil where the owner gave none.
    public package(set) var picture: Picture?
    /// As the owner listed them. `dietIDs` adds those that follow from these.
    public package(set) var diets: [Diet] = []
    /// From 0 for mild to 3.
    public package(set) var spice = 0
    /// Such as "New" or "Chef's choice".
    public package(set) var badges: [String] = []
    /// In kcal. Nil when the owner hasn't said, or has given a figure for each size.
    public package(set) var calories: Int?
    /// In kcal, by the size's id.
    package var caloriesBySize: [String: Int] = [:]
    /// The additives that the owner has declared.
    public package(set) var additives: [Additive] = []
    /// The position of its category in `Shop.categories`.
    public package(set) var categoryPosition = 0
    /// Whether `allergens` may not be all, since it holds a word that isn't understood.
    package var hasDoubtfulAllergens = false
    /// Those of `allergens` that it may contain, rather than does.
    package var traceAllergenIDs: Set<String> = []
    /// Where in the shop it is made, such as `bar`.
    package var station: String?
    /// Ids that the item had before.
    package var aliases: [String] = []
    /// Ids that it seems to have had before a rename. Their addresses lead to it, but no order goes by them.
    package var formerIDs: [String] = []

    package init(product: Product, span: PriceSpan) {
        self.product = product
        price = span.lowest
        priceVaries = span.varies
    }

    /// Its name in addresses, carts and order links. It is the same in every language.
    public var id: String { product.id }
    /// In the page's language.
    public var name: String { product.name }
    /// What the customer is asked about it, in order.
    public var groups: [OptionGroup] { product.groups }
    /// How many may be ordered on one line.
    public var quantity: ClosedRange<Int> { product.quantity }
    /// What the menu numbers it, such as `37` or `A12`.
    public var number: String? { product.number }
    /// Whether the customer has to ask for its price.
    /// `price` then means nothing, and it can't be added.
    public var isMarketPrice: Bool { product.isMarketPrice }
    /// A sold-out item is shown, but can't be added.
    public var isSoldOut: Bool { product.isSoldOut }

    /// Nil when the owner hasn't said, which is never to be shown as "none".
    public package(set) var allergens: [Allergen]? {
        get { product.allergens }
        set { product.allergens = newValue }
    }
}
