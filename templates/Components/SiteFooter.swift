import CarteSite

struct SiteFooter: Component {
    let page: Page

    private var shop: Shop { page.shop }

    var body: Node {
        Footer(.class("footer")) {
            Div {
                Strong { shop.name }
                if let address = shop.profile.address { Paragraph(.class("address")) { address } }
                if let phone = shop.profile.phone, let link = shop.profile.phoneLink {
                    Link(.href(outside: link), Attribute("dir", "ltr")) { phone }
                }
            }
            if shop.profile.hasHours {
                Terms(.class("hours")) {
                    for (days, times) in shop.openingHours {
                        Term { days }
                        Definition { times }
                    }
                }
            }
            Nav(.label(Phrase("More"))) {
                Link(.href(.menu)) { Phrase("Menu") }
                for page in shop.pages { Link(.href(.page(page.slug))) { page.title } }
                Link(.href(.print)) { Phrase("Printable menu") }
                if shop.hasListedReceipts { Link(.href(.receipts())) { Phrase("Receipts") } }
            }
        }
    }
}
