import CarteFiles

/// One file of `menu/`, parsed into the common tree.
struct MenuFile {
    package static let endings = ["md", "markdown", "json", "csv", "tsv", "xlsx"]

    private(set) var frontMatter: Value?
    let categories: [Value]

    init?(_ source: Source, path: String, tables: MenuSheets) {
        let (diagnostics, allowance) = (tables.extras.diagnostics, tables.allowance)
        let name = path.titleFromFileName
        let found: [Value]?
        switch path.fileExtension {
        case "json":
            let value = diagnostics.attempt(at: source.start) {
                try JSONParser.parse(source, allowance: allowance)
            }
            found = value.map { $0.elements ?? [$0] }
        case "csv", "tsv":
            found = tables.categories(inText: source, fallbackName: name)
        default:
            guard let file = MarkdownFile(source, diagnostics: diagnostics) else { return nil }
            frontMatter = file.frontMatter
            found = diagnostics.attempt(at: source.start) {
                for heading in file.body.blocks where heading.headingLevel == 2 {
                    try allowance.take(at: Int(heading.position.offset))
                }
                return MarkdownMenu(diagnostics: diagnostics)
                    .categories(in: file.body, fallbackName: name)
            }
        }
        guard let found else { return nil }
        categories = found
        if categories.isEmpty {
            diagnostics.warn(Self.emptiness, at: source.start)
        }
    }

    init?(_ sheets: [Sheet], path: String, tables: MenuSheets) {
        let diagnostics = tables.extras.diagnostics
        let name = path.lowercased() == ShopWorkbook.fileName ? "Menu" : path.titleFromFileName
        guard let found = tables.categories(in: sheets, fallbackName: name) else { return nil }
        categories = found
        if categories.isEmpty, let start = sheets.first?.rows.first?.position,
            !diagnostics.isInShopWorkbook(start)
        {
            diagnostics.warn(Self.emptiness, at: start)
        }
    }

    private static let emptiness = "this file holds no menu. Add items, or remove it"
}

extension [Value] {
    /// The written price of each item in these categories.
    package var itemPrices: some Sequence<Value> {
        lazy.flatMap { $0["items"]?.elements ?? [] }.compactMap { $0["price"] }
    }
}
