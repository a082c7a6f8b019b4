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
    public var stylesheet: @Sendable (Shop) -> String
    /// Loaded after `stylesheet`, but not by the menu, category and item pages, whose first load should stay light.
    public var beyondMenuStylesheet: @Sendable (Shop) -> String
    /// Goes inside the `notFound` page, which a host serves at any depth and so can link to no sheet.
    public var notFoundStylesheet: @Sendable (Shop) -> String
    /// The `<body>`'s contents around each page but `notFound`.
    public var layout: @Sendable (Page, Node) -> Node
    public var menu: @Sendable (Shop) -> Node
    public var category: @Sendable (Shop, Category) -> Node
    public var item: @Sendable (Shop, Item) -> Node
    public var cart: @Sendable (Shop) -> Node
    /// Where an order link opens.
    public var order: @Sendable (Shop) -> Node
    /// The customer's own history.
    public var orders: @Sendable (Shop) -> Node
    public var receipt: @Sendable (Shop, Receipt) -> Node
    public var receiptList: @Sendable (Shop, ReceiptList) -> Node
    public var textPage: @Sendable (Shop, TextPage) -> Node
    /// The menu for paper.
    public var print: @Sendable (Shop) -> Node
    public var qr: @Sendable (Shop) -> Node
    public var notFound: @Sendable (Shop) -> Node

    // Not public, so that a new kind of page breaks nobody's theme.
    package init(
        stylesheet: @escaping @Sendable (Shop) -> String,
        beyondMenuStylesheet: @escaping @Sendable (Shop) -> String,
        notFoundStylesheet: @escaping @Sendable (Shop) -> String,
        layout: @escaping @Sendable (Page, Node) -> Node,
        menu: @escaping @Sendable (Shop) -> Node,
        category: @escaping @Sendable (Shop, Category) -> Node,
        item: @escaping @Sendable (Shop, Item) -> Node,
        cart: @escaping @Sendable (Shop) -> Node,
        order: @escaping @Sendable (Shop) -> Node,
        orders: @escaping @Sendable (Shop) -> Node,
        receipt: @escaping @Sendable (Shop, Receipt) -> Node,
        receiptList: @escaping @Sendable (Shop, ReceiptList) -> Node,
        textPage: @escaping @Sendable (Shop, TextPage) -> Node,
        print: @escaping @Sendable (Shop) -> Node,
        qr: @escaping @Sendable (Shop) -> Node,
        notFound: @escaping @Sendable (Shop) -> Node
    ) {
        self.stylesheet = stylesheet
        self.beyondMenuStylesheet = beyondMenuStylesheet
        self.notFoundStylesheet = notFoundStylesheet
        self.layout = layout
        self.menu = menu
        self.category = category
        self.item = item
        self.cart = cart
        self.order = order
        self.orders = orders
        self.receipt = receipt
        self.receiptList = receiptList
        self.textPage = textPage
        self.print = print
        self.qr = qr
        self.notFound = notFound
    }
}
