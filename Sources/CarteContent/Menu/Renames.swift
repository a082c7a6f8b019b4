import CarteSite

/// The dishes that `carte pull` has seen renamed, so that their old addresses go on working.
/// A hosted table is replaced as a whole, so they are kept in a file of their own.
package struct Renames {
    package static let fileName = "renamed.json"
    private static let format = 1

    /// Each dish's present id, by an id that it had before.
    package let newIDs: [String: String]

    package init(newIDs: [String: String] = [:]) { self.newIDs = newIDs }

    package var text: String {
        let items = newIDs.sorted { $0.key < $1.key }.map { ($0, Optional(JSON.text($1))) }
        return JSON(dictionaryLiteral: ("format", .integer(Self.format)), ("items", .object(items)))
            .readable
    }
}

extension ContentReader {
    package func renames() -> Renames {
        guard let file = folder.file(named: Renames.fileName) else { return Renames() }
        let reader = Reader(diagnostics: diagnostics)
        // Faults are only warnings, because an earlier release ignored a file of this name.
        return diagnostics.leniently {
            let value = json(file)
            reader.checkFormat(value?["format"])
            let pairs = reader.entries(value?["items"], "new ids by old ones").compactMap { entry in
                reader.identifier(Value(.text(entry.key), at: entry.position)).flatMap { old in
                    reader.identifier(entry.value).map { (old, $0) }
                }
            }
            return Renames(newIDs: Dictionary(pairs) { first, _ in first })
        }
    }
}

extension WrittenMenu {
    /// Keeps each renamed dish's old address working, unless another dish has taken that id.
    mutating func keepOldAddresses(_ renames: Renames, addresses: AddressBook) {
        guard !renames.newIDs.isEmpty else { return }
        let taken = Set(
            (categories.flatMap(\.items).flatMap { [$0.id] + $0.aliases } + hiddenTargets.map(\.id))
                .map { $0.lowercased() })
        let oldIDs = Dictionary(grouping: renames.newIDs.sorted(by: <), by: \.value)
        for category in categories.indices {
            for (index, item) in categories[category].items.enumerated() {
                for (old, _) in oldIDs[item.id] ?? [] where !taken.contains(old.lowercased()) {
                    addresses.reserve(file: Route.item(old).address.file)
                    categories[category].items[index].formerIDs.append(old)
                    addresses.newNames[old] = item.name
                }
            }
        }
    }
}
