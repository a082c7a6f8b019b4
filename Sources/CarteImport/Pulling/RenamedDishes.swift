import CarteContent
import CarteSite

/// Tells a dish that was renamed from one that went while another came.
/// A wrong guess would lead an old link to another dish, so it takes only clear cases.
enum RenamedDishes {
    /// Each dish that went is compared with each that came, which takes too long for a whole new
    /// menu.
    private static let mostPairs = 250_000

    static func find(gone: [Item], added: [Item], from before: Shop, to after: Shop) -> [(
        old: Item, new: Item
    )] {
        guard gone.count * added.count <= mostPairs else { return [] }
        let (oldPlaces, newPlaces) = (places(in: before), places(in: after))
        let pairs = gone.flatMap { old in
            added.filter { new in
                guard oldPlaces[old.id]?.category == newPlaces[new.id]?.category,
                    old.allergens == new.allergens
                else { return false }
                let isNamedAlike =
                    old.name.sharesWords(with: new.name) || old.name.nearest(in: [new.name]) != nil
                let isOtherwiseSame =
                    old.price == new.price
                    && old.description?.plainText == new.description?.plainText
                    && old.product.number == new.product.number
                    && oldPlaces[old.id]?.index == newPlaces[new.id]?.index
                return isNamedAlike || isOtherwiseSame
            }.map { (old: old, new: $0) }
        }
        return pairs.filter { pair in
            pairs.count { $0.old.id == pair.old.id || $0.new.id == pair.new.id } == 1
        }
    }

    private static func places(in shop: Shop) -> [String: (category: String, index: Int)] {
        let places = shop.categories.flatMap { category in
            category.items.enumerated().map { ($1.id, (category: category.id, index: $0)) }
        }
        return Dictionary(places) { first, _ in first }
    }
}
