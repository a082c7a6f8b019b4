import CarteSite

extension Theme {
    /// The theme that `carte` comes with.
    public static var standard: Theme {
        Theme(
            stylesheet: { Stylesheet(appearance: $0.appearance).site },
            beyondMenuStylesheet: { _ in Stylesheet.beyondMenu },
            notFoundStylesheet: { Stylesheet(appearance: $0.appearance).notFound },
            layout: { Layout(page: $0, content: $1).body },
            menu: { MenuPage(shop: $0).body },
            category: { CategoryPage(shop: $0, category: $1).body },
            item: { ItemPage(shop: $0, item: $1).body },
            cart: { CartPage(shop: $0).body },
            order: { OrderPage(shop: $0).body },
            orders: { OrdersPage(shop: $0).body },
            receipt: { ReceiptView(shop: $0, receipt: $1).body },
            receiptList: { ReceiptListPage(list: $1).body },
            textPage: { ArticlePage(page: $1).body },
            print: { PrintPage(shop: $0).body },
            qr: { QRPage(shop: $0).body },
            notFound: { NotFoundPage(shop: $0).body }
        )
    }
}
