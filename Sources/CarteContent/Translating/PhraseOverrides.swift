import CarteSite

/// Tells which entries of a translation file are for the interface, and which for the owner's own
/// texts.
enum PhraseOverrides {
    /// Marks an entry as the interface's, where the menu has a text that reads the same.
    static let prefix = "interface: "

    /// - Parameter menuTexts: The owner's texts that read the same as a phrase. An entry without
    ///   the prefix translates the owner's text, not the phrase.
    static func phrases(in entries: [String: String], for tag: String, menuTexts: Set<String>)
        -> [String: String]
    {
        // An owner who translated the whole interface has no built-in phrases to fall back on, so
        // there one entry serves both the menu and the interface.
        let servesBoth =
            !Phrasebook.covers(tag)
            && entries.keys.contains { Phrasebook.isPhrase($0) && !menuTexts.contains($0) }
        var phrases = servesBoth ? entries : entries.filter { !menuTexts.contains($0.key) }
        for (key, text) in entries where key.hasPrefix(prefix) { phrases[phrase(of: key)] = text }
        return phrases
    }

    static func phrase(of key: String) -> String { String(key.trimmingPrefix(prefix)) }
}
