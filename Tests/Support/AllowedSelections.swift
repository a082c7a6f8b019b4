import CarteOrdering

extension Product {
    /// Every selection that the rules allow, found by trying them all.
    package var allowedSelections: [Selection] {
        let wishes = groups.reduce([Selection()]) { wishes, group in
            let subsets = group.choices.reduce([[String]()]) { subsets, choice in
                subsets + subsets.map { $0 + [choice.id] }
            }
            return wishes.flatMap { wish in
                subsets.filter { $0.count <= group.max }.map { wish.merging([group.id: $0]) { $1 } }
            }
        }
        return wishes.map(settle).filter(\.violations.isEmpty).map(\.selection)
    }
}
