/// `sitemap.xml` and `robots.txt`.
///
/// Receipts and orders are kept out of search results by their own `noindex`. Barring them in
/// `robots.txt` would stop search engines from seeing that tag.
struct Sitemap {
    /// The protocol's limit for one file.
    private static let mostInAFile = 50_000

    /// The site's `url`. Without one there can be no sitemap.
    let root: String?
    let pages: [String]

    var files: [OutputFile] {
        let robots =
            "User-agent: *\nAllow: /\n" + (root.map { "Sitemap: \($0)sitemap.xml\n" } ?? "")
        return [OutputFile("robots.txt", bytes: Array(robots.utf8))] + (root.map(maps) ?? [])
    }

    private func maps(root: String) -> [OutputFile] {
        func map(_ name: String, _ list: Tag, of entry: Tag, _ paths: ArraySlice<String>)
            -> OutputFile
        {
            OutputFile(name) {
                var renderer = Renderer()
                renderer.write(
                    Node(escaped: Array("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".utf8)))
                renderer.write(
                    list(Attribute("xmlns", "http://www.sitemaps.org/schemas/sitemap/0.9")) {
                        for path in paths { entry { Tag("loc")() { root + path.asURLPath } } }
                    })
                return renderer.bytes
            }
        }
        guard pages.count > Self.mostInAFile else {
            return [map("sitemap.xml", Tag("urlset"), of: Tag("url"), pages[...])]
        }
        let parts = stride(from: 0, to: pages.count, by: Self.mostInAFile).map { start in
            map(
                "sitemap.\(start).xml", Tag("urlset"), of: Tag("url"),
                pages[start...].prefix(Self.mostInAFile))
        }
        return parts + [
            map("sitemap.xml", Tag("sitemapindex"), of: Tag("sitemap"), parts.map(\.path)[...])
        ]
    }
}
