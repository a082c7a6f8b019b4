import CarteSite

/// What a page says when it has nothing to list.
struct EmptyState: Component {
    let icon: Icon.Shape
    let title: Phrase
    @NodeBuilder let more: () -> Node

    var body: Node {
        Div(.class("empty")) {
            Icon(icon)
            H2 { title }
            more()
        }
    }
}
