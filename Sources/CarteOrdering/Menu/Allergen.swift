/// Something in a dish that a customer may have to avoid.
public struct Allergen: Hashable, Sendable {
    /// Stands among the kinds when there may be others than those named.
    static let otherKinds = "…"

    /// Such as `gluten`, whatever the kind and the language. Filters go by it.
    public let id: String
    /// The name without its kinds.
    package let family: String
    /// Which cereals or nuts, as far as the owner has said.
    package let kinds: [String]
    /// False for a word of the owner's that Carte doesn't know, and which may mean any allergen.
    package let isUnderstood: Bool

    package init(id: String, family: String, kinds: [String] = [], isUnderstood: Bool = true) {
        self.id = id
        self.family = family
        self.kinds = kinds
        self.isUnderstood = isUnderstood
    }

    /// In the page's language, with the kinds that are named: "gluten (rye, oats)".
    public var name: String {
        kinds.isEmpty ? family : "\(family) (\(kinds.joined(separator: ", ")))"
    }

    package func with(kinds: [String]) -> Allergen {
        Allergen(id: id, family: family, kinds: kinds, isUnderstood: isUnderstood)
    }

    /// One allergen for each kind.
    package var eachKind: [Allergen] {
        kinds.isEmpty ? [self] : kinds.map { with(kinds: $0 == Self.otherKinds ? [] : [$0]) }
    }

    /// Whether a warning of this one is a warning of `other` too.
    package func covers(_ other: Allergen) -> Bool {
        id == other.id
            && (kinds.isEmpty || (!other.kinds.isEmpty && other.kinds.allSatisfy(kinds.contains)))
    }
}

extension [Allergen] {
    /// Keeps one entry for each id, and never narrows a warning: nuts and almonds make "nuts
    /// (almonds, …)".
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
