/// All that Carte knows of one kind of page: where and when it exists, what it loads, and what its
/// template must hold.
final class PageKind: Sendable {
    enum Pages {
        /// One page, whose content `Theme` has under its route.
        case one(Route, title: Phrase?)
        /// A page for each category, receipt or the like.
        case many(@Sendable (Shop) -> [Draft])
    }

    /// The name of this kind of page, for error messages and for the page's `data-page`.
    let name: String
    let pages: Pages
    /// The name of the page's file in `Scripts/pages/` of `CarteWeb`. Nil for a page without
    /// scripts.
    let script: String?
    /// Whether search engines should list the page.
    let isIndexed: Bool
    /// Whether items can be put in the cart on the page.
    let offersItems: Bool
    /// The attributes that the scripts find things by.
    /// Themes rely on these lists, so they never grow.
    let hooks: [StaticString]
    /// The further hooks that a shop needs only when it uses their feature.
    let featureHooks: @Sendable (Shop) -> [StaticString]
    /// The origins besides its own site that the page may connect to.
    let connections: @Sendable (Shop) -> [String]
    /// Whether a shop has this page. A new kind of page exists only with its feature, so that it
    /// can't collide with a page of the owner's.
    let exists: @Sendable (Settings) -> Bool

    init(
        _ name: String,
        _ pages: Pages,
        script: String? = nil,
        isIndexed: Bool = false,
        offersItems: Bool = false,
        hooks: [StaticString] = [],
        featureHooks: @escaping @Sendable (Shop) -> [StaticString] = { _ in [] },
        connections: @escaping @Sendable (Shop) -> [String] = { _ in [] },
        exists: @escaping @Sendable (Settings) -> Bool = { _ in true }
    ) {
        self.name = name
        self.pages = pages
        self.script = script
        self.isIndexed = isIndexed
        self.offersItems = offersItems
        self.hooks = hooks
        self.featureHooks = featureHooks
        self.connections = connections
        self.exists = exists
    }

    static func all(for settings: Settings) -> [PageKind] { all.filter { $0.exists(settings) } }

    /// The script that this shop's page loads. A shop that takes no orders gets `browse` in place
    /// of the scripts that hold the cart.
    func script(for shop: Shop) -> String? {
        shop.ordering.isOn || script == "print" || script == "screen"
            ? script : script.map { _ in "browse" }
    }

    /// The page's route. Nil for a kind that has many pages.
    var route: Route? {
        if case .one(let route, _) = pages { route } else { nil }
    }

    func drafts(of shop: Shop) -> [Draft] {
        switch pages {
        case .many(let drafts):
            return drafts(shop)
        case .one(let route, let title):
            let title = route == .menu && shop.frontPage != nil ? Phrase("Menu") : title
            var draft = Draft(route: route, title: title.map(shop.say)) { $0[route](shop) }
            if route == .menu || route == .home {
                draft.structuredData = { shop.restaurantData(on: route) }
            }
            if route == .home { draft.description = shop.frontPage?.description }
            return [draft]
        }
    }
}
