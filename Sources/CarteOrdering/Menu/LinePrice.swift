/// The price of an order line: a part for each unit, and a part that is charged once.
package struct LinePrice: Hashable, Sendable {
    package var perUnit: Money
    package var perLine = Money.zero
    /// The part of `perUnit` that a deal replaces: the item's price, and the charge for its dishes.
    package var own: Money

    /// The amount for a quantity. A negative quantity is a return, which also refunds `perLine`.
    package func amount(for quantity: Int) -> Money {
        perUnit * quantity + perLine * quantity.signum()
    }
}

extension Product {
    /// Prices a settled selection. Returns nil when a price table has no row for it.
    /// `Scripts/core/rules/price.js` is the JavaScript port of this.
    package func linePrice(for selection: Selection) -> LinePrice? {
        guard !isMarketPrice, let base = price.price(for: selection) else { return nil }
        var line = LinePrice(perUnit: base, own: base)
        for group in groups {
            var chosen: [(price: Money, isPerLine: Bool)] = []
            for choice in group.takings(in: selection) {
                guard let price = choice.price.price(for: selection) else { return nil }
                chosen.append((price, choice.isPerLine))
            }
            if let charge = group.charge {
                let amount = charge.amount(for: chosen.map(\.price))
                line.perUnit += amount
                line.own += amount
                continue
            }
            let paid = chosen.sorted { $0.price < $1.price }.dropFirst(group.free)
            for (price, isPerLine) in paid {
                if isPerLine { line.perLine += price } else { line.perUnit += price }
            }
        }
        return line
    }
}

/// How a group of dishes is charged from those dishes' own prices, as for the halves of a pizza.
package enum DishCharge: String, Sendable {
    case dearest, average

    func amount(for prices: [Money]) -> Money {
        guard self == .average, !prices.isEmpty else { return prices.max() ?? .zero }
        return Rounding.halfUp.round([Fraction(Int128(prices.sum.minorUnits), over: prices.count)])
    }
}
