import CarteSite

/// The home page: the whole menu, or the categories of a large one.
struct MenuPage: Component {
    let shop: Shop

    var body: Node {
        let filters = MenuFilters(shop.fitsOnHomePage ? shop.categories : [])
        Div(.class("hero")) {
            if let cover = shop.appearance.cover {
                cover.image(sizes: "min(100vw, 66rem)", isLazy: false)
            }
            if let description = shop.profile.description {
                Paragraph(.class("lead")) { description }
            }
            Opening(shop: shop)
            ModeChoice(shop: shop)
        }
        if shop.itemCount > 0 { SearchForm(filters: filters) }
        if shop.fitsOnHomePage, shop.categories.count > 1 {
            Tabs {
                for category in shop.categories {
                    Link(.href(fragment: category.id)) { category.name }
                }
            }
        }
        Offers(shop: shop)
        MenuList(shop: shop, filters: filters) {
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
        if let welcome = shop.welcome { WelcomeCards(welcome: welcome) }
    }

    @NodeBuilder private var categoryList: Node {
        List(.class("links"), .data("categories")) {
            for category in shop.categories {
                ListItem {
                    Link(.href(.category(category.id))) {
                        Strong {
                            category.section.map { "\($0) · \(category.name)" } ?? category.name
                        }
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
