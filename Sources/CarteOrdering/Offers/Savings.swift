/// Applies offers to an order's lines, one after another.
/// `Scripts/core/rules/offers.js` is the JavaScript port of this.
struct Savings {
    private let dishes: [OrderedDish]
    /// For each line, the units that no offer has taken.
    private var untaken: [Int]
    /// For each line, what is still to pay.
    private var left: [Money]

    init(_ dishes: [OrderedDish]) {
        self.dishes = dishes
        untaken = dishes.map { max($0.line.quantity, 0) }
        left = dishes.map { max($0.line.amount, .zero) }
    }

    /// Applies an offer and returns its discount. Returns nil when the offer saves nothing.
    mutating func discount(by offer: Offer) -> Sale.Discount? {
        let wanted: [Money] =
            switch offer.kind {
            case .deal(let deal): take(deal, minimum: offer.minimum)
            case .reduction(let reduction): take(reduction)
            case .freeDelivery: []
            }
        let shares = zip(wanted, left).map { min($0, $1) }
        guard shares.sum > .zero else { return nil }
        left = zip(left, shares).map(-)
        var discount = Sale.Discount(name: offer.name, size: .amount(shares.sum))
        discount.shares = shares
        discount.offer = offer.id
        return discount
    }

    private mutating func take(_ reduction: Reduction) -> [Money] {
        var bases = dishes.map { _ in Money.zero }
        for (line, dish) in dishes.enumerated() where reduction.dishes?.admits(dish) != false {
            let cost = reduction.stacks ? left[line] : dish.price.amount(for: untaken[line])
            bases[line] = max(min(cost, left[line]), .zero)
            untaken[line] = 0
        }
        let amount = min(
            reduction.size.of(bases.sum, .halfDown), reduction.cap ?? bases.sum, bases.sum)
        return amount.shared(by: bases)
    }

    private mutating func take(_ deal: Deal, minimum: Money) -> [Money] {
        let sets = lines(for: deal)
        var shares = dishes.map { _ in Money.zero }
        var roundsLeft = deal.times ?? .max
        // What may still be given away before the rest of the order falls under the minimum.
        var leeway = deal.isGift && minimum > .zero ? dishes.map(\.line.amount).sum - minimum : nil
        while roundsLeft > 0, let units = round(of: sets, costingAtMost: leeway) {
            let saved = savings(on: units, by: deal.reward)
            guard saved.sum > .zero else { break }
            // The same round comes again for as long as its lines have units.
            let used = units.indices.filter { units[$0] > 0 }
            let affordable = leeway.map { $0.minorUnits / saved.sum.minorUnits } ?? .max
            let times = used.map { untaken[$0] / units[$0] }.reduce(
                min(roundsLeft, affordable), min)
            guard times > 0 else { break }
            for line in used {
                untaken[line] -= units[line] * times
                shares[line] += saved[line] * times
            }
            roundsLeft -= times
            leeway = leeway.map { $0 - saved.sum * times }
        }
        return shares
    }

    /// Whether the order has the dishes that the offer needs. If not, the offer saves nothing
    /// wherever it stands in a sequence.
    func findsDishes(for offer: Offer) -> Bool {
        switch offer.kind {
        case .deal(let deal): round(of: lines(for: deal), costingAtMost: nil) != nil
        case .reduction(let reduction): dishes.contains { reduction.dishes?.admits($0) != false }
        case .freeDelivery: true
        }
    }

    /// The lines that each set may take from, in the order in which they are taken.
    private func lines(for deal: Deal) -> [(count: Int, lines: [Int])] {
        // The sorts are stable, so ties go to the earlier set and the earlier line.
        let dearestFirst = dishes.indices.sorted { dishes[$0].price.own > dishes[$1].price.own }
        let narrowestFirst = deal.sets.sorted { $0.dishes.items.count < $1.dishes.items.count }
        return narrowestFirst.map { set in
            (count: set.count, lines: dearestFirst.filter { set.dishes.admits(dishes[$0]) })
        }
    }

    /// How many units of each line fill the sets once. Nil when they can't be filled.
    /// - Parameter most: The highest price of a dish that may be taken. Nil means any price.
    private func round(of sets: [(count: Int, lines: [Int])], costingAtMost most: Money?) -> [Int]?
    {
        var units = dishes.map { _ in 0 }
        for set in sets {
            var missing = set.count
            for line in set.lines where missing > 0 {
                if let most, dishes[line].price.own > most { continue }
                let taken = min(missing, untaken[line] - units[line])
                units[line] += taken
                missing -= taken
            }
            guard missing == 0 else { return nil }
        }
        return units
    }

    private func savings(on units: [Int], by reward: Deal.Reward) -> [Money] {
        switch reward {
        case .price(let price):
            let costs = costs(of: units, cheapest: nil)
            return max(costs.sum - price, .zero).shared(by: costs)
        case .free(let count):
            return costs(of: units, cheapest: count)
        case .percent(let rate, let cheapest):
            let costs = costs(of: units, cheapest: cheapest)
            return rate.of(costs.sum, .halfDown).shared(by: costs)
        }
    }

    /// What each line's units in a round cost. With `cheapest`, only that many of the cheapest
    /// units are counted.
    private func costs(of units: [Int], cheapest: Int?) -> [Money] {
        var costs = dishes.map { _ in Money.zero }
        var count = cheapest ?? .max
        let used = units.indices.filter { units[$0] > 0 }
        for line in used.sorted(by: { dishes[$0].price.own < dishes[$1].price.own }) {
            let counted = min(count, units[line])
            costs[line] = dishes[line].price.own * counted
            count -= counted
        }
        return costs
    }
}
