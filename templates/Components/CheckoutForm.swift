import CarteSite

/// How, when and for whom, with the sums. Each part's `data-modes` says when the script shows it.
struct CheckoutForm: Component {
    let shop: Shop

    private var modes: [Ordering.Mode] { shop.ordering.modes }

    var body: Node {
        Form(.class("panel checkout"), .data("checkout"), .flag("novalidate")) {
            Div {
                Segments(
                    title: Phrase("How would you like it?"), name: "mode",
                    options: modes.map { ($0.rawValue, shop.say(name(of: $0))) })
                if modes.contains(.delivery) { Small(.data("modes", "delivery")) { shop.deliveryTerms } }
                Paragraph(.class("problem"), .data("problem", "mode"), .role("status"))
            }
            Div(.class("fields"), .data("modes", "pickup delivery")) {
                Field(Phrase("When"), name: "time") {
                    Select(.name("time"), .id("field.time"), .aria("describedby", "problem.time"))
                }
                if shop.profile.hasHours, shop.ordering.pausedMessage == nil { Opening(shop: shop) }
                Field(Phrase("Name"), name: "name", autofill: "name")
                Field(Phrase("Phone"), name: "phone", autofill: "tel", type: "tel")
            }
            if modes.contains(.delivery) {
                Div(.class("fields postal"), .data("modes", "delivery")) {
                    Field(Phrase("Street and number"), name: "street", autofill: "address-line1")
                    Field(Phrase("City"), name: "city", autofill: "address-level2")
                    Field(Phrase("Postcode"), name: "postcode", autofill: "postal-code")
                }
            }
            if modes.contains(.table) {
                Div(.data("modes", "table")) { Field(Phrase("Table number"), name: "table", autofill: "off") }
            }
            if !shop.tips.isEmpty {
                Segments(title: Phrase("Tip"), name: "tip", options: [("0", shop.say(Phrase("No tip")))] + shop.tips)
            }
            Sums(receipt: .blank)
            Div {
                Paragraph(.class("problem"), .data("problem", "order"), .role("status"), Attribute("tabindex", "-1"))
                Button(.class("button"), .type("submit"), .flag("disabled", shop.ordering.pausedMessage != nil)) {
                    shop.ordering.channels.contains(.post) ? Phrase("Place order") : Phrase("Continue")
                }
            }
        }
    }

    private func name(of mode: Ordering.Mode) -> Phrase {
        switch mode {
        case .pickup: Phrase("Pickup")
        case .delivery: Phrase("Delivery")
        case .table: Phrase("At a table")
        }
    }
}

/// A labelled control with a place for its problem.
private struct Field: Component {
    let body: Node

    init(_ title: Phrase, name: String, @NodeBuilder control: () -> Node) {
        body = Div(.class("field")) {
            Label(Attribute("for", "field." + name)) { title }
            control()
            Paragraph(.class("problem"), .id("problem." + name), .data("problem", name))
        }
    }

    init(_ title: Phrase, name: String, autofill: String, type: String = "text") {
        self.init(title, name: name) {
            Input(
                .type(type), .name(name), .id("field." + name), Attribute("autocomplete", autofill),
                Attribute("maxlength", "100"),
                .aria("required", "true"), .aria("describedby", "problem." + name))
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
                    Input(.type("radio"), .name(name), .value(option.value), .flag("checked", index == 0))
                    Span { option.label }
                }
            }
        }
    }
}
