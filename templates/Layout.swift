import CarteSite

/// What stands around every page.
struct Layout: Component {
    let page: Page
    let content: Node

    private var shop: Shop { page.shop }

    var body: Node {
        if page.isBoard {
            Main(.class("wide")) {
                content
                Toast()
            }
        } else if page.isScreen {
            content
        } else {
            forCustomers
        }
    }

    @NodeBuilder private var forCustomers: Node {
        Link(.class("skip button"), .href(fragment: "page.content")) {
            Phrase("Skip to the content")
        }
        Masthead(page: page)
        Main(.id("page.content")) {
            if page.offersItems { KitchenNotice(shop: shop) }
            content
            if page.offersItems {
                shop.once(for: true) {
                    if shop.ordering.isOn { CartBar() }
                    ChoiceTemplates(shop: shop)
                    Toast()
                }
            } else if page.hasScripts {
                if page.route == .cart { ChoiceTemplates(shop: shop) }
                Toast()
            }
        }
        SiteFooter(page: page)
    }
}

/// The bar that links to the cart, at the bottom of the screen where a thumb can reach it.
struct CartBar: Component {
    var body: Node {
        Link(.class("cart-bar button"), .href(.cart), .data("cart")) {
            Span(.class("badge"), .data("cart-count"))
            Span { Phrase("View cart") }
            Span(.slot("cart-subtotal"))
        }
    }
}

private struct Toast: Component {
    var body: Node {
        Div(.class("toast"), .data("toast")) {
            Span(.role("status"), .slot("toast"))
            Button(.type("button"), .data("undo"), .hidden()) { Phrase("Undo") }
        }
    }
}
