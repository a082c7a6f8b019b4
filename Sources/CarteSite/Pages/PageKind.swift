/// All that Carte knows of one kind of page: where and when it exists, what it loads, and what its
/// template must hold.
final class PageKind: Sendable {
    enum Pages {
        /// One page, whose content `Theme` has under its route.
        case one(Route, title: Phrase?)
        /// A page for each category, receipt or the like.
        case many(@Sendable (Shop) -> [Draft])
    }

    /// For a message.
    let name: String
    let pages: Pages
    /// Its file in `Scripts/pages/` of `CarteWeb`.
    let script: String?
    /// Whether search engines should list it.
    let isIndexed: Bool
    /// Whether things can be put in the cart there.
    let offersItems: Bool
    /// The attributes that the scripts find things by.
    /// Themes rely on these lists, so they never grow.
    let hooks: [StaticString]
    /// Later hooks, each needed only by a shop that has its feature on.
    let featureHooks: @Sendable (Shop) -> [StaticString]
    /// Where beside its own site the page may connect to.
    let connections: @Sendable (Shop) -> [String]
    /// A new page exists only with its feature, so that it can't collide with a page of the
    /// owner's.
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

    /// A menu with no cart has none of its code.
    func script(for shop: Shop) -> String? {
        shop.ordering.isOn || script == "print" || script == "screen"
            ? script : script.map { _ in "browse" }
    }

    /// Nil where there are many.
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
