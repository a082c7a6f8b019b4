import CarteSite

extension Theme {
    /// The theme that `carte` comes with.
    public static var standard: Theme {
        var theme = Theme()
        theme.stylesheet = { Stylesheet(shop: $0).site }
        theme.beyondMenuStylesheet = { Stylesheet(shop: $0).beyondMenu }
        theme.kitchenStylesheet = { _ in Stylesheet.kitchen }
        theme.notFoundStylesheet = { Stylesheet(shop: $0).notFound }
        theme.layout = { Layout(page: $0, content: $1).body }
        theme[.home] = { shop in
            shop.frontPage.map { HomePage(shop: shop, page: $0).body } ?? .empty
        }
        theme.menu = { MenuPage(shop: $0).body }
        theme.category = { CategoryPage(shop: $0, category: $1).body }
        theme.item = { ItemPage(shop: $0, item: $1).body }
        theme.cart = { CartPage(shop: $0).body }
        theme.order = { OrderPage(shop: $0).body }
        theme.orders = { OrdersPage(shop: $0).body }
        theme.receipt = { ReceiptView(shop: $0, receipt: $1).body }
        theme.receiptList = { ReceiptListPage(list: $1).body }
        theme.textPage = { ArticlePage(page: $1).body }
        theme.print = { PrintPage(shop: $0).body }
        theme[.flyer] = { FlyerPage(shop: $0).body }
        theme[.allergenChart] = { AllergenChartPage(shop: $0).body }
        theme[.screen] = { ScreenPage(shop: $0).body }
        theme.qr = { QRPage(shop: $0).body }
        theme[.kitchen] = { KitchenPage(shop: $0).body }
        theme.notFound = { NotFoundPage(shop: $0).body }
        return theme
    }
}
