/// A shop with its menu, in one language.
public final class Shop: Sendable {
    private static let mostPagesInHeader = 8
    /// Above this many items, the menu's page lists the categories instead.
    private static let mostItemsOnHomePage = 300

    /// The shop's name, address, contact details and hours.
    public let profile: Profile
    /// The owner's look, colour and pictures.
    public let appearance: Appearance
    /// How orders are handed over, sent and paid.
    public let ordering: Ordering
    /// The language of this edition of the shop.
    public let language: Language
    /// The categories, in the menu's order.
    public let categories: [Category]
    /// The owner's own pages, such as "About us".
    public let pages: [TextPage]
    /// The pages that the header links to, in their order.
    public let headerPages: [TextPage]
    /// The pages that the footer links to, in their order.
    public let footerPages: [TextPage]
    /// The content of `home.md`. Nil for a shop whose site starts with its menu.
    public let frontPage: FrontPage?
    /// The cards that a first visit shows. Nil for a shop that has none.
    public let welcome: Welcome?
    /// The number of items in all categories.
    public let itemCount: Int
    /// Whether the list of receipts has any entry, and so deserves a link.
    public let hasListedReceipts: Bool
    package let settings: Settings
    package let pricing: Pricing
    package let money: MoneyStyle
    package let purchases: [Purchase]
    package let offers: [Promotion]
    /// Whether some dish, price or choice depends on the way of ordering, so that the menu has to
    /// ask for it.
    public let menuFollowsMode: Bool
    let usage: MenuUsage
    let memo = Memo()

    package init(
        settings: Settings, categories: [Category], pages: [TextPage] = [], welcome: Welcome? = nil,
        frontPage: FrontPage? = nil, purchases: [Purchase] = [], offers: [Promotion] = []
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
        headerPages = Array(pages.filter { $0.place == .header }.prefix(Self.mostPagesInHeader))
        footerPages = pages.filter { $0.place != .none }
        self.frontPage = frontPage
        self.welcome = welcome
        self.purchases = purchases
        itemCount = categories.reduce(0) { $0 + $1.items.count }
        self.offers = offers
        hasListedReceipts = settings.receipts != .none && purchases.contains(where: \.isListed)
        usage = MenuUsage(categories: categories, offers: offers, ordering: settings.ordering)
        menuFollowsMode = usage.dependsOnMode && settings.ordering.modes.count > 1
    }

    /// The same as `profile.name`.
    public var name: String { profile.name }
    /// The currency of all prices on the menu.
    public var currency: Currency { money.currency }
    /// Whether the site is published in more than one language.
    public var hasFurtherLanguages: Bool { settings.hasFurtherLanguages }
    /// Whether the menu's page shows every item. For a larger menu, it lists the categories
    /// instead.
    public var fitsOnHomePage: Bool { itemCount <= Self.mostItemsOnHomePage }

    /// The amount as the shop's language and currency write it.
    public func format(_ amount: Money) -> String { money.format(amount) }

    /// The least that ordering the item costs, with its unit.
    /// It is marked "from" when a choice that has to be made can raise it.
    public func priceLabel(of item: Item) -> String {
        priceLabel(of: item.product, lowest: item.price, varies: item.priceVaries)
    }

    func priceLabel(of product: Product, lowest: Money, varies: Bool) -> String {
        if product.isOnRequest || product.isPriceInDoubt { return say(Phrase("Price on request")) }
        guard !product.isMarketPrice else { return say(Phrase("Market price")) }
        let amount = format(product.priceOfFewest ?? lowest)
        let price = varies ? say(Phrase("from {price}", ["price": amount])) : amount
        guard product.priceOfFewest == nil else {
            let count = String(product.quantity.lowerBound)
            return say(Phrase("{price} for {count}", ["price": price, "count": count]))
        }
        return product.unit.map { price + " " + $0 } ?? price
    }

    /// The phrase as text, for places that can't take a node.
    public func say(_ phrase: Phrase) -> String { language.say(phrase) }

    package var items: some Sequence<Item> { categories.lazy.flatMap(\.items) }
}
