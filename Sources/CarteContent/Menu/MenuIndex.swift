import CarteSite

/// Finds the items that purchases name.
final class MenuIndex {
    var categories: [Category] = []
    /// Items whose own faults are already reported.
    var faulty: Set<String> = []
    /// Whether a menu file couldn't be parsed, so that a missing item may well be in it.
    var isIncomplete = false

    private(set) lazy var items = categories.flatMap(\.items)
    private lazy var byID = Dictionary(
        items.flatMap { item in ([item.id] + item.aliases).map { ($0, item) } }, uniquingKeysWith: { first, _ in first }
    )
    private lazy var byName = Dictionary(grouping: items) { Identifier.make($0.name) }

    /// By id or alias, or by a name that only one item has.
    func item(_ reference: String) -> Item? {
        if let item = byID[reference] { return item }
        let loose = Identifier.make(reference)
        let alike = byName[loose] ?? []
        let exact = alike.filter { $0.name == reference }
        return exact.count == 1 ? exact[0] : byID[loose] ?? (alike.count == 1 ? alike[0] : nil)
    }
}
