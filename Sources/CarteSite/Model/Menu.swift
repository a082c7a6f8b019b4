/// A section of the menu.
public struct Category: Sendable {
    /// The category's part of its page's address. It is the same in every language.
    public let id: String
    /// The category's name, in the page's language.
    public let name: String
    /// The text under the category's heading.
    public package(set) var description: Prose?
    /// The category's items in the owner's order, without the hidden ones.
    public package(set) var items: [Item] = []
    /// The category's index in `Shop.categories`.
    public package(set) var position = 0
    /// The heading that groups this category with its neighbours, such as "Drinks".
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
    /// The text under the item's name.
    public package(set) var description: Prose?
    /// The item's photo. Nil when the owner gave none.
    public package(set) var picture: Picture?
    /// The diets that the owner listed. `dietIDs` adds the diets that follow from them.
    public package(set) var diets: [Diet] = []
    /// How hot the dish is, from 0 for not spicy to 3 for very spicy.
    public package(set) var spice = 0
    /// The owner's labels for the item, such as "New" or "Chef's choice".
    public package(set) var badges: [String] = []
    /// The energy in kcal. Nil when the owner hasn't said, or has given a figure for each size.
    public package(set) var calories: Int?
    /// The energy in kcal, by the size's id.
    package var caloriesBySize: [String: Int] = [:]
    /// The additives that the owner has declared.
    public package(set) var additives: [Additive] = []
    /// The index of the item's category in `Shop.categories`.
    public package(set) var categoryPosition = 0
    /// Whether `allergens` may be incomplete, because it holds a word that Carte doesn't know.
    package var hasDoubtfulAllergens = false
    /// The ids of the entries in `allergens` that the dish only may contain, as traces.
    package var traceAllergenIDs: Set<String> = []
    /// The station that makes the dish, such as `bar`.
    package var station: String?
    /// The item's earlier ids, as the owner listed them. Old links and orders still find it by
    /// them.
    package var aliases: [String] = []
    /// The ids that the item seems to have had before a rename. Their addresses redirect to it, but
    /// an order can't name it by them.
    package var formerIDs: [String] = []

    package init(product: Product, span: PriceSpan) {
        self.product = product
        price = span.lowest
        priceVaries = span.varies
    }

    /// The item's id in addresses, carts and order links. It is the same in every language.
    public var id: String { product.id }
    /// The item's name, in the page's language.
    public var name: String { product.name }
    /// The questions that the customer is asked about the item, in order.
    public var groups: [OptionGroup] { product.groups }
    /// How many may be ordered on one line.
    public var quantity: ClosedRange<Int> { product.quantity }
    /// The item's number on the menu, such as `37` or `A12`.
    public var number: String? { product.number }
    /// Whether the customer has to ask for the price. `price` then means nothing, and the item
    /// can't be added to the cart.
    public var isMarketPrice: Bool { product.isMarketPrice }
    /// A sold-out item is shown, but can't be added.
    public var isSoldOut: Bool { product.isSoldOut }

    /// The item's own allergens. Nil when the owner hasn't said, which must never be shown as
    /// "none".
    public package(set) var allergens: [Allergen]? {
        get { product.allergens }
        set { product.allergens = newValue }
    }
}
