import Foundation

/// What a page tells browsers and search engines, and what it loads.
struct Head: Component {
    let draft: Draft
    let page: Page
    let assets: Assets
    let prices: PriceFiles
    let version: PriceVersion?

    private var shop: Shop { page.shop }

    var body: Node {
        ContentPolicy(connections: page.kind.connections(shop))
        Tag.title { page.title.map { $0 + " · " + shop.name } ?? shop.name }
        if let target = draft.redirect {
            Tag.meta(
                Attribute("http-equiv", "refresh"),
                Attribute("content", "0;url=../../" + target.address.file.asURLPath)
            )
            if let url = shop.url(of: target) {
                Tag.link(Attribute("rel", "canonical"), .href(outside: url))
            }
        } else if page.kind.isIndexed {
            listing
        } else {
            Meta(name: "robots", content: "noindex")
        }
        assets.links(for: page)
        if let version, let script = page.kind.script(for: shop).flatMap({ assets.scripts[$0] }) {
            for (name, address) in prices.preloads(item: draft.item?.id, version: version) {
                Tag.script(.flag("defer"), .data("prices", name), Attribute("src", address))
            }
            Tag.script(.flag("defer"), Attribute("src", script.address))
        }
    }

    @NodeBuilder private var listing: Node {
        let description =
            (draft.description ?? shop.profile.description
            ?? shop.usualDescription)
            .shortened
        let url = shop.url(of: page.route)
        let folder = shop.folder(of: page.route)
        let preview = assets.linkPreviews.picture(forItemWith: draft.item?.picture)
        Meta(name: "description", content: description)
        if let url { Tag.link(Attribute("rel", "canonical"), .href(outside: url)) }
        for version in page.languages {
            let link =
                shop.profile.url.map {
                    Attribute.href(
                        outside: $0 + (version.language.folder + folder).asURLPath)
                } ?? .href(version.address)
            Tag.link(
                Attribute("rel", "alternate"), Attribute("hreflang", version.language.tag), link)
            if version.language.isMain {
                Tag.link(Attribute("rel", "alternate"), Attribute("hreflang", "x-default"), link)
            }
        }
        openGraph("og:type", "website")
        openGraph("og:site_name", shop.name)
        openGraph("og:title", page.title ?? shop.name)
        openGraph("og:description", description)
        openGraph("og:url", url)
        openGraph("og:image", preview.flatMap(shop.url(ofFile:)))
        if let data = draft.structuredData?() {
            Tag.script(.type("application/ld+json")) { Node(escaped: data.bytes) }
        }
    }

    @NodeBuilder private func openGraph(_ property: String, _ content: String?) -> Node {
        if let content { Tag.meta(Attribute("property", property), Attribute("content", content)) }
    }
}

struct NotFoundHead: Component {
    let shop: Shop
    let styles: String

    var body: Node {
        let sheet = Array(styles.replacing("</", with: "<\\/").utf8)
        ContentPolicy(
            allowing: "style-src 'self' 'sha256-\(Data(SHA256(sheet).bytes).base64EncodedString())'"
        )
        Tag.title { shop.say(Phrase("Page not found")) + " · " + shop.name }
        Meta(name: "robots", content: "noindex")
        Tag.link(Attribute("rel", "icon"), Attribute("href", "data:,"))
        Tag("style")() { Node(escaped: sheet) }
    }
}

/// The content security policy, which lets a page load from its own site alone. It also allows
/// `data:` pictures, which the icons are.
private struct ContentPolicy: Component {
    private static let usual = policy(adding: "")

    let body: Node

    init(allowing directive: String) { body = Self.policy(adding: "; " + directive) }

    init(connections: [String]) {
        let sources = connections.joined(separator: " ")
        body = sources.isEmpty ? Self.usual : Self.policy(adding: "; connect-src 'self' " + sources)
    }

    private static func policy(adding more: String) -> Node {
        let own =
            "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
        return Tag.meta(
            Attribute("http-equiv", "Content-Security-Policy"), Attribute("content", own + more))
    }
}

extension Shop {
    fileprivate var usualDescription: String {
        guard ordering.isOn else { return say(Phrase("Menu")) + " · " + name }
        return say(Phrase("See the menu of {shop}, and order online.", ["shop": name]))
    }
}

extension String {
    /// The text cut to the length that search results show.
    fileprivate var shortened: String {
        utf8.count <= 160 || count <= 160 ? self : prefix(159) + "…"
    }
}
