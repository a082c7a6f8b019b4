import CarteSite

/// The menu for a table, on A4 or Letter.
struct PrintPage: Component {
    let shop: Shop

    var body: Node {
        let key = AllergenKey(shop.categories)
        PrintButton()
        Article(.class("paper")) {
            Div(.class("paper-head")) {
                if let logo = shop.appearance.logo { logo.image(sizes: "8rem", isLazy: false) }
                H1 { shop.name }
                if let description = shop.profile.description { Paragraph { description } }
            }
            // A table's foot is the one thing that browsers repeat on each printed page.
            Tag("table")(.class("sheets"), .role("presentation")) {
                Tag("tbody")() { row { menu(key: key) } }
                if !key.allergens.isEmpty { Tag("tfoot")() { row { legend(key) } } }
            }
        }
    }

    private func row(@NodeBuilder content: () -> Node) -> Node {
        Tag("tr")() { Tag("td")() { content() } }
    }

    @NodeBuilder private func menu(key: AllergenKey) -> Node {
        Div(.class("columns")) {
            for category in shop.categories { section(category, key: key) }
        }
        Div(.class("paper-foot")) {
            let contacts = [shop.profile.address, shop.profile.phone, shop.profile.url]
            Paragraph { contacts.compactMap { $0 }.joined(separator: " · ") }
            Paragraph { shop.openingHours.map { $0 + " " + $1 }.joined(separator: " · ") }
        }
    }

    private func section(_ category: Category, key: AllergenKey) -> Node {
        Section {
            H2 { category.name }
            if let description = category.description {
                Paragraph(.class("aside")) { description.plainText }
            }
            for item in category.items { dish(item, key: key) }
            for options in shop.printedOptions(in: category) { extras(options, key: key) }
        }
    }

    private func extras(_ options: PrintedOptions, key: AllergenKey) -> Node {
        Paragraph(.class("aside extras")) {
            Strong {
                Phrase(
                    "{options} for {dishes}:",
                    ["options": options.name, "dishes": options.dishes.joined(separator: ", ")])
            }
            for (index, choice) in options.choices.enumerated() {
                (index == 0 ? " " : ", ") + choice.name
                marks(key.marks(for: choice.allergens, areIncomplete: choice.hasUnknownAllergens))
                if !choice.price.isEmpty { "\u{A0}" + choice.price }
            }
        }
    }

    @NodeBuilder private func marks(_ text: String) -> Node {
        if !text.isEmpty { Tag("sup")() { text } }
    }

    private func dish(_ item: Item, key: AllergenKey) -> Node {
        let sizes = shop.priceList(of: item).sorted { $0.name.isEmpty && !$1.name.isEmpty }
        let notes = item.diets.map(\.name) + (shop.servingHours(of: item).map { [$0] } ?? [])
        return Div(.class("dish")) {
            Div(.class("leader")) {
                H3 {
                    item.name
                    marks(
                        key.marks(
                            for: item.certainAllergens, areIncomplete: item.hasUnknownAllergens))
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

    private func legend(_ key: AllergenKey) -> Node {
        Paragraph(.class("key")) {
            Strong { Phrase("Allergens") }
            for (index, allergen) in key.allergens.enumerated() {
                Span { "\(index + 1) \(allergen.name)" }
            }
            if key.marksUnknown { Span { "? " + shop.say(Phrase("Allergens unknown")) } }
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
