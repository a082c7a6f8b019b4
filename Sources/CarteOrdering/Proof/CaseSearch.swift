/// Tries every case that the conditions of some linked groups can tell apart.
///
/// Choices that appear in exactly the same clauses are of one *kind*. A case says which kinds are
/// chosen in each group; that fixes every condition, and so every price, whichever members of the
/// kinds are taken.
struct CaseSearch {
    private struct Pick {
        let group: OptionGroup
        /// The chosen kinds. At least one choice of each is taken.
        let kinds: [[Choice]]
        /// Choices that no clause names, to be taken or left.
        let unnamed: [Choice]
    }

    private let groups: [OptionGroup]
    private let base: PriceTable
    /// For each choice of each group, the clauses that name it.
    private let signatures: [[[Int]]]
    /// The number of different choices in each group. A repeatable choice counts once here.
    private let distinctCounts: [Int]
    private var picks: [Pick] = []
    private var selection = Selection()
    private var span: PriceSpan?
    private(set) var casesLeft: Int
    private var deepestGroup = 0

    init(groups: [OptionGroup], base: PriceTable, allowance: Int) {
        self.groups = groups
        self.base = base
        casesLeft = allowance
        distinctCounts = groups.map { Set($0.choices.map(\.id)).count }
        var naming: [String: [String: [Int]]] = [:]
        for (number, clause) in Set(base.clauses + groups.flatMap(\.clauses)).enumerated() {
            for choice in Set(clause.choices) {
                naming[clause.group, default: [:]][choice, default: []].append(number)
            }
        }
        signatures = groups.map { group in group.choices.map { naming[group.id]?[$0.id] ?? [] } }
    }

    mutating func run() throws(ProofFailure) -> PriceSpan {
        try visit(0)
        guard let span else { throw .unorderable(group: groups[deepestGroup].id) }
        return span
    }

    private mutating func visit(_ index: Int) throws(ProofFailure) {
        guard index < groups.count else { return try priceCase() }
        let group = groups[index]
        guard group.isShown(in: selection) else { return try visit(index + 1) }
        deepestGroup = max(deepestGroup, index)

        var kinds: [[Choice]] = [[]]
        var positions: [[Int]: Int] = [[]: 0]
        for (choice, signature) in zip(group.choices, signatures[index])
        where !choice.isExcluded(by: selection) {
            if let known = positions[signature] {
                kinds[known].append(choice)
            } else {
                positions[signature] = kinds.count
                kinds.append([choice])
            }
        }
        try visit(
            index, pick: Pick(group: group, kinds: [], unnamed: kinds[0]), adding: kinds.dropFirst()
        )
    }

    /// Tries `pick` itself, then `pick` with each subset of the `further` kinds.
    private mutating func visit(_ index: Int, pick: Pick, adding further: ArraySlice<[Choice]>)
        throws(ProofFailure)
    {
        let choiceCount = pick.kinds.reduce(pick.unnamed.count) { $0 + $1.count }
        // A case of many choices is more work, and so uses up more of the allowance.
        let distinctCount = min(choiceCount, distinctCounts[index])
        casesLeft -= 1 + distinctCount * distinctCount / 400 + (choiceCount - distinctCount) / 50
        guard casesLeft >= 0 else { throw .tooIntricate }
        let group = pick.group
        if choiceCount >= group.min {
            selection[group.id] = pick.kinds.compactMap(\.first?.id)
            picks.append(pick)
            try visit(index + 1)
            picks.removeLast()
            selection[group.id] = nil
        }
        guard pick.kinds.count < group.max else { return }
        for position in further.indices {
            let wider = Pick(
                group: group, kinds: pick.kinds + [further[position]], unnamed: pick.unnamed)
            try visit(index, pick: wider, adding: further[(position + 1)...])
        }
    }

    private mutating func priceCase() throws(ProofFailure) {
        guard let price = base.price(for: selection) else { throw .unpriced(choice: nil, example) }
        var total = PriceSpan(lowest: price, highest: price)
        for pick in picks { total = try total + cost(of: pick) }
        span = total.union(span)
    }

    private func cost(of pick: Pick) throws(ProofFailure) -> PriceSpan {
        let kinds = try pick.kinds.map(prices)
        let unnamed = pick.kinds.count < pick.group.max ? try prices(of: pick.unnamed) : []
        return Self.span(kinds: kinds, unnamed: unnamed, in: pick.group)
    }

    /// What a group can add, when one of each of `kinds` is chosen and any of `unnamed` may be.
    static func span(kinds: [[Money]], unnamed: [Money], in group: OptionGroup) -> PriceSpan {
        if kinds.isEmpty, group.min == 1, group.max == 1, group.free == 0,
            let lowest = unnamed.min(),
            let highest = unnamed.max()
        {
            return PriceSpan(lowest: lowest, highest: highest)
        }
        return PriceSpan(
            lowest: extreme(by: <, kinds: kinds, unnamed: unnamed, in: group),
            highest: extreme(by: >, kinds: kinds, unnamed: unnamed, in: group))
    }

    private func prices(of choices: [Choice]) throws(ProofFailure) -> [Money] {
        try choices.map { choice throws(ProofFailure) in
            guard let price = choice.price.price(for: selection) else {
                throw .unpriced(choice: choice.name, example)
            }
            return price
        }
    }

    /// The lowest or highest amount that a group can add. For any number of choices, the best pick
    /// is the best choice of each kind, followed by the best of the rest.
    private static func extreme(
        by isBetter: (Money, Money) -> Bool, kinds: [[Money]], unnamed: [Money],
        in group: OptionGroup
    ) -> Money {
        let ranked = kinds.map { $0.sorted(by: isBetter) }
        let needed = ranked.compactMap(\.first)
        let rest = (ranked.flatMap { $0.dropFirst() } + unnamed).sorted(by: isBetter)
        let fewest = max(0, group.min - needed.count)
        let most = max(fewest, min(rest.count, group.max - needed.count))
        // Unless a further choice can lower the sum, only the ends of the range need trying.
        let mayFall =
            group.charge == .average ? !needed.isEmpty : (needed + rest).contains { $0 < .zero }
        let counts = mayFall ? Array(fewest...most) : [fewest, min(max(fewest, 1), most), most]
        let sums = counts.map { count in
            let prices = needed + rest.prefix(count)
            return group.charge?.amount(for: prices) ?? prices.sorted().dropFirst(group.free).sum
        }
        return sums.min(by: isBetter) ?? .zero
    }

    /// The current case as a selection that a customer could make, for an error message.
    private var example: Selection {
        var example = selection
        for pick in picks where pick.kinds.isEmpty {
            example[pick.group.id] = pick.unnamed.prefix(pick.group.min).map(\.id)
        }
        return example.filter { !$0.value.isEmpty }
    }
}
