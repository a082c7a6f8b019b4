import CarteSite

/// A list of dishes with its search, filters and category tabs, which stay in view: as a bar on a
/// phone, and as a side rail on a desktop. A wide screen also shows the cart beside the list.
struct MenuBrowser: Component {
    let shop: Shop
    let filters: MenuFilters
    /// The links to the categories. Nil when there are no categories to move between.
    let tabs: Node?
    @NodeBuilder let list: () -> Node

    var body: Node {
        Div(.class(shop.ordering.isOn ? "beside" : nil)) {
            browser
            if shop.ordering.isOn {
                Section(.class("side-cart scripted"), .data("side-cart")) {
                    H2 { Phrase("Your cart") }
                    List(.class("lines"), .data("cart-lines"))
                    Paragraph(.class("lead")) { Phrase("Your cart is empty") }
                    Paragraph(.class("unseen"), .role("status"), .slot("announced"))
                }
            }
        }
    }

    private var browser: Node {
        Div(.class(tabs == nil ? nil : "railed")) {
            Div(.class("toolbar")) {
                SearchForm(filters: filters)
                if let tabs {
                    Nav(.class("tabs"), .label(Phrase("Categories"))) {
                        Div(.data("tabs")) { tabs }
                        ActionButton(
                            .back, Phrase("All categories"), hook: .data("all-tabs"),
                            .aria("expanded", "false"), look: "round scripted")
                    }
                }
            }
            Div { list() }
        }
    }
}

/// The name of the section that a category starts, among the tabs.
struct TabSection: Component {
    let shop: Shop
    let category: Category

    var body: Node {
        if category.startsSection(in: shop), category.section != nil || category.position > 0 {
            Strong { category.section ?? "" }
        }
    }
}

/// The search field, and the filters for the diets and allergens that the dishes have.
private struct SearchForm: Component {
    let filters: MenuFilters

    var body: Node {
        Form(.class("finder scripted"), .role("search"), .data("search")) {
            Label(.class("query")) {
                Input(
                    .type("search"), .label(Phrase("Search the menu")),
                    Attribute("placeholder", Phrase("Search the menu")),
                    Attribute("autocomplete", "off"))
                Icon(.search)
            }
            if !filters.isEmpty {
                Details(.class("filters")) {
                    Summary(.class("round")) {
                        Icon(.filter)
                        Span(.class("unseen")) { Phrase("Filters") }
                        Span(.class("badge"), .slot("filter-count"))
                    }
                    Div(.class("panel")) { choices }
                }
            }
            Span(.class("unseen"), .role("status"), .slot("found"))
        }
    }

    @NodeBuilder private var choices: Node {
        chips(Phrase("Diet"), name: "diet", filters.diets.map { ($0.id, $0.name) })
        chips(Phrase("Without"), name: "avoid", filters.allergens.map { ($0.id, $0.name) })
        if !filters.allergens.isEmpty {
            Small {
                Phrase("Items whose allergens are unknown stay in the list. If in doubt, ask us.")
            }
        }
    }

    @NodeBuilder private func chips(
        _ title: Phrase, name: String, _ values: [(value: String, label: String)]
    ) -> Node {
        if !values.isEmpty {
            Fieldset(.class("chips")) {
                Legend { title }
                Chips(name: name, options: values, type: "checkbox")
            }
        }
    }
}

struct NothingFound: Component {
    var body: Node {
        Div(.data("nothing-found"), .hidden()) {
            EmptyState(icon: .search, title: Phrase("Nothing matches")) {
                ActionButton(Phrase("Show everything"), hook: .data("clear-search"))
            }
        }
    }
}
