import CarteSite

/// Each dish against the fourteen allergens, for the counter and for an inspector.
struct AllergenChartPage: Component {
    let shop: Shop

    var body: Node {
        let allergens = shop.chartedAllergens
        let ids = allergens.map(\.id)
        PrintButton(current: .allergenChart)
        Article(.class("leaves chart"), .data("leaves"), Attribute("tabindex", "0")) {
            Div(.class("leaf"), .data("leaf")) {
                H1 { shop.name + ": " + shop.say(Phrase("Allergen chart")) }
                legend
                Tag("table")() {
                    Tag("thead")() {
                        Tag("tr")() {
                            Tag("td")()
                            for allergen in allergens {
                                Tag("th")(Attribute("scope", "col")) { Span { allergen.name } }
                            }
                        }
                    }
                    Tag("tbody")(.data("column")) {
                        for category in shop.categories where !category.items.isEmpty {
                            Tag("tr")(.data("heading")) {
                                Tag("th")(Attribute("colspan", String(allergens.count + 1))) {
                                    category.name
                                }
                            }
                            for item in category.items { row(item, ids: ids) }
                        }
                    }
                }
                Div(.class("signing")) {
                    Span { Phrase("Date") }
                    Span { Phrase("Signature") }
                }
            }
        }
    }

    private var legend: Node {
        let meanings: KeyValuePairs<AllergenPresence, Phrase> = [
            .yes: Phrase("Contains"), .may: Phrase("May contain"),
            .choice: Phrase("With some choices"),
            .unknown: Phrase("Allergens unknown"),
        ]
        return Paragraph(.class("key")) {
            for (presence, meaning) in meanings { Span { presence.sign + " " + shop.say(meaning) } }
        }
    }

    private func row(_ item: Item, ids: [String]) -> Node {
        // The columns can't say which cereal or nut, nor what Carte doesn't know.
        let details = (item.certainAllergens + item.choiceAllergens).filter {
            $0.name.contains("(") || !ids.contains($0.id)
        }
        return Tag("tr")(.data("item", item.id)) {
            Tag("th")(Attribute("scope", "row")) {
                item.title
                if !details.isEmpty { Small { details.map(\.name).joined(separator: shop.comma) } }
            }
            cells(item.presence(of: ids), ids: ids, isInDoubt: item.hasUnknownAllergens)
        }
    }

    private func cells(_ presences: [AllergenPresence], ids: [String], isInDoubt: Bool) -> Node {
        // A dish in doubt isn't known to be free of an allergen even without the choice that adds it.
        let signs = presences.map {
            $0.sign + ($0 == .choice && isInDoubt ? AllergenPresence.unknown.sign : "")
        }
        // Many dishes have the same allergens.
        return shop.once(for: signs) {
            for index in ids.indices {
                Tag("td")(.data("allergen", ids[index]), .data("has", presences[index].rawValue)) {
                    signs[index]
                }
            }
        }
    }
}

extension AllergenPresence {
    fileprivate var sign: String {
        switch self {
        case .yes: "●"
        case .may: "○"
        case .choice: "+"
        case .unknown: "?"
        case .no: ""
        }
    }
}
