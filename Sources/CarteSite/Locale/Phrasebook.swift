/// The interface in the languages that Carte brings.
/// Each file in `Phrases/` has a line for each phrase: its English, a tab, and its translation.
package enum Phrasebook {
    /// Every phrase of the standard theme and the scripts.
    package static let english = entries(in: "de").map(\.english)

    private static let englishSet = Set(english)

    package static func isPhrase(_ text: String) -> Bool { englishSet.contains(text) }

    /// Whether Carte brings the interface in this language.
    package static func covers(_ tag: String) -> Bool {
        tag.prefix { $0 != "-" } == "en" || !phrases(for: tag).isEmpty
    }

    static func phrases(for tag: String) -> [String: String] {
        let parts = tag.split(separator: "-")
        let isTraditional =
            !parts.contains("Hans") && parts.contains { ["Hant", "TW", "HK", "MO"].contains($0) }
        let book =
            parts.first == "zh"
            ? (isTraditional ? "zh-Hant" : "zh-Hans") : String(parts.first ?? "")
        return Dictionary(entries(in: book)) { first, _ in first }
    }

    private static func entries(in book: String) -> [(english: String, translation: String)] {
        (Embedded.files["Phrases/\(book).tsv"] ?? "").utf8.split(separator: UInt8(ascii: "\n"))
            .compactMap { line in
                let halves = line.split(separator: UInt8(ascii: "\t"))
                return halves.count == 2
                    ? (String(Substring(halves[0])), String(Substring(halves[1]))) : nil
            }
    }
}
