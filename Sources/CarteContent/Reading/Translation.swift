import CarteSite

/// Maps the owner's text to one language, and notes which texts were asked for.
final class Translation {
    private let entries: [String: String]?
    /// In the order met, once each.
    private(set) var sourceTexts: [String] = []
    private var met: Set<String> = []
    /// The owner's texts that read the same as a phrase of the interface, such as a choice named
    /// "Closed".
    private(set) var textsLikePhrases: Set<String> = []

    /// With no entries given, text stays as it is.
    init(_ entries: [String: String]? = nil) { self.entries = entries }

    func of(_ text: String) -> String {
        note(text)
        guard let entries else { return text }
        if met.insert(text).inserted { sourceTexts.append(text) }
        return entries[text] ?? text
    }

    /// For a text of the owner's that is translated later, or not at all.
    func note(_ text: String) {
        if Phrasebook.isPhrase(text) { textsLikePhrases.insert(text) }
    }

    /// For what was sold once, which nobody should be asked to translate.
    func ifKnown(_ text: String) -> String {
        Phrasebook.isPhrase(text) && !met.contains(text) ? text : entries?[text] ?? text
    }

    /// One that knows the same, and can be used on another core.
    func copy() -> Translation {
        let copy = Translation(entries)
        copy.met = met
        copy.textsLikePhrases = textsLikePhrases
        return copy
    }

    /// It rises whenever a text is noted.
    var noteCount: Int { met.count + textsLikePhrases.count }
    var isInUse: Bool { entries != nil }
    var missing: [String] { sourceTexts.filter { entries?[$0] == nil } }
}
