import CarteSite

/// The panel for closing the day: the figures of the finished orders or of a past close, with
/// buttons to download and print them.
struct ClosingPanel: Component {
    let shopName: String

    var body: Node {
        Details(.class("tool"), .data("closing")) {
            Summary(.class("button quiet")) { Phrase("Close the day") }
            Div(.class("panel stack")) {
                Label(.class("field"), .data("past-closes"), .hidden()) {
                    Span { Phrase("Show a close") }
                    Select(.data("shown-close"))
                }
                Paragraph(.class("close-heading")) {
                    Strong { shopName }
                    " "
                    Span(.slot("closed-at"))
                }
                Div(.class("figures"), .data("figures"))
                Paragraph(.slot("still-open"))
                Paragraph(.class("problem"), .slot("unpaid-tables"))
                ActionButton(
                    Phrase("Download and clear the finished orders"), hook: .data("close-day"),
                    look: "button")
                Small {
                    Span(.slot("erasure"))
                    " "
                    Phrase("Put the file in content/purchases/.")
                }
                ActionButton(Phrase("Download as a table"), hook: .data("close-table"))
                ActionButton(Phrase("Print"), hook: .data("print", "close"))
                Div(.class("stack"), .data("closings"))
            }
        }
        Template(.data("template", "figures")) {
            Section { H2(.slot("title")) { Phrase("Total") } }
        }
        SumTemplate()
        Template(.data("template", "closing")) {
            Button(.class("text-button"), .type("button"))
        }
    }
}
