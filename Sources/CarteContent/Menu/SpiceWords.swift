/// How hot a dish is, as owners and tills write it.
enum SpiceWords {
    private static let spicy = "spicy scharf picante piccante épicé pikant 辣 辛口"
    private static let byLevel = [
        "none not-spicy nicht-scharf 不辣",
        "mild slightly-spicy leicht-scharf suave doux 小辣 微辣 " + spicy,
        "medium medium-spicy mittel mittelscharf medio moyen 中辣 中辛",
        "hot very-spicy very-hot extra-hot extra-spicy sehr-scharf muy-picante très-épicé 大辣 激辛",
    ].map { Set($0.words.map(\.wordForm)) }

    /// Whether a tag clearly means spicy. "Hot" and "medium" alone don't, because they may be a
    /// temperature and a size.
    static func meansSpicy(_ word: String) -> Bool {
        let isHot = (level(of: word) ?? 0) > 0
        return isHot && spicy.words.contains { word.wordForm.hasSuffix($0.wordForm) }
            && !word.wordForm.hasPrefix("no")
    }

    /// The spice level from 0 to 3 for a word or a row of chillies. Nil for anything else.
    static func level(of text: String) -> Int? {
        chillies(in: text) ?? byLevel.firstIndex { $0.contains(text.wordForm) }
    }

    /// The number of chilli emoji in the text. Nil if it holds anything else.
    static func chillies(in text: String) -> Int? {
        !text.isEmpty && text.allSatisfy { $0.unicodeScalars.first == "🌶" } ? text.count : nil
    }
}
