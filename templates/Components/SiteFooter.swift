import CarteSite

struct SiteFooter: Component {
    /// The menu's page lists them all.
    /// If every page did, a site would grow by the square of its pages.
    private static let mostPagesListed = 12
    private static let allPages = "page.more"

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
                if let note = shop.taxNote { Paragraph { note } }
            }
            if shop.profile.hasHours {
                Terms(.class("hours")) {
                    for (days, times) in shop.openingHours {
                        Term { days }
                        Definition { times }
                    }
                }
            }
            Nav(.id(Self.allPages), .label(Phrase("More"))) {
                Link(.href(.menu)) { Phrase("Menu") }
                let listed = shop.pages.prefix(page.route == .menu ? .max : Self.mostPagesListed)
                for page in listed { Link(.href(.page(page.slug))) { page.title } }
                if listed.count < shop.pages.count {
                    Link(.href(.menu, fragment: Self.allPages)) { Phrase("More") }
                }
                Link(.href(.print)) { Phrase("Printable menu") }
                if shop.hasListedReceipts { Link(.href(.receipts())) { Phrase("Receipts") } }
            }
        }
    }
}
