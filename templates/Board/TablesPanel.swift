import CarteSite

/// The bill of each table that has yet to pay.
struct TablesPanel: Component {
    let recordsPayments: Bool

    var body: Node {
        Details(.class("tool"), .data("tables")) {
            Summary(.class("button quiet")) {
                Phrase("Tables")
                Span(.class("badge"), .slot("table-count"))
            }
            Div(.class("panel")) {
                Paragraph(.data("no-bills")) { Phrase("No table has a bill to pay.") }
                Div(.class("tickets"), .data("table-bills"))
            }
        }
        Template(.data("template", "table-bill")) { bill }
    }

    private var bill: Node {
        Article(.class("table-bill")) {
            Div(.class("row")) {
                H2(.slot("place")) { Phrase("Tables") }
                Strong(.data("amount", "total"))
            }
            Div(.data("rounds"))
            Paragraph(.class("problem"), .slot("left-out"))
            Label(.class("field split")) {
                Span { Phrase("Divide by") }
                Input(
                    .type("number"), .data("split"), .value("1"), Attribute("min", "1"),
                    Attribute("max", "99"), Attribute("inputmode", "numeric"))
                Strong(.slot("shares"))
            }
            Div(.class("ways")) {
                ActionButton(Phrase("Print"), hook: .data("print-bill"), look: nil)
                if recordsPayments {
                    ActionButton(
                        Phrase("Cash"), hook: .data("settle", "cash"), .slot("cash"), look: nil)
                    ActionButton(Phrase("Card"), hook: .data("settle", "card"), look: nil)
                } else {
                    ActionButton(Phrase("Paid"), hook: .data("settle", ""), look: nil)
                }
            }
        }
    }
}
