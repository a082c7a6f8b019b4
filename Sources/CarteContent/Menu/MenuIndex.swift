import CarteSite

/// Finds the items that purchases name.
package final class MenuIndex {
    package var categories: [Category] = []
    /// Items that aren't published. Purchases may still name them.
    package var hidden: [Item] = []
    /// Items whose own faults are already reported.
    package var faulty: Set<String> = []
    /// Whether a menu file couldn't be parsed, so that a missing item may well be in it.
    package var isIncomplete = false

    package private(set) lazy var items = categories.flatMap(\.items) + hidden
    private lazy var byID = Dictionary(
        items.flatMap { item in ([item.id] + item.aliases).map { ($0, item) } },
        uniquingKeysWith: { first, _ in first }
    )
    private lazy var byName = Dictionary(grouping: items, by: \.name)
    private lazy var byLooseName = Dictionary(grouping: items) { Identifier.make($0.name) }

    /// By id or alias, or by a name that only one item has.
    package func item(_ reference: String) -> Item? {
        func only(_ items: [Item]?) -> Item? { items?.count == 1 ? items?.first : nil }
        if let item = byID[reference] ?? only(byName[reference]) { return item }
        let loose = Identifier.make(reference)
        return byID[loose] ?? only(byLooseName[loose])
    }
}
