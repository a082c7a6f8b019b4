import CarteContent

/// Words that show a priced text to be no dish. They are model-translated.
enum DishWords {
    private static let extras = Set(
        "add sub substitute extra supplément supplement suplemento aufpreis zusätzlich aggiunta adicional"
            .words)
    private static let contacts = Set(
        "tel telefon téléphone phone fax call whatsapp page seite www".words)
    private static let connectors = Set(
        "& + and or with mit und oder et avec con y e com de di in - –".words)

    /// Whether a text starts like an extra, such as `Add bacon` or `+ cheese`.
    static func startsExtra(_ text: String) -> Bool {
        let first = text.words.first?.lowercased() ?? ""
        return extras.contains(first) || first.hasPrefix("+")
    }

    static func startsContact(_ text: String) -> Bool {
        contacts.contains(text.words.first?.lowercased().filter(\.isLetter) ?? "")
    }

    /// Whether a word is a connector such as `and` or `with`, which no name starts or ends with.
    static func isConnector(_ word: String?) -> Bool {
        connectors.contains(word?.lowercased() ?? "")
    }
}
