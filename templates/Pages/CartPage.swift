import CarteSite

/// The script shows the empty or the filled half, and makes the rows from the templates.
struct CartPage: Component {
    let shop: Shop

    var body: Node {
        Div(.data("shopping")) {
            BackLink(route: .menu) { Phrase("Menu") }
            H1(.class("title")) { Phrase("Your cart") }
            NeedsScripts()
            Div(.data("notices"), .role("status"))
            Paragraph(.class("notice"), .data("changing"), .hidden()) {
                Span(.slot("changing"))
                Button(.class("text-button"), .type("button"), .data("new-order")) { Phrase("Make it a new order") }
            }
            Div(.data("cart-empty"), .hidden()) {
                EmptyState(icon: .bag, title: Phrase("Your cart is empty")) {
                    Link(.class("button"), .href(.menu)) { Phrase("See the menu") }
                }
            }
            Div(.class("cart"), .data("cart-filled"), .hidden()) {
                List(.class("lines"), .data("cart-lines"))
                CheckoutForm(shop: shop)
            }
        }
        SendingPanel(shop: shop)
        Freshness()
        ItemSheet()
        Template(.data("template", "cart-line")) { CartLine() }
        Template(.data("template", "sum")) { LineItem("", "") }
        Template(.data("template", "notice")) { Notice() }
    }
}

private struct CartLine: Component {
    var body: Node {
        ListItem(.data("line")) {
            Div(.class("line")) {
                Label(.class("tick")) {
                    Input(.type("checkbox"), .data("tick"), .label(Phrase("Include in the order")))
                }
                Div(.class("picture"), .slot("picture"))
                Div(.class("words")) {
                    LineItem("", "", style: .bold)
                    Paragraph(.class("detail"), .slot("details"))
                    Paragraph(.class("detail note"), .slot("note"))
                    Paragraph(.class("problem"), .slot("problem"))
                }
                Div(.class("controls")) {
                    Stepper(range: 1...1)
                    Button(.class("round"), .type("button"), .data("edit"), .label(Phrase("Edit"))) { Icon(.pencil) }
                    Button(.class("round"), .type("button"), .data("remove"), .label(Phrase("Remove"))) { Icon(.bin) }
                }
            }
        }
    }
}
