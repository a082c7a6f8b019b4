import CarteSite

/// How, when and for whom, with the sums and the button that orders. A cart page needs one.
///
/// Each part's `data-modes` says when the script shows it.
public struct CheckoutForm: Component {
    private let shop: Shop
    private var modes: [Ordering.Mode] { shop.ordering.modes }

    /// The form for this shop's ways of ordering.
    public init(shop: Shop) { self.shop = shop }

    /// Only the fields that this shop's ways of ordering need.
    public var body: Node {
        Form(.class("panel checkout"), .data("checkout"), .flag("novalidate")) {
            Div {
                Segments(
                    title: Phrase("How would you like it?"), name: "mode",
                    options: modes.map { ($0.rawValue, shop.say(name(of: $0))) })
                if modes.contains(.delivery) {
                    Small(.data("modes", "delivery")) { shop.deliveryTerms }
                }
                Paragraph(.class("problem"), .data("problem", "mode"), .role("status"))
            }
            Div(.class("fields"), .data("modes", "pickup delivery")) {
                CheckoutField(Phrase("When"), name: "time") {
                    Select(.name("time"), .id("field.time"), .aria("describedby", "problem.time"))
                }
                if shop.profile.hasHours, shop.ordering.pausedMessage == nil { Opening(shop: shop) }
                for field in shop.customerFields where !field.isOfAddress { CheckoutField(field) }
            }
            if modes.contains(.delivery) {
                Div(.class("fields postal"), .data("modes", "delivery")) {
                    for field in shop.customerFields where field.isOfAddress {
                        CheckoutField(field)
                    }
                }
            }
            if modes.contains(.table) {
                Div(.data("modes", "table")) {
                    CheckoutField(Phrase("Table number"), name: "table", autofill: "off")
                }
            }
            if !shop.tips.isEmpty {
                Segments(
                    title: Phrase("Tip"), name: "tip",
                    options: [("0", shop.say(Phrase("No tip")))] + shop.tips)
            }
            Sums(receipt: .blank)
            Div {
                Paragraph(
                    .class("problem"), .data("problem", "order"), .role("status"),
                    Attribute("tabindex", "-1"))
                Button(
                    .class("button"), .type("submit"),
                    .flag("disabled", shop.ordering.pausedMessage != nil)
                ) {
                    shop.ordering.channels.contains(.post)
                        ? Phrase("Place order") : Phrase("Continue")
                }
            }
        }
        Template(.data("template", "sum")) { LineItem("", "") }
    }

    private func name(of mode: Ordering.Mode) -> Phrase {
        switch mode {
        case .pickup: Phrase("Pickup")
        case .delivery: Phrase("Delivery")
        case .table: Phrase("At a table")
        }
    }
}

/// A few radio buttons in a row, with the first chosen.
private struct Segments: Component {
    let title: Phrase
    let name: String
    let options: [(value: String, label: String)]

    var body: Node {
        Fieldset(.class("chips segments")) {
            Legend { title }
            for (index, option) in options.enumerated() {
                Label {
                    Input(
                        .type("radio"), .name(name), .value(option.value),
                        .flag("checked", index == 0))
                    Span { option.label }
                }
            }
        }
    }
}
