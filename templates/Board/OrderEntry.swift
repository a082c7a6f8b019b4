import CarteSite

/// The form in which staff enter or change an order. It isn't a dialog, so the board stays usable.
struct OrderEntry: Component {
    let shop: Shop

    var body: Node {
        Section(.class("panel order-entry"), .data("order-entry"), .hidden()) {
            Div(.class("entry-head")) {
                H2(.slot("entry-title")) { Phrase("New order") }
                ActionButton(Phrase("Cancel"), hook: .data("cancel-entry"))
            }
            Div(.class("entry-menu field")) {
                Input(
                    .type("search"), .data("dish-search"),
                    .label(Phrase("Name or number of a dish")),
                    Attribute("placeholder", Phrase("Name or number of a dish")),
                    Attribute("autocomplete", "off"))
                Div(.class("entry-dishes"), .data("dishes"))
            }
            Form(.class("entry-order"), Attribute("autocomplete", "off"), .flag("novalidate")) {
                List(.data("entry-lines"))
                Div(.class("entry-terms"), .data("entry-terms")) { terms }
                discount
                Div(.class("entry-end")) {
                    Div(.data("entry-sums"))
                    Paragraph(.class("problem"), .role("alert"), .slot("entry-problem"))
                    Button(.class("button"), .type("submit")) {
                        Span(.slot("entry-action")) { Phrase("Save") }
                        Span(.slot("entry-due"))
                    }
                }
            }
        }
        Template(.data("template", "dish-heading")) { H3 { Phrase("Menu") } }
        Template(.data("template", "dish-button")) {
            Button(.type("button")) {
                Span(.slot("name"))
                Small(.slot("price"))
            }
        }
        Template(.data("template", "entry-line")) { line }
    }

    /// The ways of ordering that staff can enter. Pickup is always one, since even a shop that only
    /// delivers online has a counter.
    private var modes: [(value: String, label: String)] {
        Ordering.Mode.allCases.filter { $0 == .pickup || shop.ordering.modes.contains($0) }
            .map { ($0.rawValue, shop.name(of: $0)) }
    }

    @NodeBuilder private var terms: Node {
        if modes.count > 1 {
            Div(.class("chips"), .role("radiogroup"), .label(Phrase("Order"))) {
                Chips(name: "mode", options: modes)
            }
        }
        if shop.ordering.modes.contains(.table) {
            field(Phrase("Table number"), modes: "table") {
                control("table", options: shop.tableNames.map { ($0, $0) })
            }
        }
        field(Phrase("Day"), modes: "pickup delivery") { Input(.type("date"), .name("day")) }
        field(Phrase("When"), modes: "pickup delivery") { Select(.name("time")) }
        for asked in shop.customerFields {
            field(asked.label, modes: asked.isOfAddress ? "delivery" : "pickup delivery") {
                control(asked.id, type: asked.inputType, options: asked.options)
            }
        }
        field(shop.noteField.label) { control(shop.noteField.id) }
        if shop.takesCodes { field(Phrase("Offer code")) { control("code") } }
    }

    private var discount: Node {
        Details(.class("entry-discount"), .data("entry-discount")) {
            Summary { Phrase("Discount") }
            Div(.class("entry-terms")) {
                field(Phrase("Amount or percentage")) {
                    Input(.type("text"), .name("discount"), Attribute("placeholder", "10%"))
                }
                field(Phrase("Reason, for the bill")) { control("discount-reason") }
            }
        }
    }

    private var line: Node {
        ListItem {
            Button(.class("entry-dish"), .type("button"), .data("edit-line")) {
                Strong(.slot("name"))
                Small(.slot("details"))
            }
            Span(.slot("amount"))
            Div(.class("stepper")) {
                ActionButton(.minus, Phrase("One fewer"), hook: .data("line-step", "-1"), look: nil)
                ActionButton(.plus, Phrase("One more"), hook: .data("line-step", "1"), look: nil)
            }
        }
    }

    private func field(_ title: Phrase, modes: String? = nil, @NodeBuilder control: () -> Node)
        -> Node
    {
        Label(.class("field"), .data("modes", modes)) {
            Span { title }
            control()
        }
    }

    /// A text field, or a list if there are options. Autocomplete is off, so that the browser
    /// doesn't offer the last caller's details for the next.
    @NodeBuilder private func control(
        _ name: String, type: String = "text", options: [(value: String, label: String)] = []
    ) -> Node {
        if options.isEmpty {
            Input(
                .type(type), .name(name), Attribute("autocomplete", "off"),
                Attribute("maxlength", "100"))
        } else {
            Select(.name(name)) {
                Option(.value("")) { Phrase("Please choose") }
                for option in options { Option(.value(option.value)) { option.label } }
            }
        }
    }
}
