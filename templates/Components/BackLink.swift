import CarteSite

struct BackLink: Component {
    let route: Route
    let title: Node

    init(route: Route, @NodeBuilder title: () -> Node) {
        self.route = route
        self.title = title()
    }

    var body: Node {
        Link(.class("back-link"), .href(route)) {
            Icon(.back)
            title
        }
    }
}
