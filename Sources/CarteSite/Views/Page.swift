/// The page that a layout is wrapping.
public struct Page: Sendable {
    public let shop: Shop
    public let route: Route
    package let kind: Kind
    /// Without the shop's name. Nil on the home page.
    public let title: String?
    package var description: String?

    /// Whether things can be put in the cart here.
    public var offersItems: Bool { kind == .menu || kind == .category || kind == .item }
    public var hasScripts: Bool { kind.script != nil }

    package enum Kind: String, CaseIterable, Sendable {
        case menu, category, item, cart, order, orders, receipt, receiptList, textPage
    }
}
