/// The look of a site: a function for each kind of page, any of which can be replaced.
///
/// ```swift
/// var theme = Theme.standard
/// theme.receipt = { shop, receipt in MyReceipt(shop: shop, receipt: receipt).body }
/// Carte.main(theme: theme)
/// ```
///
/// Each function gives what goes inside `layout`. Carte adds the `<head>` and the scripts.
public struct Theme: Sendable {
    /// The CSS that every page loads.
    public var stylesheet: @Sendable (Shop) -> String = { _ in "" }
    /// The CSS that follows `stylesheet` on all but the menu, category and item pages, whose first
    /// load should stay light.
    public var beyondMenuStylesheet: @Sendable (Shop) -> String = { _ in "" }
    /// The CSS that only the kitchen's board loads, after the other two sheets.
    public var kitchenStylesheet: @Sendable (Shop) -> String = { _ in "" }
    /// The CSS inside the `notFound` page. A host serves that page at any depth, so it can't link
    /// to a style sheet.
    public var notFoundStylesheet: @Sendable (Shop) -> String = { _ in "" }
    /// Wraps a page's content to make the `<body>`. Every page but `notFound` goes through it.
    public var layout: @Sendable (Page, Node) -> Node = { _, content in content }
    /// One category with its items.
    public var category: @Sendable (Shop, Category) -> Node = { _, _ in .empty }
    /// One item, with the form that adds it.
    public var item: @Sendable (Shop, Item) -> Node = { _, _ in .empty }
    /// The receipt of a recorded purchase.
    public var receipt: @Sendable (Shop, Receipt) -> Node = { _, _ in .empty }
    /// One page of the listed receipts.
    public var receiptList: @Sendable (Shop, ReceiptList) -> Node = { _, _ in .empty }
    /// A page that the owner wrote in Markdown.
    public var textPage: @Sendable (Shop, TextPage) -> Node = { _, _ in .empty }
    /// The whole `<body>` of `404.html`.
    public var notFound: @Sendable (Shop) -> Node = { _ in .empty }

    private var singlePages: [Route: @Sendable (Shop) -> Node] = [:]

    // This isn't public. A theme starts from the standard one, so a new kind of page breaks no
    // theme.
    package init() {}

    /// The page at a route of which a site has just one, such as `.cart`.
    public subscript(route: Route) -> @Sendable (Shop) -> Node {
        get { singlePages[route] ?? { _ in .empty } }
        set { singlePages[route] = newValue }
    }

    /// The whole menu, or the categories of a large one.
    public var menu: @Sendable (Shop) -> Node {
        get { self[.menu] }
        set { self[.menu] = newValue }
    }

    /// The cart and checkout.
    public var cart: @Sendable (Shop) -> Node {
        get { self[.cart] }
        set { self[.cart] = newValue }
    }

    /// Where an order link opens.
    public var order: @Sendable (Shop) -> Node {
        get { self[.order] }
        set { self[.order] = newValue }
    }

    /// The customer's own history.
    public var orders: @Sendable (Shop) -> Node {
        get { self[.orders] }
        set { self[.orders] = newValue }
    }

    /// The menu for paper.
    public var print: @Sendable (Shop) -> Node {
        get { self[.print] }
        set { self[.print] = newValue }
    }

    /// The QR codes for the shop and its tables.
    public var qr: @Sendable (Shop) -> Node {
        get { self[.qr] }
        set { self[.qr] = newValue }
    }
}
