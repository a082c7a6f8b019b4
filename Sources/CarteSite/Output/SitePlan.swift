extension Site {
    /// Lists every file of the site. Nothing here reads a clock, a disk or global state.
    package func plan(with theme: Theme, scripts: [String: String]) -> [OutputFile] {
        let assets = Assets(site: self, theme: theme, bundles: scripts)
        var output = files + assets.files
        var pages: [PlannedPage] = []
        for shop in editions {
            let prices = PriceFiles(shop: shop, assets: assets)
            output += prices.files
            output.append(
                OutputFile(shop.language.folder + "menu.json") { shop.publishedMenu.bytes })
            for kind in PageKind.all(for: shop.settings) {
                pages += kind.drafts(of: shop).map {
                    PlannedPage(shop: shop, kind: kind, draft: $0, prices: prices)
                }
            }
        }
        let indexed = pages.compactMap {
            $0.kind.isIndexed ? $0.shop.language.folder + $0.folder : nil
        }
        // The owner's own robots.txt wins.
        output += Sitemap(root: shop.profile.url, pages: indexed).files.filter { map in
            !files.contains { $0.path == map.path }
        }

        let paths = pages.map(\.path)
        let renderer = PageRenderer(
            site: self, theme: theme, assets: assets,
            published: Set(output.map(\.path) + paths + [Self.notFoundFile]))
        output += paths.indices.map { [pages] index in
            OutputFile(paths[index]) {
                try renderer.render(pages[index], at: paths[index])
            }
        }
        output.append(
            OutputFile(Self.notFoundFile) { try renderer.renderNotFound() }
        )
        return output
    }

    private static let notFoundFile = "404.html"

    /// The files that Carte writes for every shop with these settings. The owner's pages and files
    /// can't take their paths.
    package static func builtInFiles(for settings: Settings) -> [String] {
        let routes = PageKind.all(for: settings).compactMap(\.route) + [.receipts()]
        return routes.map { ($0.isMenu ? settings.menuFolder : "") + $0.address.file }
            + [
                "menu.json", notFoundFile, "sitemap.xml", "sw.js", "manifest.webmanifest",
                ".carte-manifest",
            ]
    }

    /// Folders that hold generated files alone.
    package static let builtInFolders = [PriceFiles.folder, ".carte-work"]
}

extension Shop {
    fileprivate var publishedMenu: JSON {
        let categories = categories.map { category -> JSON in
            let items = category.items.map { item -> JSON in
                [
                    "id": .text(item.id), "name": .text(item.name),
                    "price": !item.product.showsPrice
                        ? JSON.null : .text(currency.decimalString(item.price)),
                    "soldOut": .flag(item.isSoldOut),
                ]
            }
            return ["id": .text(category.id), "name": .text(category.name), "items": .list(items)]
        }
        return ["categories": .list(categories)]
    }
}
