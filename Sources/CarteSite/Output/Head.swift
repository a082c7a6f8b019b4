/// What a page tells browsers and search engines, and what it loads.
struct Head: Component {
    let page: Page
    let assets: Assets
    let prices: PriceFiles
    let item: String?

    var body: Node {
        Tag.title { page.title.map { $0 + " · " + page.shop.name } ?? page.shop.name }
        if !page.kind.isIndexed { Meta(name: "robots", content: "noindex") }
        Tag.link(Attribute("rel", "icon"), Attribute("href", "data:,"))
        for sheet in assets.stylesheets { Tag.link(Attribute("rel", "stylesheet"), .href(sheet.address)) }
        if let script = page.kind.script.flatMap({ assets.scripts[$0] }) {
            for (name, address) in prices.preloads(item: item) {
                Tag.script(.flag("defer"), .data("prices", name), Attribute("src", address))
            }
            Tag.script(.flag("defer"), Attribute("src", script.address))
        }
    }
}

struct NotFoundHead: Component {
    let shop: Shop
    let styles: String

    var body: Node {
        Tag.title { shop.say(Phrase("Page not found")) + " · " + shop.name }
        Meta(name: "robots", content: "noindex")
        Tag.link(Attribute("rel", "icon"), Attribute("href", "data:,"))
        Tag("style")() { Node(escaped: Array(styles.replacing("</", with: "<\\/").utf8)) }
    }
}
