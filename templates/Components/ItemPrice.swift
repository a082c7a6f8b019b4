import CarteSite

/// An item's price, with its deposit beside it.
struct ItemPrice: Component {
    let shop: Shop
    let item: Item

    var body: Node {
        let isLive = shop.ordering.isOn && (shop.hasOffers || shop.menuFollowsMode)
        Paragraph(.class("price"), .data("priced", isLive ? item.id : nil)) {
            if isLive { Tag("s")(.slot("was")) }
            Span(.data("slot", isLive ? "price" : nil)) { shop.priceLabel(of: item) }
            notes
        }
    }

    @NodeBuilder private var notes: Node {
        if let deposit = shop.depositNote(for: item) { Small { deposit } }
        if !shop.ordering.isOn {
            for price in shop.modePrices(of: item) { Small { price } }
        }
        if item.isSoldOut {
            Span(.class("tag")) { Phrase("Sold out") }
        } else if shop.ordering.isRelayed {
            Span(.class("tag"), .slot("stock"))
        }
    }
}

extension Item {
    /// The item's name, after its number if it has one.
    var title: String { number.map { "\($0) \(name)" } ?? name }
}
