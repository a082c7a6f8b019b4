/// One file of `menu/`, parsed into the common tree.
struct MenuFile {
    static let endings = ["md", "markdown", "json", "csv", "tsv"]

    private(set) var frontMatter: Value?
    let categories: [Value]

    init?(_ source: Source, path: String, diagnostics: Diagnostics) {
        switch path.fileExtension {
        case "json":
            guard let value = diagnostics.json(source) else { return nil }
            categories = value.elements ?? [value]
        case "csv", "tsv":
            guard let found = diagnostics.menuTable(source, fallbackName: path.titleFromFileName) else { return nil }
            categories = found
        default:
            guard let file = MarkdownFile(source, diagnostics: diagnostics) else { return nil }
            frontMatter = file.frontMatter
            categories = MarkdownMenu(diagnostics: diagnostics).categories(
                in: file.body, fallbackName: path.titleFromFileName)
        }
        if categories.isEmpty { diagnostics.warn("this file holds no menu. Add items, or remove it", at: source.start) }
    }
}

extension Diagnostics {
    func json(_ source: Source) -> Value? { attempt(at: source.start) { try JSONParser.parse(source) } }
}

extension String {
    /// `2-hot_drinks.csv` is "Hot drinks": the number only sets the order.
    var titleFromFileName: String {
        let stem = fileStem
        let afterNumber = stem.drop(while: \.isNumber)
        let isNumbered =
            afterNumber.count < stem.count && afterNumber.count > 1 && "-_ .".contains(afterNumber.prefix(1))
        let title = (isNumbered ? afterNumber.dropFirst() : stem[...]).split { "-_ ".contains($0) }.joined(
            separator: " ")
        return title.prefix(1).uppercased() + title.dropFirst()
    }
}
