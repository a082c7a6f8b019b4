import CarteSite

/// A link back to another page, with an arrow before its title.
struct BackLink: Component {
    let route: Route
    @NodeBuilder let title: () -> Node

    var body: Node {
        Link(.class("back-link"), .href(route)) {
            Icon(.back)
            title()
        }
    }
}
