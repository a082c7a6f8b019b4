/// How hot a dish is, as owners and tills write it.
enum SpiceWords {
    private static let spicy = "spicy scharf picante piccante épicé pikant 辣 辛口"
    private static let byLevel = [
        "none not-spicy nicht-scharf 不辣",
        "mild slightly-spicy leicht-scharf suave doux 小辣 微辣 " + spicy,
        "medium medium-spicy mittel mittelscharf medio moyen 中辣 中辛",
        "hot very-spicy very-hot extra-hot extra-spicy sehr-scharf muy-picante très-épicé 大辣 激辛",
    ].map { Set($0.words.map(\.wordForm)) }

    /// Among tags, "hot" and "medium" may as well be a temperature and a size.
    static func meansSpicy(_ word: String) -> Bool {
        level(of: word) ?? 0 > 0 && spicy.words.contains { word.wordForm.hasSuffix($0.wordForm) }
            && !word.wordForm.hasPrefix("no")
    }

    /// From 0 to 3. Nil for a number, and for what isn't known.
    static func level(of text: String) -> Int? {
        chillies(in: text) ?? byLevel.firstIndex { $0.contains(text.wordForm) }
    }

    /// Nil unless the text is all chillies.
    static func chillies(in text: String) -> Int? {
        !text.isEmpty && text.allSatisfy { $0.unicodeScalars.first == "🌶" } ? text.count : nil
    }
}
