import CarteSite

/// The width of the roll that tickets are printed on.
struct PaperChoice: Component {
    var body: Node {
        Label(.class("field")) {
            Span { Phrase("Paper") }
            Select(.data("paper-width")) {
                for width in ["80", "58"] { Option(.value(width)) { width + " mm" } }
            }
        }
    }
}
