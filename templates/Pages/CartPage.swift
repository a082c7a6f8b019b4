import CarteSite

/// The script shows the empty or the filled half, and makes the rows from the templates.
struct CartPage: Component {
    let shop: Shop

    var body: Node {
        BackLink(route: .menu) { Phrase("Menu") }
        H1(.class("title")) { Phrase("Your cart") }
        NoScript {
            Paragraph(.class("notice")) { Phrase("Ordering needs JavaScript. Turn it on, or order at the counter.") }
        }
        Div(.data("notices"), .role("status"))
        Div(.data("cart-empty"), .hidden()) {
            EmptyState(icon: .bag, title: Phrase("Your cart is empty")) {
                Link(.class("button"), .href(.menu)) { Phrase("See the menu") }
            }
        }
        Div(.class("cart"), .data("cart-filled"), .hidden()) {
            List(.class("lines"), .data("cart-lines"))
            Div(.class("panel")) { Sums(receipt: .blank) }
        }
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

struct Notice: Component {
    var body: Node {
        Paragraph(.class("notice")) {
            Span(.slot("text"))
            Button(.class("round"), .type("button"), .data("dismiss"), .label(Phrase("Close")), .hidden()) {
                Icon(.close)
            }
        }
    }
}
