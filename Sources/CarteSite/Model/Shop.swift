/// A shop with its menu, in one language.
public final class Shop: Sendable {
    /// Above this many items, the home page lists the categories instead.
    private static let mostItemsOnHomePage = 300

    /// Its name, and how to find it.
    public let profile: Profile
    /// The owner's look, colour and pictures.
    public let appearance: Appearance
    /// How orders are handed over, sent and paid.
    public let ordering: Ordering
    /// The one that all its texts are in.
    public let language: Language
    /// In the menu's order.
    public let categories: [Category]
    /// The owner's own pages, such as "About us".
    public let pages: [TextPage]
    /// Nil where there is nothing to say on a first visit.
    public let welcome: Welcome?
    /// Over all categories.
    public let itemCount: Int
    /// Whether the list of receipts has any entry, and so deserves a link.
    public let hasListedReceipts: Bool
    package let settings: Settings
    package let pricing: Pricing
    package let money: MoneyStyle
    package let purchases: [Purchase]

    package init(
        settings: Settings, categories: [Category], pages: [TextPage] = [], welcome: Welcome? = nil,
        purchases: [Purchase] = []
    ) {
        self.settings = settings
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

    /// The same as `profile.name`.
    public var name: String { profile.name }
    /// That of all prices on the menu.
    public var currency: Currency { money.currency }
    /// Whether the home page shows every item. A larger menu's lists the categories instead.
    public var fitsOnHomePage: Bool { itemCount <= Self.mostItemsOnHomePage }

    /// The amount as the shop's language and currency write it.
    public func format(_ amount: Money) -> String { money.format(amount) }

    /// The lowest price of the item, marked "from" when choices can raise it.
    public func priceLabel(of item: Item) -> String {
        item.priceVaries
            ? say(Phrase("from {price}", ["price": format(item.price)])) : format(item.price)
    }

    /// The phrase as text, for places that can't take a node.
    public func say(_ phrase: Phrase) -> String { language.say(phrase) }

    package var items: some Sequence<Item> { categories.lazy.flatMap(\.items) }
}
