import CarteSite

/// The top of every page: the shop's name, its pages, its languages and the cart.
struct Masthead: Component {
    let page: Page

    private var shop: Shop { page.shop }

    var body: Node {
        Header(.class("masthead")) {
            if page.route == .menu, shop.frontPage == nil {
                H1(.class(brandClass)) { brand }
            } else {
                shop.once(for: true) { Link(.class(brandClass), .href(.home)) { brand } }
            }
            if !page.languages.isEmpty { LanguageSwitcher(page: page) }
            shop.once(for: currentLink) {
                if shop.ordering.isOn { orderLinks }
                if shop.hasNavigation { navigation }
            }
        }
    }

    /// The navigation's link to this page. Nil when the navigation has none.
    private var currentLink: Route? {
        let isLinked =
            page.route == .menu || shop.headerPages.contains { page.route == .page($0.slug) }
        return isLinked ? page.route : nil
    }

    private var brandClass: String {
        shop.appearance.logo?.isWide == true ? "brand wide-logo" : "brand"
    }

    @NodeBuilder private var brand: Node {
        if let logo = shop.appearance.logo {
            logo.image(sizes: logo.isWide ? "200px" : "44px", isLazy: false)
        }
        Span { shop.name }
    }

    private var navigation: Node {
        Nav(.class("pages"), .label(Phrase("Pages"))) {
            link(to: .menu, titled: shop.say(Phrase("Menu")))
            for other in shop.headerPages { link(to: .page(other.slug), titled: other.title) }
        }
    }

    private func link(to route: Route, titled title: String) -> Node {
        Link(.href(route), .aria("current", route == page.route ? "page" : nil)) { title }
    }

    @NodeBuilder private var orderLinks: Node {
        Link(.class("round scripted"), .href(.orders), .label(Phrase("My orders"))) { Icon(.slip) }
        Link(.class("round"), .href(.cart), .data("cart")) {
            Icon(.bag)
            Span(.class("unseen")) { Phrase("Your cart") }
            Span(.class("badge"), .data("cart-count"))
        }
    }
}

private struct LanguageSwitcher: Component {
    let page: Page

    var body: Node {
        Details(.class("languages")) {
            Summary(.class("round"), .label(Phrase("Language"))) { Icon(.globe) }
            Div(.class("panel")) {
                for version in page.languages {
                    let tag = version.language.tag
                    Link(
                        .href(version.address), Attribute("hreflang", tag), Attribute("lang", tag),
                        .aria("current", tag == page.shop.language.tag ? "true" : nil)
                    ) {
                        version.language.name
                    }
                }
            }
        }
    }
}

extension Shop {
    var hasNavigation: Bool { frontPage != nil || !headerPages.isEmpty }
}
