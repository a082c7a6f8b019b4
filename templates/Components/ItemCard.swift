import CarteSite

/// An item in a list, with the hooks for search, filters and adding.
public struct ItemCard: Component {
    private let shop: Shop
    private let item: Item
    private let headingLevel: Int
    private let isOnFirstScreen: Bool

    /// A card on the first screen loads its picture at once. The others wait until they are near.
    public init(shop: Shop, item: Item, headingLevel: Int = 3, isOnFirstScreen: Bool = false) {
        self.shop = shop
        self.item = item
        self.headingLevel = headingLevel
        self.isOnFirstScreen = isOnFirstScreen
    }

    /// The card, with the hooks that search and the filters go by.
    public var body: Node {
        ListItem(
            .class(item.isSoldOut ? "card sold-out" : "card"), .data("card", item.id),
            .data("diets", spaced(item.dietIDs)), .data("undeclared", if: item.hasUnknownAllergens),
            .data("allergens", spaced(item.certainAllergens.map(\.id))),
            .data("choice-allergens", spaced(item.choiceAllergens.map(\.id)))
        ) {
            Div(.class("words")) {
                Tag.heading(headingLevel)(.data("searched")) {
                    Link(.href(.item(item.id)), .data("details")) { item.title }
                }
                ItemFacts(shop: shop, item: item)
                ItemPrice(shop: shop, item: item)
            }
            if let picture = item.picture {
                Div(.class("picture"), .data("picture")) {
                    picture.image(
                        sizes: shop.appearance.look == .modern ? "240px" : "140px",
                        isLazy: !isOnFirstScreen)
                }
            }
            AddButton(shop: shop, item: item)
        }
    }

    private func spaced(_ ids: [String]) -> String? {
        ids.isEmpty ? nil : ids.joined(separator: " ")
    }
}

/// The plus button on a card. It renders as nothing for a dish that can't be ordered.
struct AddButton: Component {
    let shop: Shop
    let item: Item

    var body: Node {
        if !item.isSoldOut, !item.isMarketPrice, shop.ordering.isOn {
            Button(
                .class("add"), .type("button"), .data("add"),
                .label(Phrase("Add {name}", ["name": item.name]))
            ) {
                Span(.slot("in-cart"))
                Icon(.plus)
            }
        }
    }
}

/// An item's description, diets, allergens and hours. The sheet copies this from the card.
struct ItemFacts: Component {
    let shop: Shop
    let item: Item

    var body: Node {
        let tags = shop.tags(of: item)
        Div(.class("facts"), .data("about")) {
            if let description = item.description {
                Div(.class("prose"), .data("searched")) { description }
            }
            if !item.diets.isEmpty || !tags.isEmpty {
                Paragraph(.class("tags"), .data("searched")) {
                    for diet in item.diets { Span(.class("tag diet")) { diet.name } }
                    for tag in tags { Span(.class("tag")) { tag } }
                }
            }
            Paragraph(.class("allergens")) { shop.allergenNote(for: item) }
            if let additives = shop.additiveNote(for: item.additives) { Small { additives } }
            if let deposit = shop.depositNote(for: item) { Small(.class("in-sheet")) { deposit } }
            if let note = shop.orderingNote(for: item) { Small(.class("limits")) { note } }
            if let hours = shop.servingHours(of: item) { Paragraph(.class("served")) { hours } }
        }
    }
}
