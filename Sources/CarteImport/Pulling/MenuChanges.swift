import CarteSite

/// What a pull changes on the menu and in the offers, in the owner's words, and which changes look
/// like mistakes.
struct MenuChanges {
    private typealias Price = ListedPrice

    /// A price that moves by this factor has more likely lost its decimal point than changed.
    private static let suspiciousFactor = 5
    /// At most this many names or lines of one kind are listed, and the rest are counted.
    private static let mostListed = 20

    private let before: Shop
    private let after: Shop
    /// The dishes that are on both menus.
    private let kept: [(old: Item, new: Item)]
    /// The kept dishes whose id has changed.
    let renamed: [(old: Item, new: Item)]
    private let added: [Item]
    private let gone: [Item]

    init(from before: Shop, to after: Shop) {
        self.before = before
        self.after = after
        let byID = Dictionary(before.items.map { ($0.id, $0) }) { first, _ in first }
        let same = after.items.compactMap { new in
            ([new.id] + new.aliases).lazy.compactMap { byID[$0] }.first.map { (old: $0, new: new) }
        }
        func unmatched(_ pairs: [(old: Item, new: Item)]) -> (gone: [Item], added: [Item]) {
            let (oldIDs, newIDs) = (Set(pairs.map(\.old.id)), Set(pairs.map(\.new.id)))
            return (
                before.items.filter { !oldIDs.contains($0.id) },
                after.items.filter { !newIDs.contains($0.id) }
            )
        }
        let rest = unmatched(same)
        renamed = RenamedDishes.find(gone: rest.gone, added: rest.added, from: before, to: after)
        kept = same + renamed
        (gone, added) = unmatched(kept)
    }

    /// A line for each kind of change, and for each price.
    var summary: [String] {
        func offers(of shop: Shop, notIn other: Shop) -> [String] {
            shop.offers.filter { offer in !other.offers.contains { $0.offer.id == offer.offer.id } }
                .map(\.offer.name)
        }
        func names(where changed: (Item, Item) -> Bool) -> [String] {
            kept.filter { changed($0.old, $0.new) }.map(\.new.name)
        }
        let lists: KeyValuePairs = [
            added.count == 1 ? "1 new dish" : "\(added.count) new dishes": added.map(\.name),
            gone.count == 1 ? "1 dish is gone" : "\(gone.count) dishes are gone": gone.map(\.name),
            "Renamed": kept.filter { $0.old.name != $0.new.name }.map {
                "\($0.old.name) → \($0.new.name)"
            },
            "No price any more": lostPrices,
            "Sold out": names { !$0.isSoldOut && $1.isSoldOut },
            "Back on sale": names { $0.isSoldOut && !$1.isSoldOut },
            "Other allergens": names { $0.allergens != $1.allergens },
            "Other description": names { $0.description?.plainText != $1.description?.plainText },
            "Other hours": names { $0.product.serving?.hours != $1.product.serving?.hours },
            "New offers": offers(of: after, notIn: before),
            "Changed offers": after.offers.map(\.offer).filter { new in
                before.offers.contains {
                    $0.offer.id == new.id && Self.terms(of: $0.offer) != Self.terms(of: new)
                }
            }.map(\.name),
            "Offers that are gone": offers(of: before, notIn: after),
        ]
        return Self.shortened(movedPrices.map(words))
            + lists.filter { !$0.value.isEmpty }.map { title, names in
                "\(title): " + Self.shortened(names).joined(separator: ", ")
            }
    }

    /// A message for each change that the owner should confirm before it is published.
    var doubts: [String] {
        let jumps = movedPrices.filter { old, new in
            // A choice that was free, or becomes so, is an everyday change.
            guard old.amount > .zero, new.amount > .zero || !new.mayBeFree else { return false }
            let (low, high) = (min(old.amount, new.amount), max(old.amount, new.amount))
            return high >= low * Self.suspiciousFactor
        }
        let prices = Self.shortened(jumps.map(words)).joined(separator: ", ")
        let (oldCount, newCount) = (before.itemCount, after.itemCount)
        let hasLostHalf = oldCount > 0 && newCount * 2 <= oldCount
        return (jumps.isEmpty ? [] : ["a price would move fivefold or more: \(prices)"])
            + Self.shortened(lostPrices).map { "\($0.quoted) would have no price any more" }
            + (hasLostHalf
                ? ["the menu would go from \(oldCount) dishes to \(newCount)"] : [])
    }

    private var movedPrices: [(old: Price, new: Price)] {
        let ofDishes = kept.flatMap { old, new in
            let (before, after) = (Price.all(of: old.product), Price.all(of: new.product))
            // A new size has no earlier price, so it is compared with the dish's nearest one.
            let newSizes = after.filter { price in
                !price.mayBeFree && !before.contains { $0.key == price.key }
            }
            let nearest = newSizes.compactMap { price in
                before.filter { !$0.mayBeFree }
                    .min { abs($0.amount - price.amount) < abs($1.amount - price.amount) }
                    .flatMap { $0.amount == price.amount ? nil : (old: $0, new: price) }
            }
            return nearest + Self.moved(from: before, to: after)
        }
        // A topping that thirty pizzas share has one line.
        var seen: Set<String> = []
        return (ofDishes + Self.moved(from: Price.terms(of: before), to: Price.terms(of: after)))
            .filter { seen.insert(words(old: $0.old, new: $0.new)).inserted }
    }

    /// The names of the dishes that had a price before the pull, and show none after it.
    private var lostPrices: [String] {
        kept.filter { $0.old.product.showsPrice && !$0.new.product.showsPrice }.map(\.new.name)
    }

    private static func moved(from old: [Price], to new: [Price]) -> [(old: Price, new: Price)] {
        let earlier = Dictionary(old.map { ($0.key, $0) }) { first, _ in first }
        return new.compactMap { price in
            earlier[price.key].flatMap { $0.amount == price.amount ? nil : ($0, price) }
        }
    }

    private func words(old: Price, new: Price) -> String {
        "\(new.label) \(old.written(for: before)) → \(new.written(for: after))"
    }

    /// What an offer gives and when, apart from its price or its rate, which has a line of its own.
    private static func terms(of offer: Offer) -> [AnyHashable?] {
        var terms: [AnyHashable?] = [offer.hours?.hours, offer.modes, offer.minimum, offer.code]
        if case .reduction(let reduction) = offer.kind { terms.append(reduction.cap) }
        guard case .deal(let deal) = offer.kind else { return terms }
        terms += [deal.times, deal.sets.map(\.count), deal.sets.map(\.name)]
        if case .free(let count) = deal.reward { terms.append(count) }
        if case .percent(_, let cheapest) = deal.reward { terms.append(cheapest) }
        return terms
    }

    private static func shortened(_ texts: [String]) -> [String] {
        texts.count <= mostListed
            ? texts : texts.prefix(mostListed) + ["and \(texts.count - mostListed) more"]
    }
}
