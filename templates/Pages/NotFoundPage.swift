import CarteSite

/// The body of `404.html`.
struct NotFoundPage: Component {
    let shop: Shop

    var body: Node {
        Main {
            Strong { shop.name }
            H1 { Phrase("Page not found") }
            Paragraph { Phrase("It may have left the menu, or the link may be cut short.") }
            Link(.href(.menu)) { Phrase("See the menu") }
        }
    }
}
