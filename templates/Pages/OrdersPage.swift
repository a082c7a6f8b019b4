import CarteSite

/// The customer's details and past orders, from their own device.
struct OrdersPage: Component {
    let shop: Shop

    var body: Node {
        Div(.class("narrow")) {
            BackLink(route: .menu) { Phrase("Menu") }
            H1(.class("title")) { Phrase("My orders") }
            NeedsScripts(hasCounter: shop.hasCounter)
            Div(.class("panel customer"), .data("customer"), .hidden()) {
                Div {
                    for (index, field) in shop.customerFields.enumerated() where !field.isOfAddress
                    {
                        (index == 0 ? Strong : Paragraph)(.slot("customer-" + field.id))
                    }
                    Paragraph(.slot("customer-address"))
                    Small { Phrase("Kept on this device only.") }
                }
                ActionButton(Phrase("Forget me"), hook: .data("forget"), look: "text-button")
            }
            Div(.data("no-orders"), .hidden()) {
                EmptyState(icon: .slip, title: Phrase("No orders yet")) {
                    Link(.class("button"), .href(.menu)) { Phrase("See the menu") }
                }
            }
            TableService(shop: shop)
            Div(.data("history"))
        }
        ReceiptTemplates(shop: shop)
        Template(.data("template", "month")) {
            Section(.class("month")) { H2(.slot("month")) { Phrase("My orders") } }
        }
        Template(.data("template", "entry")) { entry }
    }

    private var entry: Node {
        Details(.class("panel entry")) {
            Summary {
                Strong(.slot("title"))
                Strong(.slot("due"))
                Small(.slot("handover"))
                Span(.class("tag"), .slot("status"))
            }
            if !shop.ordering.waysToPay.isEmpty {
                Div(.class("stack"), .data("payment")) { WayToPay(shop: shop, hasPictures: false) }
            }
            Div(.slot("receipt"))
            Div(.class("buttons")) {
                ActionButton(Phrase("Order again"), hook: .data("again"), look: "button")
                ActionButton(Phrase("Change this order"), hook: .data("change"))
                ActionButton(Phrase("Add to calendar"), hook: .data("remind"))
                Link(.class("button quiet"), .href(.order), .data("order-link")) {
                    OrderLinkLabel(shop: shop)
                }
            }
        }
    }
}
