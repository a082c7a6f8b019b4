import CarteSite

/// The search field, and the filters that these categories give reason for.
struct SearchForm: Component {
    let filters: MenuFilters

    var body: Node {
        Form(.class("finder scripted"), .role("search"), .data("search")) {
            Label(.class("query")) {
                Icon(.search)
                Input(
                    .type("search"), .label(Phrase("Search the menu")),
                    Attribute("placeholder", Phrase("Search the menu")),
                    Attribute("autocomplete", "off"))
            }
            if !filters.isEmpty {
                Details(.class("filters")) {
                    Summary {
                        Icon(.filter)
                        Span(.class("unseen")) { Phrase("Filters") }
                        Span(.class("badge"), .slot("filter-count"))
                    }
                    chips(Phrase("Diet"), name: "diet", filters.diets.map { ($0.id, $0.name) })
                    chips(
                        Phrase("Without"), name: "avoid", filters.allergens.map { ($0.id, $0.name) }
                    )
                    if !filters.allergens.isEmpty {
                        Small {
                            Phrase(
                                "Items whose allergens are unknown stay in the list. If in doubt, ask us."
                            )
                        }
                    }
                }
            }
            Span(.class("unseen"), .role("status"), .slot("found"))
        }
    }

    @NodeBuilder private func chips(
        _ title: Phrase, name: String, _ values: [(id: String, name: String)]
    ) -> Node {
        if !values.isEmpty {
            Fieldset(.class("chips")) {
                Legend { title }
                for value in values {
                    Label {
                        Input(.type("checkbox"), .name(name), .value(value.id))
                        Span { value.name }
                    }
                }
            }
        }
    }
}

struct Tabs: Component {
    let links: Node

    init(@NodeBuilder links: () -> Node) {
        self.links = links()
    }

    var body: Node {
        Nav(.class("tabs"), .label(Phrase("Categories"))) {
            Div(.data("tabs")) { links }
        }
    }
}

struct NothingFound: Component {
    var body: Node {
        Div(.data("nothing-found"), .hidden()) {
            EmptyState(icon: .search, title: Phrase("Nothing matches")) {
                Button(.class("button quiet"), .type("button"), .data("clear-search")) {
                    Phrase("Show everything")
                }
            }
        }
    }
}

/// Says when the menu was last checked for changes.
public struct Freshness: Component {
    /// The line that the script fills.
    public init() {}

    /// When the menu was last checked, and a button to check again.
    public var body: Node {
        Paragraph(.class("freshness scripted"), .data("freshness")) {
            Span(.slot("checked"))
            Button(.type("button"), .data("refresh")) { Phrase("Check now") }
        }
    }
}
