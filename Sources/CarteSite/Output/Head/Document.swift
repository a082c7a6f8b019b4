/// The HTML document around a theme's page.
struct Document {
    private static let doctype = Node(escaped: Array("<!doctype html>".utf8))
    private static let basics = Node {
        Tag.meta(Attribute("charset", "utf-8"))
        Meta(name: "viewport", content: "width=device-width,initial-scale=1,viewport-fit=cover")
    }

    let shop: Shop
    let head: Node
    let content: Node
    let place: Renderer.Place
    /// The version of the prices that the page was made with. Nil on a page without scripts.
    var prices: PriceVersion?
    /// The name of the kind of page, for style sheets.
    var kind: String?

    func write(with renderer: inout Renderer) {
        let html = Tag("html")(
            Attribute("lang", shop.language.tag),
            Attribute("dir", shop.language.isRightToLeft ? "rtl" : nil),
            .data("look", shop.appearance.look.rawValue),
            .data("revision", prices?.isStamp == false ? prices?.name : nil),
            .data("stamp", prices?.isStamp == true ? prices?.name : nil),
            .data("root", prices == nil ? nil : place.siteRoot),
            .data("page", kind))
        renderer.write(Self.doctype)
        renderer.write(inside: html) { renderer in
            renderer.write(inside: Tag("head")()) {
                $0.write(Self.basics)
                $0.write(head)
            }
            renderer.write(inside: Tag("body")()) { $0.write(content) }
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
