import CarteSite

/// The page of one item, with the form that adds it to the cart.
struct ItemPage: Component {
    let shop: Shop
    let item: Item

    var body: Node {
        let category = shop.categories[item.categoryPosition]
        Article(.class(item.picture == nil ? "item" : "item pictured")) {
            BackLink(route: .category(category.id)) { category.name }
            if let picture = item.picture {
                Div(.class("picture"), .data("picture")) {
                    picture.image(alt: item.name, sizes: "min(100vw, 32rem)", isLazy: false)
                }
            }
            Div {
                Div(.class("intro")) {
                    H1 { item.title }
                    ItemPrice(shop: shop, item: item)
                    ItemFacts(shop: shop, item: item)
                    ModeChoice(shop: shop)
                    if !shop.ordering.isOn {
                        priceList
                        choiceList
                    } else if !shop.priceList(of: item).isEmpty {
                        // Without scripts, the form can't show what each selection costs.
                        NoScript { priceList }
                    }
                }
                if shop.ordering.isOn { ItemForm(shop: shop, item: item) }
            }
        }
        Freshness()
    }

    @NodeBuilder private var priceList: Node {
        for row in shop.priceList(of: item) {
            LineItem(row.name.isEmpty ? shop.say(Phrase("Otherwise")) : row.name, row.price)
        }
    }

    /// The item's choices as a plain list, for a menu that takes no orders and so has no form.
    @NodeBuilder private var choiceList: Node {
        for question in shop.questions(for: item)
        where question.id != "size" && !question.answers.isEmpty {
            Strong { question.name }
            for answer in question.answers {
                LineItem(answer.name, answer.reason.isEmpty ? answer.price : answer.reason)
                if !answer.allergens.isEmpty { Small { answer.allergens } }
            }
        }
    }
}
