/// A page of the site. Links are routes until a page is rendered, and come out relative to it.
public struct Route: Hashable, Sendable {
    /// The page's folder from the top of its language, such as `item/burger/`.
    package let folder: String

    /// Whether this is the menu, whose folder depends on the shop. `Shop.folder(of:)` resolves it.
    let isMenu: Bool

    package init(folder: String, isMenu: Bool = false) {
        self.folder = folder
        self.isMenu = isMenu
    }

    /// The page of one category.
    public static func category(_ id: String) -> Route { Route(folder: "menu/\(id)/") }
    /// The page of one item, with its form.
    public static func item(_ id: String) -> Route { Route(folder: "item/\(id)/") }
    /// The route of a page that the owner wrote.
    public static func page(_ slug: String) -> Route { Route(folder: "\(slug)/") }
    /// The receipt of one purchase.
    public static func receipt(_ slug: String) -> Route { Route(folder: "receipts/\(slug)/") }
    /// A page of the list of receipts, counted from 1.
    public static func receipts(page: Int = 1) -> Route {
        Route(folder: page == 1 ? "receipts/" : "receipts/page/\(page)/")
    }

    /// The page's `index.html`. Links name the file, since under `file://` a folder opens as a
    /// listing.
    package var address: Address {
        Address(file: folder + "index.html", base: isMenu ? .menu : .language)
    }
}

extension Attribute {
    /// A link to a page of this site, in the language of the page that it is on.
    public static func href(_ route: Route) -> Attribute { .href(route.address) }

    /// A link to the element with this id on a page.
    public static func href(_ route: Route, fragment: String) -> Attribute {
        .href(route.address.adding(suffix: "#" + fragment.asURLPath))
    }
}

extension Settings {
    var menuFolder: String { hasFrontPage ? "menu/" : "" }
}

extension Shop {
    /// The page's folder from the top of its language.
    func folder(of route: Route) -> String { route.isMenu ? settings.menuFolder : route.folder }

    /// The full address of a page. Nil when the shop has no `url`.
    func url(of route: Route) -> String? {
        profile.url.map { $0 + (language.folder + folder(of: route)).asURLPath }
    }

    func url(of picture: Picture) -> String? { url(ofFile: picture.address) }

    func url(ofFile address: Address) -> String? {
        profile.url.map { $0 + address.file.asURLPath }
    }
}
