/// Something in a dish that a customer may have to avoid.
public struct Allergen: Hashable, Sendable {
    /// The last entry of `kinds` when there may be more kinds than those named.
    static let otherKinds = "…"

    /// The id that filters go by, such as `gluten`. It is the same for every kind and language.
    public let id: String
    /// The allergen's name without its kinds, such as "gluten".
    package let family: String
    /// The cereals or nuts that the owner has named, such as "rye".
    package let kinds: [String]
    /// Whether Carte knows the owner's word. An unknown word may mean any allergen.
    package let isUnderstood: Bool

    package init(id: String, family: String, kinds: [String] = [], isUnderstood: Bool = true) {
        self.id = id
        self.family = family
        self.kinds = kinds
        self.isUnderstood = isUnderstood
    }

    /// The name in the page's language, with any named kinds: "gluten (rye, oats)".
    public var name: String {
        kinds.isEmpty ? family : "\(family) (\(kinds.joined(separator: ", ")))"
    }

    package func with(kinds: [String]) -> Allergen {
        Allergen(id: id, family: family, kinds: kinds, isUnderstood: isUnderstood)
    }

    /// This allergen split into one entry for each of its kinds.
    package var eachKind: [Allergen] {
        kinds.isEmpty ? [self] : kinds.map { with(kinds: $0 == Self.otherKinds ? [] : [$0]) }
    }

    /// Whether a warning about this allergen also warns about `other`, as "nuts" does for
    /// "nuts (almonds)".
    package func covers(_ other: Allergen) -> Bool {
        id == other.id
            && (kinds.isEmpty || (!other.kinds.isEmpty && other.kinds.allSatisfy(kinds.contains)))
    }
}

extension [Allergen] {
    /// Adds an allergen, and merges it with an entry of the same id. Merging never narrows a
    /// warning: nuts and almonds make "nuts (almonds, …)".
    package mutating func include(_ allergen: Allergen) {
        guard let index = firstIndex(where: { $0.id == allergen.id }) else {
            return append(allergen)
        }
        let known = self[index]
        guard known.kinds != allergen.kinds else { return }
        let all = known.kinds + allergen.kinds.filter { !known.kinds.contains($0) }
        let isOpen =
            known.kinds.isEmpty || allergen.kinds.isEmpty || all.contains(Allergen.otherKinds)
        self[index] = known.with(
            kinds: all.filter { $0 != Allergen.otherKinds } + (isOpen ? [Allergen.otherKinds] : []))
    }
}
