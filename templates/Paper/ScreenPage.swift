import CarteSite

/// The menu for a television over the counter. A script pours it into pages, and turns them.
struct ScreenPage: Component {
    let shop: Shop

    var body: Node {
        Main(.class("screen"), .data("screen")) {
            Div(.class("screen-head")) {
                H1 { shop.name }
                Paragraph(.data("opening")) { Span(.slot("opening")) }
                Paragraph(.slot("page"), Attribute("dir", "ltr"))
            }
            Div(.class("screen-pages"), .data("pages")) {
                Div(.class("columns"), .data("leaf")) {
                    Div(.data("column")) {
                        PrintedCourses(screenOf: shop)
                    }
                }
            }
            if let note = shop.taxNote { Small { note } }
        }
    }
}
