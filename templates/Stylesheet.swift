import CarteSite

/// Picks the parts of the theme's CSS that a shop needs.
struct Stylesheet {
    private static let menuParts = [
        "variables", "base", "icons", "layout", "floating", "menu", "toolbar", "cards", "item",
        "dialogs",
    ]
    private static let furtherParts = [
        "buttons", "pages", "links", "chips", "ticks", "cart", "checkout", "sending", "orders",
        "receipt",
        "paper", "flyer", "allergen-chart", "screen",
    ]
    /// The most dishes that a menu without photos shows as cards. A longer one gets `dense.css`.
    private static let longestRoomyMenu = 30

    let shop: Shop
    private var appearance: Appearance { shop.appearance }

    static var kitchen: String {
        joined([
            "choosing", "rich-choices", "board", "board-ticket", "board-panels", "board-entry",
            "board-compact", "board-slips",
        ])
    }
    var site: String {
        let look = "look-" + appearance.look.rawValue
        return Self.joined(Self.menuParts + featureParts + [look] + (isDense ? ["dense"] : []))
            + Accent(appearance: appearance).rules
    }
    var beyondMenu: String {
        let loaded = featureParts
        let own = Self.furtherParts.filter { !loaded.contains($0) }
        let home = shop.frontPage == nil ? [] : ["home", "home-" + appearance.look.rawValue]
        return Self.joined(own + home + (shop.ordering.makesPayCodes ? ["pay-code"] : []))
            + Accent(appearance: appearance).paperRule
    }
    var notFound: String { Self.joined(["not-found"]) + Accent(appearance: appearance).rules }

    private var isDense: Bool {
        let items = shop.categories.lazy.flatMap(\.items)
        return items.count > Self.longestRoomyMenu && items.allSatisfy { $0.picture == nil }
    }

    /// The parts that only some shops need.
    private var featureParts: [String] {
        let hasFilters = shop.hasFilters
        let parts: KeyValuePairs = [
            "brand-pictures": appearance.logo != nil || appearance.cover != nil,
            "navigation": shop.hasNavigation,
            "right-to-left": shop.language.isRightToLeft || shop.hasFurtherLanguages,
            "languages": shop.hasFurtherLanguages,
            "buttons": shop.welcome != nil || shop.ordering.hasTableBills,
            "welcome": shop.welcome != nil,
            "links": !shop.fitsOnHomePage,
            "pictures": shop.hasPictures,
            "chips": hasFilters || shop.menuFollowsMode,
            "filters": hasFilters,
            "ticks": shop.hasChoices,
            "choosing": shop.hasChoices,
            "rich-choices": shop.hasRichChoices,
            "offers": shop.hasOffers,
            "modes": shop.menuFollowsMode,
            "relay": shop.ordering.isRelayed,
            "table-service": shop.ordering.hasTableBills,
            "serving-hours": shop.categories.contains {
                $0.items.contains { shop.servingHours(of: $0) != nil }
            },
            "special-days": shop.hasSpecialDays,
            "sections": shop.categories.contains { $0.section != nil },
        ]
        return parts.filter(\.value).map(\.key)
    }

    private static func joined(_ names: [String]) -> String {
        // Each part ends with a line break, which the page doesn't need.
        names.map { Embedded.files["Styles/\($0).css"]?.dropLast() ?? "" }.joined()
    }
}
