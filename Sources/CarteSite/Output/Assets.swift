/// The files that all pages share: the style sheets, the scripts, the icon, the web manifest and
/// the service worker. The first three are named by their content.
final class Assets: Sendable {
    /// The pages' scripts, by the name of their file in `Scripts/pages/`.
    let scripts: [String: OutputFile]
    /// The interface text that the customer's scripts say.
    let scriptPhrases: [String]
    /// The further interface text that only the board's script says.
    let boardPhrases: [String]
    let files: [OutputFile]
    let linkPreviews: LinkPreviews
    /// The `<link>`s for the head of a menu page, of a page beyond the menu, and of the board.
    private let links: (menu: Node, beyond: Node, board: Node)

    init(site: Site, theme: Theme, bundles: [String: String]) {
        let shop = site.shop
        linkPreviews = site.linkPreviews
        let scripts = Scripts(of: shop, from: bundles)
        let sheets = StyleSheets(of: site, theme: theme)
        let joined = Array(scripts.files).mapOnAllCores { page, code in
            (page, OutputFile(stem: "assets/" + page, ending: "js", bytes: code))
        }
        self.scripts = Dictionary(uniqueKeysWithValues: joined)
        scriptPhrases = scripts.customerPhrases
        boardPhrases = scripts.boardsPhrases

        let initial = OutputFile(stem: "assets/icon", ending: "svg", text: shop.initialIcon)
        let icon = shop.appearance.logo?.smallest ?? initial.address
        let manifest = OutputFile(
            "manifest.webmanifest", bytes: shop.webManifest(icons: [icon, initial.address]).bytes)
        let named = sheets.all + self.scripts.values.sorted { $0.path < $1.path } + [initial]
        let cartFiles: [OutputFile?] = [self.scripts["cart"], sheets.beyondMenu]
        let settings: JSON = [
            "version": .text(SHA256(named.flatMap(\.path.utf8)).shortName),
            "cartFiles": .texts(cartFiles.compactMap(\.?.path)),
        ]
        let worker = Array("self.carte=\(settings.string);\n".utf8) + scripts.worker
        files = named + [manifest, OutputFile("sw.js", bytes: worker)]

        @NodeBuilder func links(to further: OutputFile?...) -> Node {
            Tag.link(Attribute("rel", "icon"), .href(icon))
            Tag.link(Attribute("rel", "manifest"), .href(manifest.address))
            for case let sheet? in [sheets.common] + further + [sheets.owners] {
                Tag.link(Attribute("rel", "stylesheet"), .href(sheet.address))
            }
        }
        self.links = (
            menu: Node { [sideCart = self.scripts[Scripts.sideCart]] in
                links()
                if let sideCart {
                    Tag.meta(.name("side-cart"), Attribute("content", sideCart.address))
                }
            },
            beyond: links(to: sheets.beyondMenu),
            board: links(to: sheets.beyondMenu, sheets.board)
        )
    }

    func links(for page: Page) -> Node {
        if page.offersItems { return links.menu }
        return page.isBoard ? links.board : links.beyond
    }
}

extension Shop {
    /// An SVG of the shop's first letter on its accent colour. It serves a shop that has no logo,
    /// and launchers that want a square icon.
    fileprivate var initialIcon: String {
        let colour = appearance.accent ?? Color(0x2A211B)
        var renderer = Renderer()
        renderer.write(
            Tag("svg")(
                Attribute("xmlns", "http://www.w3.org/2000/svg"), Attribute("viewBox", "0 0 64 64")
            ) {
                Tag("rect")(
                    Attribute("width", "64"), Attribute("height", "64"), Attribute("rx", "14"),
                    Attribute("fill", colour.css))
                Tag("text")(
                    Attribute("x", "32"), Attribute("y", "46"), Attribute("fill", colour.ink.css),
                    Attribute("style", "font:700 40px sans-serif;text-anchor:middle")
                ) { name.prefix(1).uppercased() }
            })
        return String(decoding: renderer.bytes, as: UTF8.self)
    }

    fileprivate func webManifest(icons: [Address]) -> JSON {
        let icons = Set(icons.map(\.file)).sorted(by: >).map { file -> JSON in
            [
                "src": .text(file.asURLPath),
                "sizes": file.lowercased().hasSuffix(".svg") ? "any" : nil,
            ]
        }
        return [
            "name": .text(name), "description": profile.description.map(JSON.text),
            "lang": .text(language.tag),
            "start_url": "./", "scope": "./", "display": "minimal-ui",
            "theme_color": appearance.accent.map { .text($0.css) },
            "icons": .list(icons),
        ]
    }
}

extension OutputFile {
    var address: Address { Address(file: path) }
}
