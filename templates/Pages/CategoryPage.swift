import CarteSite

/// The page of one category, with tabs that lead to the others.
struct CategoryPage: Component {
    /// The most categories that all get a tab. With more, only the neighbours get one, so that a
    /// page doesn't grow with the size of the menu.
    private static let mostTabs = 50
    private static let tabsEachSide = 10

    let shop: Shop
    let category: Category

    var body: Node {
        let filters = MenuFilters([category])
        ModeChoice(shop: shop)
        MenuBrowser(shop: shop, filters: filters, tabs: tabs) {
            MenuList(shop: shop, filters: filters) {
                CategorySection(shop: shop, category: category, isAlone: true)
            }
        }
    }

    private var tabbed: ArraySlice<Category> {
        guard shop.categories.count > Self.mostTabs else { return shop.categories[...] }
        return shop.categories.prefix(category.position + Self.tabsEachSide + 1)
            .suffix(2 * Self.tabsEachSide + 1)
    }

    @NodeBuilder private var tabs: Node {
        Link(.href(.menu)) { Phrase("All") }
        for other in tabbed {
            let step = other.position - category.position
            TabSection(shop: shop, category: other)
            Link(
                .href(.category(other.id)), .aria("current", step == 0 ? "page" : nil),
                Attribute("rel", [1: "next", -1: "prev"][step])
            ) { other.name }
        }
    }
}
