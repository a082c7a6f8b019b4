extension Route {
    /// The whole menu, or the categories of a large one.
    public static let menu = Route(folder: "", isMenu: true)
    /// The top of the site: the front page of a shop that has a `home.md`, and otherwise the menu.
    public static let home = Route(folder: "")
    /// The cart and checkout.
    public static let cart = Route(folder: "cart/")
    /// Where an order link opens.
    public static let order = Route(folder: "order/")
    /// The customer's own history.
    public static let orders = Route(folder: "orders/")
    /// The menu for paper.
    public static let print = Route(folder: "print/")
    /// The menu on landscape sheets, to fold in three.
    public static let flyer = Route(folder: "print/flyer/")
    /// The chart of dishes and their allergens.
    public static let allergenChart = Route(folder: "print/allergens/")
    /// The menu for a television.
    public static let screen = Route(folder: "print/screen/")
    /// The QR codes for the shop and its tables.
    public static let qr = Route(folder: "qr/")
    /// The staff's board, for a shop that has `ordering.kitchen`.
    public static let kitchen = Route(folder: "kitchen/")
}

extension PageKind {
    /// Every kind of page that a site can have.
    static let all = [
        PageKind(
            "home", .one(.home, title: nil),
            script: "home",
            isIndexed: true,
            hooks: Hooks.frontPage,
            exists: { $0.hasFrontPage }),
        PageKind(
            "menu", .one(.menu, title: nil),
            script: "menu",
            isIndexed: true,
            offersItems: true,
            hooks: Hooks.menuPage,
            featureHooks: { $0.sheetHooks },
            connections: { $0.ordering.relaySources }),
        PageKind(
            "cart", .one(.cart, title: Phrase("Your cart")),
            script: "cart",
            hooks: Hooks.cartPage,
            featureHooks: { $0.sheetHooks + $0.checkoutHooks },
            connections: { $0.ordering.posting.sources + $0.ordering.relaySources },
            exists: { $0.ordering.isOn }),
        PageKind(
            "order", .one(.order, title: Phrase("Order")), script: "order", hooks: Hooks.orderPage,
            exists: { $0.ordering.isOn }),
        PageKind(
            "orders", .one(.orders, title: Phrase("My orders")),
            script: "orders",
            hooks: Hooks.ordersPage,
            connections: { $0.ordering.relaySources },
            exists: { $0.ordering.isOn }),
        PageKind(
            "kitchen", .one(.kitchen, title: Phrase("Kitchen")),
            script: "kitchen",
            hooks: Hooks.kitchenPage,
            connections: { $0.ordering.boardSources },
            exists: { $0.ordering.kitchen != nil }),
        PageKind("print", .one(.print, title: Phrase("Printable menu")), script: "print"),
        PageKind("flyer", .one(.flyer, title: Phrase("Flyer")), script: "print"),
        PageKind(
            "allergens", .one(.allergenChart, title: Phrase("Allergen chart")), script: "print"),
        PageKind(
            "screen", .one(.screen, title: Phrase("Menu screen")), script: "screen",
            connections: { $0.ordering.relaySources }),
        PageKind("qr", .one(.qr, title: Phrase("QR codes")), script: "print"),
        PageKind(
            "category", .many { $0.categoryDrafts },
            script: "menu",
            isIndexed: true,
            offersItems: true,
            hooks: Hooks.menuPage,
            featureHooks: { $0.sheetHooks },
            connections: { $0.ordering.relaySources }),
        PageKind(
            "item", .many { $0.itemDrafts },
            script: "item",
            isIndexed: true,
            offersItems: true,
            hooks: Hooks.itemPage,
            connections: { $0.ordering.relaySources }),
        PageKind("moved", .many { $0.movedItemDrafts }, script: "plain"),
        PageKind("textPage", .many { $0.textPageDrafts }, script: "plain", isIndexed: true),
        PageKind(
            "receipt", .many { $0.receiptDrafts }, hooks: Hooks.receiptPage,
            exists: { $0.receipts != .none }),
        PageKind("receiptList", .many { $0.receiptListDrafts }, exists: { $0.receipts != .none }),
    ]
}
