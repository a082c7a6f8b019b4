import CarteSite

/// The list that the script fills with the cart's lines. A cart page needs one.
public struct CartLines: Component {
    /// The list with the template for its rows.
    public init() {}

    /// The list, and the template that the script fills for each line.
    public var body: Node {
        List(.class("lines"), .data("cart-lines"))
        Template(.data("template", "cart-line")) { row }
    }

    private var row: Node {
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
                    Paragraph(.class("detail"), .slot("facts"))
                    Paragraph(.class("problem"), .slot("problem"))
                }
                Div(.class("controls")) {
                    Stepper(range: 1...1)
                    Button(.class("round"), .type("button"), .data("edit"), .label(Phrase("Edit")))
                    { Icon(.pencil) }
                    Button(
                        .class("round"), .type("button"), .data("remove"), .label(Phrase("Remove"))
                    ) { Icon(.bin) }
                }
            }
        }
    }
}

/// Where the customer learns what changed in their cart, and that they are changing an order.
/// A cart page needs one.
public struct CartNotices: Component {
    /// The places, with the template for a notice.
    public init() {}

    /// The list, and the template that the script fills for each notice.
    public var body: Node {
        NeedsScripts()
        Div(.data("notices"), .role("status"))
        Paragraph(.class("notice"), .data("changing"), .hidden()) {
            Span(.slot("changing"))
            Button(.class("text-button"), .type("button"), .data("new-order")) {
                Phrase("Make it a new order")
            }
        }
        Template(.data("template", "notice")) { Notice() }
    }
}
