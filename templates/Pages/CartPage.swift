import CarteSite

/// The cart and checkout. The script shows either the empty or the filled state.
struct CartPage: Component {
    let shop: Shop

    var body: Node {
        Div(.data("shopping")) {
            BackLink(route: .menu) { Phrase("Menu") }
            H1(.class("title")) { Phrase("Your cart") }
            KitchenNotice(shop: shop)
            CartNotices(shop: shop)
            Div(.data("cart-empty"), .hidden()) {
                EmptyState(icon: .bag, title: Phrase("Your cart is empty")) {
                    Link(.class("button"), .href(.menu)) { Phrase("See the menu") }
                }
            }
            Div(.class("cart"), .data("cart-filled"), .hidden()) {
                CartLines()
                CheckoutForm(shop: shop)
            }
        }
        SendingPanel(shop: shop)
        TableService(shop: shop)
        Freshness()
        ItemSheet()
    }
}
