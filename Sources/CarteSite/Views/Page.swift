/// The page that a layout is wrapping.
public struct Page: Sendable {
    /// This page in one of the site's languages.
    public struct Version: Sendable {
        public let language: Language
        public let address: Address
    }

    public let shop: Shop
    public let route: Route
    /// Without the shop's name. Nil on the home page.
    public let title: String?
    /// Its own language included. Empty on a site that has only one.
    public let languages: [Version]
    let kind: Kind

    /// Whether things can be put in the cart here.
    public var offersItems: Bool { kind == .menu || kind == .category || kind == .item }
    public var hasScripts: Bool { kind.script != nil }

    enum Kind: String, CaseIterable, Sendable {
        case menu, category, item, cart, order, orders, receipt, receiptList, textPage, print, qr
        /// Stands at an item's old address.
        case moved
    }
}
