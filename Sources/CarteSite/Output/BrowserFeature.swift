/// An optional part of the browser's code: a file of `Scripts/features/` in `CarteWeb`.
/// A page's script is joined from the features that the shop uses there, and the page's own core.
struct BrowserFeature: Sendable {
    private static let menuPages = ["menu", "browse"]
    private static let choosingPages = ["home", "menu", "item", "cart"]
    private static let billingPages = choosingPages + ["order"]
    private static let pagesWithCart = [
        "home", "menu", "item", "cart", "order", "orders", "plain", "print",
    ]

    /// Every feature, in the order in which they run.
    static let all = [
        // An order is worded in the shop's own language, whichever the page has.
        Self("plurals", on: pagesWithCart + ["browse", "screen"], isOnBoard: true) {
            $0.hasFurtherLanguages || $0.language.hasPlurals
        },
        Self("seating", on: pagesWithCart) { $0.ordering.modes.contains(.table) },
        Self("choice-prices", on: pagesWithCart + ["screen"], isOnBoard: true) { $0.hasChoices },
        Self("mode-prices", on: pagesWithCart, isOnBoard: true) { $0.usage.dependsOnMode },
        Self("offers", on: billingPages, isOnBoard: true) { $0.hasOffers },
        Self("charges", on: billingPages, isOnBoard: true) { $0.hasCharges },
        Self("cart-bill", on: ["home", "menu", "item"]) { $0.addsToPrices },
        Self("flight", on: ["home", "menu", "item"]) { $0.hasPictures },
        Self("choice-forms", on: choosingPages, isOnBoard: true) { $0.hasChoices },
        Self("rich-choices", on: choosingPages, isOnBoard: true) { $0.hasRichChoices },
        Self("mode-changes", on: ["cart"]) { $0.usage.dependsOnMode },
        Self("timed-offers", on: ["screen", "menu", "item"]) { $0.hasOffers },
        Self("live-prices", on: ["screen", "menu", "item"]) { $0.hasLivePrices },
        Self("serving-hours", on: menuPages) { $0.usage.hasServingHours },
        Self("deals", on: ["home", "menu"]) { $0.usage.hasDeals },
        Self("kitchen-notices", on: ["screen", "menu", "item", "cart"]) { $0.ordering.isRelayed },
        Self("relay-orders", on: ["cart", "orders"]) { $0.ordering.isRelayed },
        Self("capacity", on: ["cart"]) { $0.ordering.isRelayed && $0.ordering.capacity != nil },
        Self("own-rounds", on: ["cart", "orders"]) { $0.ordering.hasTableBills },
        Self("waiter-calls", on: ["menu", "cart", "orders"]) {
            $0.ordering.hasTableBills && $0.ordering.isRelayed
        },
        Self("paying", on: ["cart", "orders"]) { !$0.ordering.waysToPay.isEmpty },
        Self("pay-codes", on: ["cart", "orders", "kitchen"]) { $0.ordering.makesPayCodes },
        Self("counter-codes", on: ["kitchen"]) { $0.ordering.makesPayCodes },
        Self("alarm-setup", on: ["kitchen"]) { $0.ordering.kitchen?.hasAlarm == true },
        Self("stripe", on: ["kitchen"]) { $0.ordering.asksStripe },
        Self("special-days", on: pagesWithCart + ["browse"]) { $0.hasSpecialDays },
        Self("filters", on: menuPages) { $0.hasFilters },
        Self("welcome", on: menuPages) { $0.welcome != nil },
        Self("search-index", on: menuPages) { !$0.fitsOnHomePage },
        Self("long-menu", on: ["menu"]) { $0.itemCount > 100 },
        Self("languages", on: pagesWithCart + ["browse", "kitchen"]) { $0.hasFurtherLanguages },
        Self("page-stamps", on: ["item", "plain", "browse"]) { _ in true },
        Self("page-stamps", on: ["menu"]) { !$0.fitsOnHomePage },
    ]

    let name: String
    /// The files of `Scripts/pages/` that the feature is joined to.
    private let pages: [String]
    /// Whether the board has the feature even if the shop doesn't use it. A board takes on a new
    /// menu without reloading its script, and that menu may need the feature.
    private let isOnBoard: Bool
    private let isUsed: @Sendable (Shop) -> Bool

    private init(
        _ name: String, on pages: [String], isOnBoard: Bool = false,
        isUsed: @escaping @Sendable (Shop) -> Bool
    ) {
        self.name = name
        self.pages = pages
        self.isOnBoard = isOnBoard
        self.isUsed = isUsed
    }

    func isJoined(to page: String, in shop: Shop) -> Bool {
        (page == Scripts.board && isOnBoard) || (pages.contains(page) && isUsed(shop))
    }
}
