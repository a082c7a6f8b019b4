/// The diets and allergens that are worth a filter, because some of these items have them.
public struct MenuFilters: Sendable {
    /// The diets that some item suits.
    public let diets: [Diet]
    /// The allergens that some item or choice contains.
    public let allergens: [Allergen]

    /// Looks through every item of these categories.
    public init(_ categories: [Category]) {
        var diets = Set<Diet>()
        var allergens = Set<Allergen>()
        for category in categories {
            for item in category.items {
                diets.formUnion(item.diets)
                for allergen in item.certainAllergens + item.choiceAllergens {
                    allergens.insert(allergen.with(kinds: []))
                }
            }
        }
        self.diets = diets.sorted { ($0.name, $0.id) < ($1.name, $1.id) }
        self.allergens = allergens.sorted { ($0.name, $0.id) < ($1.name, $1.id) }
    }

    /// Whether there is nothing to filter by.
    public var isEmpty: Bool { diets.isEmpty && allergens.isEmpty }
}

extension Item {
    /// The ids of the diets that the item suits. A vegan dish counts as vegetarian too.
    public var dietIDs: [String] {
        let ids = diets.map(\.id)
        return ids.contains("vegan") && !ids.contains("vegetarian") ? ids + ["vegetarian"] : ids
    }

    /// Whether the item may have allergens that aren't listed, because the owner hasn't said or
    /// used a word that Carte doesn't know. A filter must not call such an item safe.
    public var hasUnknownAllergens: Bool {
        // Half and half is nothing but the dishes that are chosen for it.
        let isMadeOfDishes = groups.contains { $0.charge != nil && $0.min > 0 && $0.when == nil }
        return (allergens == nil && !isMadeOfDishes) || hasDoubtfulAllergens
            || groups.contains { $0.choices.contains(where: \.hasUnknownAllergens) }
    }

    /// The item's own allergens, and those that every choice of a required group has.
    public var certainAllergens: [Allergen] {
        var found = allergens ?? []
        for group in groups where group.min > 0 && group.when == nil {
            for allergen in group.choices.first?.allergens ?? [] {
                let alike = group.choices.compactMap { choice in
                    choice.allergens.first { $0.id == allergen.id }
                }
                guard alike.count == group.choices.count else { continue }
                for other in alike { found.include(other) }
            }
        }
        return found
    }

    /// The allergens that depend on what is chosen.
    public var choiceAllergens: [Allergen] {
        var found: [Allergen] = []
        for group in groups {
            for allergen in group.choices.lazy.flatMap(\.allergens) { found.include(allergen) }
        }
        guard !found.isEmpty else { return [] }
        let certain = certainAllergens
        return found.filter { allergen in !certain.contains { $0.covers(allergen) } }
    }
}

extension Shop {
    /// Whether some category has something to filter by.
    public var hasFilters: Bool { categories.contains { !MenuFilters([$0]).isEmpty } }

    private func unknownNote(beside known: [Allergen]) -> String {
        say(known.isEmpty ? Phrase("Allergens unknown") : Phrase("Other allergens unknown"))
    }

    /// The note for a cart line or a choice whose allergens are in doubt, so that it doesn't look
    /// free of them. Nil in a shop that gives allergens for no dish, where no line looks so.
    func doubtNote(beside known: [Allergen], if isInDoubt: Bool) -> String? {
        struct GivesAllergens: Hashable {}
        guard isInDoubt else { return nil }
        let givesAllergens = memo.value(for: GivesAllergens()) {
            categories.contains { $0.items.contains { $0.allergens != nil } }
        }
        return givesAllergens ? unknownNote(beside: known) : nil
    }

    /// A choice's notes besides its known allergens.
    func facts(of choice: Choice) -> [String] {
        [
            doubtNote(beside: choice.allergens, if: choice.hasUnknownAllergens),
            additiveNote(for: choice.additives),
        ].compactMap { $0 }
    }

    /// The item's allergens in words: what it contains, what depends on its choices, and whether
    /// some are unknown.
    public func allergenNote(for item: Item) -> String {
        var parts = [contains(item.certainAllergens)].filter { !$0.isEmpty }
        if item.hasUnknownAllergens { parts.append(unknownNote(beside: item.certainAllergens)) }
        let possible = item.choiceAllergens.map(\.name).joined(separator: language.comma)
        if !possible.isEmpty {
            parts.append(say(Phrase("Some choices contain: {allergens}", ["allergens": possible])))
        }
        return parts.isEmpty
            ? say(Phrase("Free of the 14 major allergens")) : parts.joined(separator: " · ")
    }
}
