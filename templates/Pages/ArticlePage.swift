import CarteSite

/// One of the owner's Markdown pages.
struct ArticlePage: Component {
    let page: TextPage

    var body: Node {
        Article(.class("narrow")) {
            H1(.class("title")) { page.title }
            Div(.class("prose long")) { page.content }
        }
    }
}
