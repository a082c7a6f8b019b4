/// The page that a layout is wrapping.
public struct Page: Sendable {
    /// This page in one of the site's languages.
    public struct Version: Sendable {
        /// The language of that version.
        public let language: Language
        /// Where that version is.
        public let address: Address
    }

    /// The shop, in the page's language.
    public let shop: Shop
    /// Which page this is.
    public let route: Route
    /// The page's title, without the shop's name. Nil on the home page.
    public let title: String?
    /// This page in each of the site's languages, its own included. Empty on a site that has only
    /// one.
    public let languages: [Version]
    let kind: PageKind

    /// Whether things can be put in the cart here.
    public var offersItems: Bool { kind.offersItems }
    /// Whether this is the staff's board, which needs none of the customer's links around it.
    public var isBoard: Bool { kind.route == .kitchen }
    /// Whether this is the menu for a television, on which nobody follows a link.
    public var isScreen: Bool { kind.route == .screen }
    /// Whether the page loads a script. Receipts, for example, don't.
    public var hasScripts: Bool { kind.script != nil }
}
