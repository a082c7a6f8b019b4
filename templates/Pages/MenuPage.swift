import CarteSite

/// The whole menu, or the categories of a large one.
struct MenuPage: Component {
    let shop: Shop

    var body: Node {
        let filters = MenuFilters(shop.fitsOnHomePage ? shop.categories : [])
        Announcement(shop: shop)
        Div(.class(isCrowded ? "hero crowded" : "hero")) { hero }
        MenuBrowser(
            shop: shop, filters: filters,
            tabs: shop.fitsOnHomePage && shop.categories.count > 1 ? tabs : nil
        ) {
            Offers(shop: shop)
            MenuList(shop: shop, filters: filters) { sections }
        }
        if let welcome = shop.welcome { WelcomeCards(welcome: welcome) }
    }

    /// Whether so much stands above the dishes that a phone has to hide the cover to show a whole
    /// dish on its first screen.
    private var isCrowded: Bool {
        !shop.promotions.isEmpty || shop.menuFollowsMode || shop.hasNavigation
            || shop.appearance.look == .modern || shop.profile.announcement != nil
    }

    @NodeBuilder private var hero: Node {
        if shop.frontPage != nil {
            H1(.class("unseen")) { Phrase("Menu") }
        } else {
            if let cover = shop.appearance.cover {
                cover.image(sizes: "min(100vw, 66rem)", isLazy: false)
            }
            if let description = shop.profile.description {
                Paragraph(.class("lead")) { description }
            }
        }
        Div(.class("row")) {
            Opening(shop: shop)
            if shop.welcome != nil {
                ActionButton(
                    Phrase("Welcome"), hook: .data("open-welcome"), look: "greeting scripted")
            }
        }
        OrderingSummary(shop: shop)
        ModeChoice(shop: shop)
        TableService(shop: shop, showsRounds: false)
    }

    @NodeBuilder private var tabs: Node {
        for category in shop.categories {
            TabSection(shop: shop, category: category)
            Link(.href(fragment: category.id)) { category.name }
        }
    }

    @NodeBuilder private var sections: Node {
        if shop.categories.isEmpty {
            EmptyState(icon: .bag, title: Phrase("The menu is on its way")) {}
        } else if shop.fitsOnHomePage {
            for category in shop.categories {
                CategorySection(shop: shop, category: category, isAlone: false)
            }
        } else {
            categoryList
        }
    }

    @NodeBuilder private var categoryList: Node {
        List(.class("links index"), .data("categories")) {
            for category in shop.categories {
                if let section = category.section, category.startsSection(in: shop) {
                    ListItem(.class("section-name")) { section }
                }
                ListItem(.id(category.id)) {
                    Link(.href(.category(category.id))) {
                        Strong { category.name }
                        Span { String(category.items.count) }
                    }
                }
            }
        }
        List(.class("links"), .data("results"))
        Template(.data("template", "result")) {
            ListItem {
                Link {
                    Strong(.slot("name"))
                    Span(.slot("price"))
                }
            }
        }
    }
}
