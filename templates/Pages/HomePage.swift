import CarteSite

/// The front page of a shop that has a `home.md`.
struct HomePage: Component {
    let shop: Shop
    let page: FrontPage

    private var profile: Profile { shop.profile }

    var body: Node {
        Div(.class("home"), .data("home")) {
            Announcement(shop: shop)
            opening
            if !page.dishes.isEmpty { dishes }
            if !page.promotions.isEmpty { offers }
            if let story = page.story { Div(.class("prose long story")) { story } }
            Div(.class("visit")) { visit }
        }
        if shop.ordering.isOn {
            ItemSheet(shop: shop)
            ChoiceTemplates(shop: shop)
            CartBar()
        }
    }

    private var opening: Node {
        Div(.class(page.picture == nil ? "front" : "front pictured")) {
            if let picture = page.picture { picture.image(sizes: "100vw", isLazy: false) }
            Div(.class("words")) {
                H1 { page.headline }
                if let description = page.description { Paragraph(.class("lead")) { description } }
                Opening(shop: shop)
                Div(.class("buttons")) {
                    Link(.class("button"), .href(.menu)) {
                        shop.orderingSummary.isEmpty ? Phrase("See the menu") : Phrase("Order now")
                    }
                    if let booking = profile.bookingLink {
                        let title = shop.say(Phrase("Book a table"))
                        OutsideLink(url: booking, title: title, look: "button quiet")
                    }
                }
                OrderingSummary(shop: shop)
            }
        }
    }

    private var dishes: Node {
        let areAllPictured = page.dishes.allSatisfy { $0.picture != nil }
        return Section {
            Div(.class("row")) {
                H2 { Phrase("From our menu") }
                Link(.class("onward"), .href(.menu)) { Phrase("See the menu") }
            }
            List(.class(areAllPictured ? "cards showcase" : "cards")) {
                for item in page.dishes { card(for: item) }
            }
        }
    }

    private func card(for item: Item) -> Node {
        ListItem(.class(item.isSoldOut ? "card sold-out" : "card"), .data("card", item.id)) {
            Div(.class("words")) {
                H3 { Link(.href(.item(item.id)), .data("details")) { item.name } }
                if let description = item.description {
                    Paragraph(.class("prose lead")) { description.plainText }
                }
                // The facts are hidden on this card, and are there for the sheet to copy.
                if shop.ordering.isOn { Div(.hidden()) { ItemFacts(shop: shop, item: item) } }
                Paragraph(.class("price")) {
                    Span { shop.priceLabel(of: item) }
                    if let deposit = shop.depositNote(for: item) { Small { deposit } }
                    if item.isSoldOut { Span(.class("tag")) { Phrase("Sold out") } }
                }
            }
            if let picture = item.picture {
                Div(.class("picture"), .data("picture")) {
                    picture.image(sizes: "(min-width: 44rem) 20rem, 50vw")
                }
            }
            AddButton(shop: shop, item: item)
        }
    }

    private var offers: Node {
        Section(.class("offers")) {
            H2 { Phrase("Offers") }
            List(.class("cards")) {
                for promotion in page.promotions {
                    OfferCard(shop: shop, promotion: promotion, isOnMenu: false)
                }
            }
        }
    }

    @NodeBuilder private var visit: Node {
        if profile.hasHours {
            part(Phrase("Opening hours")) { HoursList(shop: shop) }
        }
        if let map = profile.mapLink {
            part(Phrase("Find us")) {
                if let address = profile.address { Paragraph(.class("address")) { address } }
                OutsideLink(url: map, title: shop.say(Phrase("Show on a map")))
            }
        }
        if profile.phone != nil || profile.email != nil || !profile.links.isEmpty {
            part(Phrase("Get in touch")) { ContactLinks(profile: profile) }
        }
        if !profile.branches.isEmpty {
            part(Phrase("Our other branches")) {
                for branch in profile.branches { OutsideLink(url: branch.url, title: branch.name) }
            }
        }
    }

    private func part(_ title: Phrase, @NodeBuilder content: () -> Node) -> Node {
        Section(.class("panel")) {
            H2 { title }
            content()
        }
    }
}
