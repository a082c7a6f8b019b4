import CarteWeb

/// The browser's code for the pages and features that a shop has.
struct Scripts {
    private static let board = "kitchen"

    /// By the name of their file in `Scripts/pages/`.
    let files: Meanwhile<[String: OutputFile]>
    let worker: [UInt8]
    /// The interface text that the customer's scripts say.
    let customersPhrases: [String]
    /// What the board says beside that.
    let boardsPhrases: [String]

    init(of shop: Shop) {
        let all = PageScript.bundles(for: shop.features)
        var names = Set(PageKind.all(for: shop.settings).compactMap { $0.script(for: shop) })
        if shop.welcome != nil { names.insert("welcome") }
        let used = all.filter { names.contains($0.key) }
        files = Meanwhile {
            let files = used.map { name, script in
                (name, OutputFile(stem: "assets/" + name, ending: "js", bytes: script.code))
            }
            return Dictionary(uniqueKeysWithValues: files)
        }
        worker = all["worker"]?.code ?? []
        let phrases = Set(used.filter { $0.key != Self.board }.values.flatMap(\.phrases))
        customersPhrases = phrases.sorted()
        boardsPhrases = Set(used[Self.board]?.phrases ?? []).subtracting(phrases).sorted()
    }
}
