import CarteSite

/// The menu for a table, on A4 or Letter.
struct PrintPage: Component {
    let shop: Shop

    var body: Node {
        let allergens = MenuFilters(shop.categories).allergens
        PrintButton()
        Article(.class("paper")) {
            Div(.class("paper-head")) {
                if let logo = shop.appearance.logo { logo.image(sizes: "8rem", isLazy: false) }
                H1 { shop.name }
                if let description = shop.profile.description { Paragraph { description } }
            }
            Div(.class("columns")) {
                for category in shop.categories { section(category, key: allergens) }
            }
            Div(.class("paper-foot")) {
                if !allergens.isEmpty { key(allergens) }
                Paragraph {
                    [shop.profile.address, shop.profile.phone, shop.profile.url].compactMap { $0 }.joined(
                        separator: " · ")
                }
                Paragraph { shop.openingHours.map { $0 + " " + $1 }.joined(separator: " · ") }
            }
        }
    }

    private func section(_ category: Category, key: [Allergen]) -> Node {
        Section {
            H2 { category.name }
            if let description = category.description { Paragraph(.class("aside")) { description.plainText } }
            for item in category.items { dish(item, key: key) }
            for (name, choices) in shop.extras(in: category) {
                Paragraph(.class("aside extras")) {
                    Strong { name }
                    " " + choices
                }
            }
        }
    }

    private func dish(_ item: Item, key: [Allergen]) -> Node {
        let sizes = shop.priceList(of: item).sorted { $0.name.isEmpty && !$1.name.isEmpty }
        let numbers = item.certainAllergens.compactMap(key.firstIndex).sorted().map { String($0 + 1) }
        let marks = numbers + (item.allergens == nil && !key.isEmpty ? ["?"] : [])
        let notes = item.diets.map(\.name) + (shop.servingHours(of: item).map { [$0] } ?? [])
        return Div(.class("dish")) {
            Div(.class("leader")) {
                H3 {
                    item.name
                    if !marks.isEmpty { Tag("sup")() { marks.joined(separator: ",") } }
                }
                Span(.class("sizes")) {
                    if sizes.isEmpty { Span { shop.format(item.price) } }
                    for size in sizes {
                        Span {
                            if !size.name.isEmpty { Small { size.name + " " } }
                            size.price
                        }
                    }
                }
            }
            Paragraph(.class("aside")) {
                if let description = item.description { description.plainText + " " }
                if !notes.isEmpty { Emphasis { notes.joined(separator: " · ") } }
            }
        }
    }

    private func key(_ allergens: [Allergen]) -> Node {
        Paragraph(.class("key")) {
            Strong { Phrase("Allergens") }
            for (index, allergen) in allergens.enumerated() { Span { "\(index + 1) \(allergen.name)" } }
            Span { "? " + shop.say(Phrase("Allergens unknown")) }
            Span { Phrase("Extras may contain others.") }
        }
    }
}

struct PrintButton: Component {
    var body: Node {
        Div(.class("print-bar scripted")) {
            Button(.class("button"), .type("button"), .data("print")) { Phrase("Print") }
        }
    }
}
