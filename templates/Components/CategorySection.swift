import CarteSite

/// A category's heading, description and cards.
struct CategorySection: Component {
    let shop: Shop
    let category: Category
    /// Whether the category has the page to itself.
    let isAlone: Bool

    var body: Node {
        Section(.class("category"), .id(category.id), .data("section", category.name)) {
            if let section = category.section, isAlone || category.startsSection(in: shop) {
                Paragraph(.class("section-name")) { section }
            }
            if isAlone {
                H1 { category.name }
            } else {
                H2 { Link(.href(.category(category.id))) { category.name } }
            }
            if let description = category.description { Div(.class("prose lead")) { description } }
            if !isAlone, let hours = shop.commonHours(of: category) {
                // The script folds it away outside these hours.
                Details(.data("fold"), .flag("open")) {
                    Summary { hours }
                    cards
                }
            } else {
                cards
            }
        }
    }

    private var cards: Node {
        List(.class(category.items.allSatisfy { $0.picture != nil } ? "cards tiles" : "cards")) {
            for (index, item) in category.items.enumerated() {
                ItemCard(
                    shop: shop, item: item, headingLevel: isAlone ? 2 : 3,
                    isOnFirstScreen: index < 3 && (isAlone || category.position == 0))
            }
        }
    }
}

/// The list that search and filters narrow.
struct MenuList: Component {
    let shop: Shop
    let filters: MenuFilters
    @NodeBuilder let sections: () -> Node

    var body: Node {
        // When no item names an allergen, "unknown" on each card would be noise, so the class hides
        // it. The sheet still says it.
        Div(.class(filters.allergens.isEmpty ? "menu no-allergens" : "menu"), .data("menu")) {
            sections()
            NothingFound()
        }
        Freshness()
        if shop.ordering.isOn { ItemSheet(shop: shop) }
    }
}

extension Category {
    func startsSection(in shop: Shop) -> Bool {
        position == 0 || shop.categories[position - 1].section != section
    }
}
