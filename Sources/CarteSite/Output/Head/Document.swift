/// The HTML document around a theme's page.
struct Document: Component {
    private static let doctype = Node(escaped: Array("<!doctype html>".utf8))

    let shop: Shop
    let head: Node
    let content: Node
    let place: Renderer.Place
    /// Of the prices, on a page that has scripts.
    var revision: String?
    /// The name of the kind of page, for style sheets.
    var kind: String?

    var body: Node {
        Self.doctype
        Tag("html")(
            Attribute("lang", shop.language.tag),
            Attribute("dir", shop.language.isRightToLeft ? "rtl" : nil),
            .data("look", shop.appearance.look.rawValue), .data("revision", revision),
            .data("root", revision == nil ? nil : place.siteRoot), .data("page", kind)
        ) {
            Tag("head")() {
                Tag.meta(Attribute("charset", "utf-8"))
                Meta(
                    name: "viewport",
                    content: "width=device-width,initial-scale=1,viewport-fit=cover")
                head
            }
            Tag("body")() { content }
        }
    }
}

struct Meta: Component {
    let name: String
    let content: String

    var body: Node { Tag.meta(.name(name), Attribute("content", content)) }
}

extension Tag {
    static var meta: Tag { Tag("meta", isVoid: true) }
    static var link: Tag { Tag("link", isVoid: true) }
    static var script: Tag { Tag("script") }
    static var title: Tag { Tag("title") }
}
