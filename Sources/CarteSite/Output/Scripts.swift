/// The browser's code for the pages and features that a shop has.
struct Scripts {
    static let board = "kitchen"
    /// The cart beside the menu. No page has this script in its head: a menu loads it on a wide
    /// screen.
    static let sideCart = "side-cart"

    /// Each page's joined script, by the name of its file in `Scripts/pages/`.
    let files: [String: [UInt8]]
    let worker: [UInt8]
    /// The interface text that the customer's scripts say.
    let customerPhrases: [String]
    /// The further text that only the board says.
    let boardsPhrases: [String]

    /// - Parameter bundles: `bundledScripts` of `CarteWeb`.
    init(of shop: Shop, from bundles: [String: String]) {
        func code(_ path: String) -> [UInt8] { Array((bundles[path] ?? "").utf8) }
        func said(_ path: String) -> [String] {
            code(path + ".say").split(separator: .newline).map { String($0) }
        }
        worker = code("Scripts/pages/worker.js")
        let pages = Set(PageKind.all(for: shop.settings).compactMap { $0.script(for: shop) })
            .union(shop.ordering.isOn ? [Self.sideCart] : [])
        let parts = Dictionary(
            uniqueKeysWithValues: pages.map { ($0, Self.parts(of: $0, in: shop)) })
        files = parts.mapValues { $0.flatMap(code) }
        let phrases = Set(parts.filter { $0.key != Self.board }.values.joined().flatMap(said))
        customerPhrases = phrases.sorted()
        boardsPhrases = Set(parts[Self.board]?.flatMap(said) ?? []).subtracting(phrases)
            .sorted()
    }

    /// The files that make up a page's script. The features come first, so that they have
    /// registered when the page starts.
    private static func parts(of page: String, in shop: Shop) -> [String] {
        let features = BrowserFeature.all.filter { $0.isJoined(to: page, in: shop) }
        return features.map { "Scripts/features/\($0.name).js" } + ["Scripts/pages/\(page).js"]
    }
}
