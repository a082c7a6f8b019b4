import CarteSite

/// The total quantity of each dish in the accepted orders, which cooks call the "all day" count.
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
