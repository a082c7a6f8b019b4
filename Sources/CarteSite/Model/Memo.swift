import Synchronization

/// A cache of values that many pages ask for. When two keys have the same hash, only the later
/// value is kept.
final class Memo: Sendable {
    private final class Entry<Key: Hashable & Sendable, Value: Sendable>: Sendable {
        let key: Key
        let value: Value

        init(key: Key, value: Value) {
            self.key = key
            self.value = value
        }
    }

    private static let mostEntries = 500

    private let entries = Mutex<[Int: any AnyObject & Sendable]>([:])

    func value<Key: Hashable & Sendable, Value: Sendable>(for key: Key, _ make: () -> Value)
        -> Value
    {
        let hash = key.hashValue ^ ObjectIdentifier(Value.self).hashValue
        if let known = entries.withLock({ $0[hash] }) as? Entry<Key, Value>, known.key == key {
            return known.value
        }
        let entry = Entry(key: key, value: make())
        entries.withLock { entries in
            if entries.count >= Self.mostEntries { entries.removeAll() }
            entries[hash] = entry
        }
        return entry.value
    }
}

/// An option group as a cache key. Only its id is hashed, since hashing the whole group would take
/// as long as making the cached value.
struct GroupByID: Hashable {
    let group: OptionGroup

    func hash(into hasher: inout Hasher) { hasher.combine(group.id) }
}

extension Shop {
    private struct Part<Variant: Hashable & Sendable>: Hashable {
        let file: UInt
        let line: Int
        let column: Int
        let variant: Variant
    }

    /// Builds a part once for all the pages that share it. Its links still fit each page.
    /// - Parameter variant: Everything besides the shop that the part depends on. Pass `true` if it
    ///   depends on nothing else.
    public func once(
        for variant: some Hashable & Sendable = true, file: StaticString = #fileID,
        line: Int = #line, column: Int = #column,
        @NodeBuilder _ content: () -> Node
    ) -> Node {
        let part = Part(
            file: UInt(bitPattern: file.utf8Start), line: line, column: column, variant: variant)
        return memo.value(for: part, content)
    }

    /// Builds the part anew for each page. Without `for:`, nothing says which pages may share it,
    /// and one item's part must never appear on another's page.
    public func once(@NodeBuilder _ content: () -> Node) -> Node { content() }
}
