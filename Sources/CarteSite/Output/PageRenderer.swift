/// A draft, with all else that rendering it needs.
struct PlannedPage: Sendable {
    let shop: Shop
    let kind: PageKind
    let draft: Draft
    let prices: PriceFiles

    /// The page's folder, from the top of its language.
    var folder: String { shop.folder(of: draft.route) }
    var path: String { shop.language.folder + folder + "index.html" }

    /// The version of the prices that the page names. Item and category pages get a stamp, so that
    /// one changed price rewrites few files. A small menu's categories are the exception: they
    /// share the menu's script, which is lighter without stamps.
    fileprivate var priceVersion: PriceVersion? {
        guard kind.script != nil else { return nil }
        let isSmallMenu = shop.fitsOnHomePage && kind.script == "menu"
        guard kind.route == nil, !isSmallMenu else { return prices.revision }
        return prices.stamp(ofItems: draft.item.map { [$0.id] } ?? draft.listedItems)
    }

    fileprivate var place: Renderer.Place {
        let depth = folder.utf8.count { $0 == UInt8(ascii: "/") }
        var place = Renderer.Place(root: String(repeating: "../", count: depth))
        if !shop.language.isMain { place.siteRoot += "../" }
        place.languageFolder = shop.language.folder
        return place
    }
}

/// Wraps a theme's pages in their document, renders them, and checks their links and hooks.
final class PageRenderer: Sendable {
    private let site: Site
    private let theme: Theme
    private let assets: Assets
    private let published: Set<String>
    private let languages: [Language]

    init(site: Site, theme: Theme, assets: Assets, published: Set<String>) {
        self.site = site
        self.theme = theme
        self.assets = assets
        self.published = published
        languages = site.translations.isEmpty ? [] : site.editions.map(\.language)
    }

    func render(_ planned: PlannedPage, at path: String) throws(ThemeFault) -> [UInt8] {
        let versions = languages.map {
            Page.Version(
                language: $0, address: Address(file: $0.folder + planned.folder + "index.html"))
        }
        let page = Page(
            shop: planned.shop, route: planned.draft.route, title: planned.draft.title,
            languages: versions, kind: planned.kind)
        let version = planned.priceVersion
        let head = Head(
            draft: planned.draft, page: page, assets: assets, prices: planned.prices,
            version: version)
        let document = Document(
            shop: planned.shop,
            head: head.body,
            content: content(of: planned.draft, on: page),
            place: planned.place,
            prices: version,
            kind: planned.kind.name)
        var renderer = try render(document, at: path)
        // A zero at the end lets the C library search the page.
        renderer.write(Node("\0"))
        var bytes = renderer.bytes
        try page.requireHooks(in: bytes, at: path)
        bytes.removeLast()
        return bytes
    }

    @NodeBuilder private func content(of draft: Draft, on page: Page) -> Node {
        theme.layout(page, draft.content(theme))
        if page.route == .cart, page.shop.language.isMain {
            NetlifyForm(posting: page.shop.ordering.posting)
        }
    }

    /// Renders `404.html`. A host serves this page at any depth, so its style is inline and its
    /// links are absolute.
    func renderNotFound() throws(ThemeFault) -> [UInt8] {
        let shop = site.shop
        let document = Document(
            shop: shop,
            head: NotFoundHead(shop: shop, styles: theme.notFoundStylesheet(shop)).body,
            content: theme.notFound(shop),
            place: Renderer.Place(root: shop.profile.url ?? "/"))
        return try render(document, at: "404.html").bytes
    }

    private func render(_ document: Document, at path: String) throws(ThemeFault) -> Renderer {
        var place = document.place
        place.menuFolder = document.shop.settings.menuFolder
        var renderer = Renderer(
            at: place, translations: document.shop.language.phrases, published: published)
        document.write(with: &renderer)
        if let file = renderer.missingFile {
            throw ThemeFault(
                description: "the template of \(path) links to \(file), which the site doesn't have"
            )
        }
        return renderer
    }
}

/// An error in a theme: a template made a page that wouldn't work.
package struct ThemeFault: Error, CustomStringConvertible {
    package let description: String
}
