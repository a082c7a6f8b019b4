import CarteSite

/// One line of an order, as a cook reads it. A script fills it.
struct TicketLine: Component {
    var body: Node {
        ListItem {
            Strong(.slot("name"))
            Paragraph(.slot("details"))
            Paragraph(.slot("allergens"))
            Paragraph(.class("note"), .slot("note"))
            Paragraph(.class("problem"), .slot("problem"))
        }
    }
}
