/// A draft, with all else that rendering it needs.
struct PlannedPage: Sendable {
    let shop: Shop
    let kind: PageKind
    let draft: Draft
    let prices: PriceFiles

    /// From the top of its language.
    var folder: String { shop.folder(of: draft.route) }
    var path: String { shop.language.folder + folder + "index.html" }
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

    func render(_ planned: PlannedPage) throws(ThemeFault) -> [UInt8] {
        let draft = planned.draft
        let prices = planned.prices
        let path = planned.path
        let versions = languages.map {
            Page.Version(
                language: $0, address: Address(file: $0.folder + planned.folder + "index.html"))
        }
        let page = Page(
            shop: planned.shop, route: draft.route, title: draft.title, languages: versions,
            kind: planned.kind)
        let language = page.shop.language
        let languageRoot = String(
            repeating: "../", count: planned.folder.utf8.count { $0 == UInt8(ascii: "/") })
        let siteRoot = languageRoot + (language.isMain ? "" : "../")
        let head = Head(draft: draft, page: page, assets: assets, prices: prices)
        let document = Document(
            shop: page.shop, head: head.body, content: content(of: draft, on: page),
            roots: (siteRoot, languageRoot),
            revision: page.kind.script == nil ? nil : prices.revision, kind: page.kind.name)
        var renderer = try render(document, at: path)
        try renderer.withCString { html throws(ThemeFault) in
            try page.requireHooks(in: html, at: path)
        }
        return renderer.bytes
    }

    @NodeBuilder private func content(of draft: Draft, on page: Page) -> Node {
        theme.layout(page, draft.content(theme))
        if page.route == .cart, page.shop.language.isMain {
            NetlifyForm(posting: page.shop.ordering.posting)
        }
    }

    /// A host serves this page at any depth, so it carries its style and its links are absolute.
    func renderNotFound() throws(ThemeFault) -> [UInt8] {
        let shop = site.shop
        let root = shop.profile.url ?? "/"
        let document = Document(
            shop: shop, head: NotFoundHead(shop: shop, styles: theme.notFoundStylesheet(shop)).body,
            content: theme.notFound(shop),
            roots: (root, root))
        return try render(document, at: "404.html").bytes
    }

    private func render(_ document: Document, at path: String) throws(ThemeFault) -> Renderer {
        let language = document.shop.language
        var renderer = Renderer(
            siteRoot: document.roots.site, languageRoot: document.roots.language,
            menuFolder: document.shop.settings.menuFolder, translations: language.phrases)
        renderer.write(document.body)
        for link in renderer.links {
            let file =
                link.base != .site && !language.isMain ? language.folder + link.file : link.file
            guard published.contains(file) else {
                throw ThemeFault(
                    description:
                        "the template of \(path) links to \(file), which the site doesn't have")
            }
        }
        return renderer
    }
}
