/// A shop with its menu, in one language.
public final class Shop: Sendable {
    /// Above this many items, the home page lists the categories instead.
    private static let mostItemsOnHomePage = 300

    public let profile: Profile
    public let appearance: Appearance
    public let ordering: Ordering
    public let language: Language
    public let categories: [Category]
    public let pages: [TextPage]
    public let welcome: Welcome?
    public let itemCount: Int
    public let hasListedReceipts: Bool
    package let pricing: Pricing
    package let money: MoneyStyle
    package let purchases: [Purchase]

    package init(
        settings: Settings, categories: [Category], pages: [TextPage] = [], welcome: Welcome? = nil,
        purchases: [Purchase] = []
    ) {
        profile = settings.profile
        appearance = settings.appearance
        ordering = settings.ordering
        language = settings.language
        pricing = settings.pricing
        money = settings.money
        self.categories = categories
        self.pages = pages
        self.welcome = welcome
        self.purchases = purchases
        itemCount = categories.reduce(0) { $0 + $1.items.count }
        hasListedReceipts = purchases.contains(where: \.isListed)
    }

    public var name: String { profile.name }
    public var currency: Currency { money.currency }
    public var fitsOnHomePage: Bool { itemCount <= Self.mostItemsOnHomePage }

    /// The amount as the shop's language and currency write it.
    public func format(_ amount: Money) -> String { money.format(amount) }

    /// The lowest price of the item, marked "from" when choices can raise it.
    public func priceLabel(of item: Item) -> String {
        item.priceVaries ? say(Phrase("from {price}", ["price": format(item.price)])) : format(item.price)
    }

    /// The phrase as text, for places that can't take a node.
    public func say(_ phrase: Phrase) -> String { language.say(phrase) }

    package var items: some Sequence<Item> { categories.lazy.flatMap(\.items) }
}
