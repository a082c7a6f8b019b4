import CarteSite

/// The logo, the name and the shop's sentence.
struct PaperTitle: Component {
    let shop: Shop

    var body: Node {
        Div(.class("paper-title")) {
            if let logo = shop.appearance.logo { logo.image(sizes: "8rem", isLazy: false) }
            H1 { shop.name }
            if let description = shop.profile.description { Paragraph { description } }
        }
    }
}

/// How to order, and when.
struct PaperContact: Component {
    let shop: Shop

    var body: Node {
        Div(.class("paper-contact")) {
            if let phone = shop.profile.phone { Strong(Attribute("dir", "ltr")) { phone } }
            if let address = shop.profile.address { Paragraph(.class("address")) { address } }
            if !shop.deliveryTerms.isEmpty, shop.ordering.isOn { Paragraph { shop.deliveryTerms } }
        }
        if shop.profile.hasHours { HoursList(shop: shop) }
    }
}

/// The code that opens the site, above its address. It is empty without a `url`.
struct OrderCode: Component {
    let shop: Shop

    var body: Node {
        if let code = shop.orderCode, let url = shop.profile.url {
            let title = shop.say(shop.ordering.isOn ? Phrase("Scan to order") : Phrase("Menu"))
            Div(.class("order-code")) {
                code.svg(label: title)
                Strong { title }
                Small(Attribute("dir", "ltr")) {
                    url.split(separator: "/").dropFirst().joined(separator: "/")
                }
            }
        }
    }
}

/// What the raised codes mean, and whether prices include tax.
struct PaperKey: Component {
    let shop: Shop
    let key: AllergenKey

    var body: Node {
        Paragraph(.class("key")) {
            if !key.additives.isEmpty { Strong { Phrase("Additives") } }
            for additive in key.additives { Span { "\(additive.code ?? "") \(additive.name)" } }
            if !key.allergens.isEmpty { Strong { Phrase("Allergens") } }
            for allergen in key.allergens {
                Span { key.marks(for: [allergen], areIncomplete: false) + " " + allergen.name }
            }
            if key.marksUnknown { Span { "? " + shop.say(Phrase("Allergens unknown")) } }
            if let note = shop.taxNote { Emphasis { note } }
        }
    }
}
