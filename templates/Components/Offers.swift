import CarteSite

/// A card for each offer that needs no code. A tap on a deal leads through its sets.
public struct Offers: Component {
    private let shop: Shop

    /// It is empty for a shop that has none.
    public init(shop: Shop) { self.shop = shop }

    /// A heading and the cards.
    public var body: Node {
        if !shop.promotions.isEmpty {
            Section(.class("category offers")) {
                H2 { Phrase("Offers") }
                List(.class("cards")) {
                    for promotion in shop.promotions { card(promotion) }
                }
            }
        }
    }

    private func card(_ promotion: Promotion) -> Node {
        let terms = shop.terms(of: promotion)
        return ListItem(.class("card")) {
            Div(.class("words")) {
                H3 { promotion.name }
                Div(.class("facts")) {
                    if let description = promotion.description {
                        Div(.class("prose")) { description }
                    }
                    if !terms.isEmpty { Paragraph(.class("served")) { terms } }
                }
                Paragraph(.class("price")) { shop.reward(of: promotion) }
            }
            if let picture = promotion.picture {
                Div(.class("picture")) { picture.image(sizes: "140px") }
            }
            if promotion.isDeal, shop.ordering.isOn {
                Button(
                    .class("add scripted"), .type("button"), .data("deal", promotion.id),
                    .label(Phrase("Add {name}", ["name": promotion.name]))
                ) { Icon(.plus) }
            }
        }
    }
}
