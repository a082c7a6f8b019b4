import CarteSite
import CarteTemplates

/// A cart page from the first release's hooks and public components alone.
struct PlainCart: Component {
    let shop: Shop

    var body: Node {
        Div(.data("shopping")) {
            H1 { name(of: shop.appearance.look) }
            Div(.data("notices"))
            Paragraph(.data("cart-empty"), .hidden()) { "Nothing here yet." }
            Div(.data("cart-filled"), .hidden()) {
                List(.data("cart-lines"))
                checkout
            }
        }
        sending
        ItemSheet()
        Template(.data("template", "cart-line")) { line }
        Template(.data("template", "sum")) { LineItem("", "") }
        Template(.data("template", "notice")) { Paragraph { Span(.slot("text")) } }
    }

    private var line: Node {
        ListItem(.data("line")) {
            Input(.type("checkbox"), .data("tick"))
            LineItem("", "")
            Paragraph(.slot("details"))
            Paragraph(.slot("problem"))
            Input(.type("number"), .name("quantity"), .data("quantity"))
            Button(.type("button"), .data("remove")) { "Remove" }
        }
    }

    private var checkout: Node {
        Form(.data("checkout"), .flag("novalidate")) {
            for (index, mode) in shop.ordering.modes.enumerated() {
                Label {
                    Input(
                        .type("radio"), .name("mode"), .value(mode.rawValue),
                        .flag("checked", index == 0))
                    name(of: mode)
                }
            }
            Paragraph(.data("problem", "mode"))
            Div(.data("modes", "pickup delivery")) {
                Select(.name("time"))
                Paragraph(.data("problem", "time"))
                for field in ["name", "phone"] {
                    input(field)
                    Paragraph(.data("problem", field))
                }
            }
            // The release asked for no `data-problem` beside these.
            Div(.data("modes", "delivery")) {
                for field in ["street", "city", "postcode"] { input(field) }
            }
            Div(.data("modes", "table")) { input("table") }
            LineItem(Phrase("Subtotal"), "", hook: "subtotal")
            Div(.slot("adjustments"))
            LineItem(Phrase("Total"), "", hook: "total", style: .bold)
            Div(.slot("settlement"))
            Paragraph(.data("problem", "order"), Attribute("tabindex", "-1"))
            Button(.type("submit")) { "Order" }
        }
    }

    private func input(_ field: String) -> Node {
        Label {
            field
            Input(.type("text"), .name(field))
        }
    }

    private var sending: Node {
        Div(.data("sending"), .hidden()) {
            H1(.slot("title"))
            Strong(.slot("reference"))
            Strong(.slot("due"))
            Div(.data("ask")) { Button(.type("button"), .data("went")) { "It went" } }
            Div(.data("ways")) {
                for channel in shop.ordering.channels {
                    if channel == .post {
                        Button(.type("button"), .data("retry")) { name(of: channel) }
                    } else {
                        Link(.href(.cart), .data("channel", channel.rawValue)) { name(of: channel) }
                    }
                }
                Link(.href(.order), .data("order-link")) { "The order" }
                TextArea(.data("message"), .flag("readonly"))
            }
        }
    }
}
