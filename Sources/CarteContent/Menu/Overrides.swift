import CarteSite

/// A branch's `overrides.json`: the fields in which its items differ from the shared menu's.
final class Overrides {
    /// Pairs of opposite keys. Overriding one removes the other from the shared item.
    private static let opposites: [ItemKey: ItemKey] = [
        .soldOut: .available, .available: .soldOut, .hidden: .visible, .visible: .hidden,
    ]

    private let reader: Reader
    private let entries: [Value.Member]
    private let byID: [String: Value]
    private var itemIDs: [String] = []

    init(_ value: Value?, reader: Reader) {
        self.reader = reader
        entries = reader.entries(value, #"items by their ids, like {"tea": {"price": 3}}"#)
        byID = Dictionary(entries.map { ($0.key, $0.value) }) { first, _ in first }
    }

    func applied(to written: Fields<ItemKey>, id: String) -> Fields<ItemKey> {
        guard !entries.isEmpty else { return written }
        itemIDs.append(id)
        guard let own = reader.fields(byID[id], ItemKey.self) else { return written }
        if let newID = own[.id] {
            reader.diagnostics.error(
                "a branch can't give an item another id. Remove this", at: newID.position)
        }
        var fields = written
        let keys = ItemKey.allCases.filter { $0 != .id && own.has($0) }
        for opposite in keys.compactMap({ Self.opposites[$0] }) { fields.set(opposite, to: nil) }
        for key in keys { fields.set(key, to: own[key]) }
        fields.addIgnored(of: own)
        return fields
    }

    /// Reports overrides for items that the menu lacks. Call it after the whole menu has been read.
    func reportUnknownItems() {
        let known = Set(itemIDs)
        for entry in entries where !known.contains(entry.key) {
            reader.diagnostics.error(
                "the menu has no item \(entry.key.quoted). \(entry.key.suggestion(from: itemIDs))",
                at: entry.position)
        }
    }
}
