/// What a chart says of one allergen in one dish. The raw value is the cell's `data-has`.
public enum AllergenPresence: String, CaseIterable, Sendable {
    case yes, may, choice, unknown, no
}

extension Shop {
    /// The fourteen of Regulation (EU) 1169/2011, Annex II, in its order and the page's language.
    public var chartedAllergens: [(id: String, name: String)] {
        let names: KeyValuePairs = [
            "gluten": Phrase("gluten"), "crustaceans": Phrase("crustaceans"),
            "eggs": Phrase("eggs"),
            "fish": Phrase("fish"), "peanuts": Phrase("peanuts"), "soy": Phrase("soy"),
            "milk": Phrase("milk"),
            "nuts": Phrase("tree nuts"), "celery": Phrase("celery"), "mustard": Phrase("mustard"),
            "sesame": Phrase("sesame"), "sulphites": Phrase("sulphites"), "lupin": Phrase("lupin"),
            "molluscs": Phrase("molluscs"),
        ]
        return names.map { ($0, say($1)) }
    }
}

extension Item {
    /// What the chart says of each of these allergens. A dish whose allergens are in doubt is never
    /// free of one.
    public func presence(of ids: [String]) -> [AllergenPresence] {
        let (certain, chosen) = (certainAllergens.map(\.id), choiceAllergens.map(\.id))
        let rest: AllergenPresence = hasUnknownAllergens ? .unknown : .no
        return ids.map { id in
            guard certain.contains(id) else { return chosen.contains(id) ? .choice : rest }
            return traceAllergenIDs.contains(id) && !isInEveryChoice(id) ? .may : .yes
        }
    }

    private func isInEveryChoice(_ id: String) -> Bool {
        groups.contains { group in
            group.min > 0 && group.when == nil && !group.choices.isEmpty
                && group.choices.allSatisfy { $0.allergens.contains { $0.id == id } }
        }
    }
}
