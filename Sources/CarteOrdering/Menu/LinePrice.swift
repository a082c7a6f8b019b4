/// What a line costs for each unit, and once besides.
package struct LinePrice: Hashable, Sendable {
    package var perUnit: Money
    package var perLine = Money.zero

    /// A return gives the once-only part back too.
    package func amount(for quantity: Int) -> Money {
        perUnit * quantity + perLine * quantity.signum()
    }
}

extension Product {
    /// Prices a settled selection, or gives nil where a table has no row for it.
    /// `Scripts/rules/price.js` is the twin of this.
    package func linePrice(for selection: Selection) -> LinePrice? {
        guard var line = price.price(for: selection).map({ LinePrice(perUnit: $0) }) else {
            return nil
        }
        for group in groups {
            var chosen: [(price: Money, isPerLine: Bool)] = []
            for choice in group.choices where selection[group.id]?.contains(choice.id) == true {
                guard let price = choice.price.price(for: selection) else { return nil }
                chosen.append((price, choice.isPerLine))
            }
            for (price, isPerLine) in chosen.sorted(by: { $0.price < $1.price }).dropFirst(
                group.free)
            {
                if isPerLine { line.perLine += price } else { line.perUnit += price }
            }
        }
        return line
    }
}
