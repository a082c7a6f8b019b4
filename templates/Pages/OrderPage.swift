import CarteSite

/// Where an order link opens: the kitchen's ticket beside the receipt, both priced from today's
/// menu.
struct OrderPage: Component {
    let shop: Shop

    var body: Node {
        Div(.class("order")) {
            H1(.class("title")) { Phrase("Order") }
            NeedsScripts()
            Div(.class("warnings"), .data("notices"), .role("alert"))
            Div(.class("papers"), .data("order"), .hidden()) {
                Paragraph(.class("verified"), .data("verified")) {
                    Icon(.check)
                    Phrase("The total matches today's menu.")
                }
                ticket
                Div(.slot("receipt"))
                tools
            }
        }
        Freshness()
        ReceiptTemplates(shop: shop)
        Template(.data("template", "notice")) { Notice() }
        Template(.data("template", "ticket-line")) {
            ListItem {
                Strong(.slot("name"))
                Paragraph(.slot("details"))
                Paragraph(.slot("allergens"))
                Paragraph(.class("note"), .slot("note"))
                Paragraph(.class("problem"), .slot("problem"))
            }
        }
    }

    private var ticket: Node {
        Div(.class("panel ticket")) {
            H2(.slot("title")) { Phrase("Order") }
            Strong(.slot("handover"))
            Paragraph(.slot("contact"))
            Paragraph(.slot("address"))
            List(.slot("ticket-lines"))
        }
    }

    private var tools: Node {
        Div(.class("stack tools")) {
            Label(.class("field")) {
                Span { Phrase("Paper") }
                Select(.data("paper-width")) {
                    for width in ["80", "58"] { Option(.value(width)) { width + " mm" } }
                }
            }
            Button(.class("button"), .type("button"), .data("print", "ticket")) {
                Phrase("Print the kitchen ticket")
            }
            Button(.class("button quiet"), .type("button"), .data("print", "receipt")) {
                Phrase("Print the receipt")
            }
            Button(.class("button quiet"), .type("button"), .data("download")) {
                Phrase("Download as a purchase")
            }
        }
    }
}
