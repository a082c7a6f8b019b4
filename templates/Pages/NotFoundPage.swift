import CarteSite

struct NotFoundPage: Component {
    let shop: Shop

    var body: Node {
        Header(.class("masthead")) { Link(.class("brand"), .href(.menu)) { shop.name } }
        Main {
            Div(.class("empty")) {
                Icon(.search)
                H1 { Phrase("Page not found") }
                Paragraph { Phrase("It may have left the menu, or the link may be cut short.") }
                Link(.class("button"), .href(.menu)) { Phrase("See the menu") }
            }
        }
    }
}
