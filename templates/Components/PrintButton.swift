import CarteSite

struct PrintButton: Component {
    var body: Node {
        Div(.class("print-bar scripted")) {
            Button(.class("button"), .type("button"), .data("print")) { Phrase("Print") }
        }
    }
}
