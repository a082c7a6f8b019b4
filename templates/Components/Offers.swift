import CarteSite

/// A card for each offer that needs no code. A tap on a deal opens its sheet.
public struct Offers: Component {
    private let shop: Shop

    /// Makes the section. It renders as nothing for a shop that has no such offers.
    public init(shop: Shop) { self.shop = shop }

    /// A heading and the cards.
    public var body: Node {
        if !shop.promotions.isEmpty {
            Section(.class("category offers strip")) {
                H2 { Phrase("Offers") }
                // On a phone the list scrolls sideways, which a keyboard must be able to do too.
                List(.class("cards"), Attribute("tabindex", "0")) {
                    for promotion in shop.promotions {
                        OfferCard(shop: shop, promotion: promotion, isOnMenu: true)
                    }
                }
            }
        }
    }
}

struct OfferCard: Component {
    let shop: Shop
    let promotion: Promotion
    /// Whether the card is on the menu. On another page it links to its card on the menu, unless it
    /// is a deal whose dishes can be picked right there.
    let isOnMenu: Bool

    var body: Node {
        let terms = shop.terms(of: promotion)
        let isChosenHere = promotion.isDeal && shop.ordering.isOn
        ListItem(.class("card"), .id(isOnMenu ? "offer." + promotion.id : nil)) {
            Div(.class("words")) {
                H3 {
                    if isOnMenu || isChosenHere {
                        promotion.name
                    } else {
                        Link(.href(.menu, fragment: "offer." + promotion.id), .data("details")) {
                            promotion.name
                        }
                    }
                }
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
            if isChosenHere {
                let title = Phrase("Add {name}", ["name": promotion.name])
                ActionButton(.plus, title, hook: .data("deal", promotion.id), look: "add scripted")
            }
        }
    }
}
