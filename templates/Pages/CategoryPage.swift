import CarteSite

struct CategoryPage: Component {
    /// Past this many, only neighbours get a tab, or a large menu's pages would each grow with it.
    private static let mostTabs = 50
    private static let tabsEachSide = 10

    let shop: Shop
    let category: Category

    var body: Node {
        let filters = MenuFilters([category])
        ModeChoice(shop: shop)
        Browser(shop: shop, filters: filters, tabs: tabs) {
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
