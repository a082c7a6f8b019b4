import CarteSite

/// Something that content refers to by its id, or loosely by its name.
package protocol Named {
    var id: String { get }
    var name: String { get }
}

extension Choice: Named {}
extension OptionGroup: Named {}

/// Finds things by what content calls them.
/// An exact id wins over an exact name, and that over a loose spelling of an id.
struct NameIndex<Element: Named> {
    let elements: [Element]
    private var exact: [String: Int] = [:]
    private var loose: [String: Int] = [:]

    init(_ elements: [Element]) {
        self.elements = elements
        // The loops run backwards, so that the first element wins when several share a name or id.
        for (position, element) in elements.enumerated().reversed() {
            exact[element.name] = position
        }
        for (position, element) in elements.enumerated().reversed() {
            exact[element.id] = position
            loose[element.id.lowercased()] = position
        }
    }

    func position(of reference: String) -> Int? {
        exact[reference] ?? loose[Identifier.make(reference)]
    }

    subscript(reference: String) -> Element? { position(of: reference).map { elements[$0] } }
}

extension Array where Element: Named {
    /// Finds one element by its id or name. For many lookups, build a `NameIndex` instead.
    package func named(_ reference: String) -> Element? {
        first { $0.id == reference } ?? NameIndex(self)[reference]
    }
}
