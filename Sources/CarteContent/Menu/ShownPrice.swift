import CarteSite

/// What a menu says that an item costs, before anything is chosen.
extension Product {
    /// Leaves optional extras out of the highest price, since they are no reason to say "from".
    func withoutExtras(_ span: PriceSpan, remembering memory: ProofMemory) -> PriceSpan {
        guard span.varies, groups.contains(where: { $0.max > $0.min }) else { return span }
        var bare = self
        for (index, group) in groups.enumerated() {
            if group.min == 0 {
                bare.groups[index].choices.removeAll { !$0.isDefault }
            } else {
                bare.groups[index].max = group.min
            }
        }
        let needed = try? bare.provePrices(remembering: memory)
        return needed?.highest == span.lowest
            ? PriceSpan(lowest: span.lowest, highest: span.lowest) : span
    }

    /// The lowest price of the smallest quantity that can be ordered. Nil if a single piece can be
    /// ordered, or if the price is per unit or a market price.
    func priceOfFewest(lowest: Money, remembering memory: ProofMemory) -> Money? {
        let count = quantity.lowerBound
        guard count > 1, unit == nil, !isMarketPrice else { return nil }
        guard groups.contains(where: { $0.choices.contains(where: \.isPerLine) }) else {
            return lowest * count
        }
        var line = withoutSoldOutChoices ?? self
        line.price = price.multiplied(by: count)
        for (index, group) in line.groups.enumerated() {
            for (position, choice) in group.choices.enumerated() where !choice.isPerLine {
                line.groups[index].choices[position].price = choice.price.multiplied(by: count)
            }
        }
        return (try? line.provePrices(remembering: memory).lowest) ?? lowest * count
    }
}

extension PriceTable {
    fileprivate func multiplied(by count: Int) -> PriceTable {
        PriceTable(rows: rows.map { Row(when: $0.when, price: $0.price * count) })
    }
}
