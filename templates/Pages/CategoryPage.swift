import CarteSite

struct CategoryPage: Component {
    /// Only neighbours get a tab, or a large menu's pages would each grow with it.
    private static let tabsEachSide = 10

    let shop: Shop
    let category: Category

    var body: Node {
        let filters = MenuFilters([category])
        ModeChoice(shop: shop)
        SearchForm(filters: filters)
        Tabs {
            Link(.href(.menu)) { Phrase("All") }
            for other in shop.categories.prefix(category.position + Self.tabsEachSide + 1).suffix(
                2 * Self.tabsEachSide + 1)
            {
                let step = other.position - category.position
                Link(
                    .href(.category(other.id)), .aria("current", step == 0 ? "page" : nil),
                    Attribute("rel", step == 1 ? "next" : step == -1 ? "prev" : nil)
                ) { other.name }
            }
        }
        MenuList(shop: shop, filters: filters) {
            CategorySection(shop: shop, category: category, isAlone: true)
        }
    }
}
