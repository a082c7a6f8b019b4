import CarteSite

/// Something that content refers to by its id, or loosely by its name.
protocol Named {
    var id: String { get }
    var name: String { get }
}

extension Choice: Named {}
extension OptionGroup: Named {}

extension Collection where Element: Named {
    /// An exact id wins over an exact name, and that over a loose spelling of an id.
    func index(named reference: String) -> Index? {
        if let exact = firstIndex(where: { $0.id == reference }) ?? firstIndex(where: { $0.name == reference }) {
            return exact
        }
        let loose = Identifier.make(reference)
        return firstIndex { $0.id.lowercased() == loose }
    }

    func named(_ reference: String) -> Element? { index(named: reference).map { self[$0] } }
}
