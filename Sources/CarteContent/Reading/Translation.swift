/// Maps the owner's text to one language, and notes which texts were asked for.
final class Translation {
    private let entries: [String: String]?
    /// In the order met, once each.
    private(set) var sourceTexts: [String] = []
    private var met: Set<String> = []

    /// With no entries given, text stays as it is and nothing is noted.
    init(_ entries: [String: String]? = nil) { self.entries = entries }

    func of(_ text: String) -> String {
        guard let entries else { return text }
        if met.insert(text).inserted { sourceTexts.append(text) }
        return entries[text] ?? text
    }

    /// For what was sold once, which nobody should be asked to translate.
    func ifKnown(_ text: String) -> String { entries?[text] ?? text }

    var isInUse: Bool { entries != nil }
    var missing: [String] { sourceTexts.filter { entries?[$0] == nil } }
}
