import CarteSite

/// The list that the script fills with the cart's lines. A cart page needs one.
public struct CartLines: Component {
    /// Makes the list, with the template for its rows.
    public init() {}

    /// The list, and the template that the script fills for each line.
    public var body: Node {
        List(.class("lines"), .data("cart-lines"))
        Paragraph(.class("unseen"), .role("status"), .slot("announced"))
        Template(.data("template", "cart-line")) { row }
    }

    private var row: Node {
        ListItem(.data("line")) {
            // What a swipe uncovers, on either side.
            Div(.class("removal"), .aria("hidden", "true")) {
                for _ in 1...2 {
                    Span {
                        Icon(.bin)
                        Phrase("Remove")
                    }
                }
            }
            Div(.class("line")) {
                Div(.class("picture"), .slot("picture"))
                Div(.class("words")) {
                    LineItem("", "", style: .bold)
                    Paragraph(.class("detail"), .slot("details"))
                    Paragraph(.class("detail note"), .slot("note"))
                    Paragraph(.class("detail"), .slot("facts"))
                    Paragraph(.class("problem"), .slot("problem"))
                }
                Div(.class("controls")) {
                    Stepper(range: 1...1)
                    Label(.class("tick")) {
                        Input(.type("checkbox"), .data("tick"), .label(Phrase("Include")))
                        Span { Phrase("Include") }
                    }
                    ActionButton(.pencil, Phrase("Edit"), hook: .data("edit"))
                    ActionButton(.bin, Phrase("Remove"), hook: .data("remove"))
                }
            }
        }
    }
}

/// Where the customer learns what changed in their cart, and that they are changing an order.
/// A cart page needs one.
public struct CartNotices: Component {
    private var hasCounter = true

    /// Makes the places for notices, with the template for one.
    public init() {}

    init(shop: Shop) { hasCounter = shop.hasCounter }

    /// The list, and the template that the script fills for each notice.
    public var body: Node {
        NeedsScripts(hasCounter: hasCounter)
        Div(.data("notices"), .role("status"))
        Paragraph(.class("notice"), .data("changing"), .hidden()) {
            Span(.slot("changing"))
            ActionButton(
                Phrase("Make it a new order"), hook: .data("new-order"), look: "text-button")
        }
        Template(.data("template", "notice")) { Notice() }
    }
}
