import CarteSite

/// The bottom of every page: the shop's details, its hours and the links to its pages.
struct SiteFooter: Component {
    /// The most of the owner's pages that a footer lists, except on the menu, which lists them all.
    /// If every page listed them all, a site would grow by the square of its pages.
    private static let mostPagesListed = 12
    private static let allPages = "page.more"

    let page: Page

    private var shop: Shop { page.shop }
    private var profile: Profile { page.shop.profile }

    var body: Node {
        page.route == .home || page.route == .menu ? footer : shop.once(for: true) { footer }
    }

    private var footer: Node {
        Footer(.class("footer")) {
            // The front page shows the contact details right above its footer.
            if page.route == .home { Div { name } } else { contact }
            pages
        }
    }

    @NodeBuilder private var name: Node {
        Strong { shop.name }
        if let note = shop.taxNote { Paragraph { note } }
    }

    @NodeBuilder private var contact: Node {
        Div {
            name
            if let address = profile.address { Paragraph(.class("address")) { address } }
            Div(.class("link-row")) {
                if let map = profile.mapLink {
                    OutsideLink(url: map, title: shop.say(Phrase("Map")))
                }
                ContactLinks(profile: profile)
            }
        }
        if profile.hasHours { HoursList(shop: shop) }
        if !profile.branches.isEmpty {
            Div {
                Strong { Phrase("Our other branches") }
                Div(.class("link-row")) {
                    for branch in profile.branches {
                        OutsideLink(url: branch.url, title: branch.name)
                    }
                }
            }
        }
    }

    private var pages: Node {
        let listed = shop.footerPages.prefix(page.route == .menu ? .max : Self.mostPagesListed)
        return Nav(.class("link-row"), .id(Self.allPages), .label(Phrase("More"))) {
            Link(.href(.menu)) { Phrase("Menu") }
            for page in listed { Link(.href(.page(page.slug))) { page.title } }
            if listed.count < shop.footerPages.count {
                Link(.href(.menu, fragment: Self.allPages)) { Phrase("More") }
            }
            if let booking = profile.bookingLink {
                OutsideLink(url: booking, title: shop.say(Phrase("Book a table")))
            }
            Link(.href(.print)) { Phrase("Printable menu") }
            if shop.hasListedReceipts { Link(.href(.receipts())) { Phrase("Receipts") } }
        }
    }
}
