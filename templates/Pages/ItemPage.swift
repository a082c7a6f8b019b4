import CarteSite

struct ItemPage: Component {
    let shop: Shop
    let item: Item

    var body: Node {
        let category = shop.categories[item.categoryPosition]
        BackLink(route: .category(category.id)) { category.name }
        Article(.class("item")) {
            if let picture = item.picture {
                Div(.class("picture"), .data("picture")) {
                    picture.image(alt: item.name, sizes: "min(100vw, 32rem)", isLazy: false)
                }
            }
            Div {
                Div(.class("intro")) {
                    H1 { item.name }
                    Paragraph(.class("price")) {
                        Span { shop.priceLabel(of: item) }
                        if item.isSoldOut { Span(.class("tag")) { Phrase("Sold out") } }
                    }
                    ItemFacts(shop: shop, item: item)
                    priceList
                }
                ItemForm(shop: shop, item: item)
            }
        }
        Freshness()
    }

    /// Without scripts, the form can't show what each selection costs.
    @NodeBuilder private var priceList: Node {
        let rows = shop.priceList(of: item)
        if !rows.isEmpty {
            NoScript {
                for row in rows {
                    LineItem(row.name.isEmpty ? shop.say(Phrase("Otherwise")) : row.name, row.price)
                }
            }
        }
    }
}

struct BackLink: Component {
    let route: Route
    let title: Node

    init(route: Route, @NodeBuilder title: () -> Node) {
        self.route = route
        self.title = title()
    }

    var body: Node {
        Link(.class("back-link"), .href(route)) {
            Icon(.back)
            title
        }
    }
}
