import CarteSite

/// What stands above a page for paper, and isn't printed.
struct PrintButton: Component {
    /// The current page. When it is given, the bar also links to the other printed pages.
    var current: Route?

    var body: Node {
        Div(.class("print-bar")) {
            ActionButton(Phrase("Print"), hook: .data("print"), look: "button scripted")
            if current != nil {
                link(.print, Phrase("Printable menu"))
                link(.flyer, Phrase("Flyer"))
                link(.allergenChart, Phrase("Allergen chart"))
                link(.screen, Phrase("Menu screen"))
            }
        }
    }

    private func link(_ route: Route, _ title: Phrase) -> Node {
        Link(.href(route), .aria("current", route == current ? "page" : nil)) { title }
    }
}
