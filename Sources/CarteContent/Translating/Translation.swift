import CarteSite

/// Maps the owner's text to one language, and notes which texts were asked for.
final class Translation {
    private let entries: [String: String]?
    /// The texts that were asked for, in that order and once each.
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

    /// Notes a text of the owner's without translating it.
    func note(_ text: String) {
        if Phrasebook.isPhrase(text) { textsLikePhrases.insert(text) }
    }

    /// Translates a name from a past purchase if there is an entry for it. The name is not recorded
    /// as needing a translation.
    func ifKnown(_ text: String) -> String {
        Phrasebook.isPhrase(text) && !met.contains(text) ? text : entries?[text] ?? text
    }

    /// Known allergens are named by Carte's phrases, and the others by the owner's words.
    func of(_ allergen: Allergen, in language: Language) -> Allergen {
        func say(_ english: String) -> String { language.say(Phrase(english)) }
        return Allergen(
            id: allergen.id,
            family: allergen.isUnderstood ? say(allergen.family) : of(allergen.family),
            kinds: allergen.kinds.map(say), isUnderstood: allergen.isUnderstood)
    }

    var missing: [String] { sourceTexts.filter { entries?[$0] == nil } }
}
