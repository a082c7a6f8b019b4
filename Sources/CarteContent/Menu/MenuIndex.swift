import CarteSite
import Synchronization

/// Finds the items that purchases name. It is safe to use from several threads.
package final class MenuIndex: Sendable {
    package let categories: [Category]
    /// Items that aren't published. Purchases may still name them.
    package let hidden: [Item]
    /// The ids of items whose own faults are already reported.
    package let faulty: Set<String>
    /// Whether a menu file couldn't be parsed, so that a missing item may well be in it.
    package let isIncomplete: Bool
    /// The lookup tables, which are built on first use.
    private let lookup = Mutex<Lookup?>(nil)

    init(categories: [Category], hidden: [Item], faulty: Set<String>, isIncomplete: Bool) {
        self.categories = categories
        self.hidden = hidden
        self.faulty = faulty
        self.isIncomplete = isIncomplete
    }

    package var items: [Item] { categories.flatMap(\.items) + hidden }

    /// Finds an item by its id or an alias, or by a name that only one item has.
    package func item(_ reference: String) -> Item? {
        lookup.withLock { lookup in
            if lookup == nil { lookup = Lookup(items) }
            return lookup?.item(reference)
        }
    }
}

private struct Lookup {
    private let items: [Item]
    private var byID: [String: Int] = [:]
    private lazy var byName = Dictionary(grouping: items.indices) { [items] in items[$0].name }
    private lazy var byLooseName = Dictionary(grouping: items.indices) { [items] in
        Identifier.make(items[$0].name)
    }

    init(_ items: [Item]) {
        self.items = items
        // The loop runs backwards, so that the first item wins when several share an id.
        for (position, item) in items.enumerated().reversed() {
            for id in [item.id] + item.aliases { byID[id] = position }
        }
    }

    mutating func item(_ reference: String) -> Item? {
        func only(_ positions: [Int]?) -> Int? { positions?.count == 1 ? positions?.first : nil }
        if let exact = byID[reference] ?? only(byName[reference]) { return items[exact] }
        let loose = Identifier.make(reference)
        return (byID[loose] ?? only(byLooseName[loose])).map { items[$0] }
    }
}
