/// Finds a key by what an owner typed. A key is known here by its position among its enum's cases.
/// The table is not generic, since compiling it for each of 31 enums took a tenth of a first build.
package final class KeyTable: Sendable {
    /// The keys that are also recognised by synonyms. Ignoring one of them would sell what isn't
    /// for sale, or hide an allergen.
    private static let keysWithOtherNames =
        "allergens mayContain soldOut available hidden visible leadMinutes deposit".words

    /// What messages call this kind of object, such as "an item".
    let subject: String
    let names: [String]
    let required: [String]
    /// Whether an unknown key is always an error. This is set where ignoring a key would change
    /// what customers pay, as a misspelt limit on an offer would.
    let refusesUnknown: Bool
    /// The keys that the first release knew. A near miss of one of these is an error. A near miss
    /// of a newer key only warns, because the first release built such content.
    let releasedNames: [String]
    private let positions: [String: Int]

    /// - Parameter firstAdded: The first case that the first release didn't have.
    ///   New cases go at the end.
    convenience init<Key: ContentKey>(
        _: Key.Type, _ subject: String, required: [Key] = [], firstAdded: Key? = nil,
        refusesUnknown: Bool = false
    ) {
        self.init(
            subject, names: Key.allCases.map { $0.rawValue },
            required: required.map { $0.rawValue },
            firstAdded: firstAdded?.rawValue, refusesUnknown: refusesUnknown)
    }

    private init(
        _ subject: String, names: [String], required: [String], firstAdded: String?,
        refusesUnknown: Bool
    ) {
        self.subject = subject
        self.names = names
        self.required = required
        self.refusesUnknown = refusesUnknown
        releasedNames = Array(names.prefix { $0 != firstAdded })
        var positions: [String: Int] = [:]
        for (position, name) in names.enumerated() {
            positions[name] = position
            positions[name.keyForm] = position
        }
        self.positions = positions
    }

    /// Finds a key's position. Letter case, spaces, `_` and `-` are ignored, and synonyms count.
    func position(of name: String) -> Int? {
        positions[name] ?? positions[name.keyForm] ?? position(ofSynonym: name)
    }

    /// Synonyms are looked up only when needed, since their table is slow to build.
    private func position(ofSynonym name: String) -> Int? {
        let form = ColumnNames.form(name)
        return names.lastIndex { key in
            Self.keysWithOtherNames.contains(key) && ColumnNames.menu.names(for: key).contains(form)
        }
    }

    /// Whether this is a key of the first release, by any of its names.
    func isReleased(_ name: String) -> Bool {
        guard let index = position(of: name) else { return false }
        return index < releasedNames.count
    }
}
