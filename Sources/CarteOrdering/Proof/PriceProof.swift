/// What one unit of a product can cost.
package struct PriceSpan: Hashable, Sendable {
    package var lowest: Money
    package var highest: Money

    package init(lowest: Money, highest: Money) {
        self.lowest = lowest
        self.highest = highest
    }

    package var varies: Bool { lowest != highest }

    static func + (left: PriceSpan, right: PriceSpan) -> PriceSpan {
        PriceSpan(lowest: left.lowest + right.lowest, highest: left.highest + right.highest)
    }

    func union(_ other: PriceSpan?) -> PriceSpan {
        PriceSpan(
            lowest: min(lowest, other?.lowest ?? lowest),
            highest: max(highest, other?.highest ?? highest))
    }
}

package enum ProofFailure: Error, Hashable, Sendable {
    /// No selection satisfies this group.
    case unorderable(group: String)
    /// The item's table, or this choice's, has no row for an allowed selection.
    case unpriced(choice: String?, Selection)
    /// The conditions make more cases than `Limits.proofCases`.
    case tooIntricate
    /// The search was cut short, because another product had already proved too intricate.
    case putOff
}

extension Product {
    /// Proves that the product can be ordered and that each allowed selection has a price.
    ///
    /// Groups that no condition ties together are proved apart, and within a group only the choices
    /// that conditions can tell apart are tried, so that forty toppings cost no more than one.
    package func provePrices(remembering memory: ProofMemory = ProofMemory()) throws(ProofFailure)
        -> PriceSpan
    {
        if let plain = withPlainGroups { return try plain.provePrices(remembering: memory) }
        if let span = unconditionalSpan { return span }
        let (deciding, extras) = splitOffExtras()
        var span = PriceSpan(lowest: .zero, highest: extras.map(\.mostItCanAdd).sum)
        for cluster in clusters(of: deciding) {
            span =
                try span
                + memory.span(
                    of: cluster.groups, base: cluster.holdsBase ? price : PriceTable(.zero))
        }
        return span
    }

    /// The product as it can be had today. Nil when no choice is sold out, so nothing would change.
    package var withoutSoldOutChoices: Product? {
        guard groups.contains(where: { $0.choices.contains(where: \.isSoldOut) }) else {
            return nil
        }
        var product = self
        for index in groups.indices { product.groups[index].choices.removeAll(where: \.isSoldOut) }
        return product
    }

    /// The product without typed answers and repeatable choices, which the search doesn't handle. A
    /// typed answer costs nothing, and a choice that may be taken three times becomes three
    /// choices. Nil when the product has neither.
    private var withPlainGroups: Product? {
        let needsChange = groups.contains { group in
            group.textLimit != nil || group.choices.contains { $0.mostTimes > 1 }
        }
        guard needsChange else { return nil }
        var product = self
        product.groups.removeAll { $0.textLimit != nil }
        for (index, group) in product.groups.enumerated() {
            product.groups[index].choices = group.choices.flatMap { choice in
                var once = choice
                once.mostTimes = 1
                return repeatElement(once, count: choice.mostTimes)
            }
        }
        return product
    }

    /// The price span of a product that has no conditions, and so only one case. Most items are
    /// like that. Nil for any other product, which needs the search.
    private var unconditionalSpan: PriceSpan? {
        guard let base = price.flat else { return nil }
        var span = PriceSpan(lowest: base, highest: base)
        for group in groups {
            let prices = group.choices.compactMap { $0.unless == nil ? $0.price.flat : nil }
            guard group.when == nil, prices.count == group.choices.count, prices.count >= group.min
            else { return nil }
            span = span + CaseSearch.span(kinds: [], unnamed: prices, in: group)
        }
        return span
    }

    /// Separates the extras from the groups that the search must try. An extra is optional, always
    /// has a price, never lowers the total and decides nothing, so leaving it out is the cheapest
    /// case.
    private func splitOffExtras() -> (deciding: [OptionGroup], extras: [OptionGroup]) {
        var deciding = groups.filter { !$0.isOptionalSurcharge }
        var extras = groups.filter(\.isOptionalSurcharge)
        while !extras.isEmpty {
            let named = Set((price.clauses + deciding.flatMap(\.clauses)).map(\.group))
            guard extras.contains(where: { named.contains($0.id) }) else { break }
            extras.removeAll { named.contains($0.id) }
            deciding = groups.filter { group in !extras.contains { $0.id == group.id } }
        }
        return (deciding, extras)
    }

    /// Splits the groups into clusters that no condition links. The item's own price table belongs
    /// to one of the clusters.
    private func clusters(of groups: [OptionGroup]) -> [(groups: [OptionGroup], holdsBase: Bool)] {
        let base = groups.count
        var owner = Array(0...base)
        for (index, clauses) in (groups.map(\.clauses) + [price.clauses]).enumerated() {
            for clause in clauses {
                guard let named = groups.firstIndex(where: { $0.id == clause.group }) else {
                    continue
                }
                let from = owner[named]
                let to = owner[index]
                if from != to { owner = owner.map { $0 == from ? to : $0 } }
            }
        }
        return (0...base).filter(owner.contains).map { cluster in
            (
                groups.indices.filter { owner[$0] == cluster }.map { groups[$0] },
                owner[base] == cluster
            )
        }
    }
}

extension OptionGroup {
    /// Whether the group is optional, and each of its choices always has a price of zero or more.
    fileprivate var isOptionalSurcharge: Bool {
        min == 0 && charge == nil
            && choices.allSatisfy { choice in
                choice.price.rows.contains { $0.when.clauses.isEmpty }
                    && choice.price.rows.allSatisfy { $0.price >= .zero }
            }
    }

    /// An upper bound on what the group can add. It need not be exact, since it only decides
    /// whether a price says "from" and whether it is within the limit.
    fileprivate var mostItCanAdd: Money {
        choices.compactMap { $0.price.rows.map(\.price).max() }.sorted().suffix(max).dropFirst(free)
            .sum
    }
}
