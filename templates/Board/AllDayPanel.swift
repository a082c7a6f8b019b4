import CarteSite

/// How many of each dish the accepted orders want in all.
struct AllDayPanel: Component {
    var body: Node {
        Details(.class("tool"), .data("all-day-panel")) {
            Summary(.class("button quiet")) { Phrase("To cook") }
            Div(.class("panel")) {
                Paragraph(.data("nothing-to-cook")) { Phrase("No accepted order is waiting.") }
                List(.class("all-day"), .data("all-day-list"))
            }
        }
    }
}
