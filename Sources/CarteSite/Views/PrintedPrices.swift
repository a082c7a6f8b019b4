/// A price on paper. Some selection that the rules allow costs just this.
package struct PrintedPrice: Sendable {
    /// What the price is for, such as "Large". Empty for a dish's only price.
    package let name: String
    /// The choices that the name stands for.
    package let selection: Selection
    package let amount: Money
    /// Whether a choice that has to be made is part of it, and another may cost more.
    let isLowest: Bool
}

extension Item {
    /// A dish with more prices than this prints only its lowest. Nobody would read a longer list,
    /// and each printed price has to be proved by itself.
    private static let mostPrintedPrices = 100

    /// One price, or one for each size or other choice that the price goes by.
    package var printedPrices: [PrintedPrice] {
        let plain = PrintedPrice(
            name: "", selection: [:], amount: price,
            isLowest: priceVaries && price != product.price.flat)
        guard product.showsPrice else { return [plain] }
        if let flat = product.price.flat {
            // The lowest price is below the dish's own only if some choice takes money off.
            return [price < flat ? product.printedPrice(for: []) ?? plain : plain]
        }
        let today = product.withoutSoldOutChoices ?? product
        let sized = today.groups.first(where: today.isSized)
        let cases =
            sized.map { group in
                group.choices.map { [Condition.Clause(group: group.id, choices: [$0.id])] }
            }
            ?? today.price.rows.map(\.when.clauses).filter { !$0.isEmpty }
        guard cases.count <= Self.mostPrintedPrices else { return [plain] }
        let named = cases.compactMap(today.printedPrice)
        let hasCheaper = sized == nil && named.allSatisfy { $0.amount > price }
        let rest = PrintedPrice(name: "", selection: [:], amount: price, isLowest: false)
        return named.isEmpty ? [plain] : (hasCheaper ? [rest] : []) + named
    }
}

extension Product {
    /// The least that the dish costs with these choices. Nil if it can't be ordered with them.
    fileprivate func printedPrice(for clauses: [Condition.Clause]) -> PrintedPrice? {
        var narrowed = self
        var names: [String] = []
        var selection = Selection()
        var wanted = clauses
        // A choice counts only if its group is shown, so what shows the group is chosen too.
        // Conditions name earlier groups, which is why the groups are taken from the last.
        for (index, group) in groups.enumerated().reversed() {
            let own = wanted.filter { $0.group == group.id }
            guard !own.isEmpty else { continue }
            let named = group.choices.filter { choice in
                own.allSatisfy { $0.choices.contains(choice.id) }
            }
            guard group.min <= 1, let first = named.first else { return nil }
            narrowed.groups[index].fix(to: first.id)
            names.insert(named.map(\.name).joined(separator: "/"), at: 0)
            selection[group.id] = [first.id]
            wanted += group.when?.clauses ?? []
        }
        guard wanted.allSatisfy({ selection[$0.group] != nil }) else { return nil }
        // Leaving something out may save money, but the price is that of the dish as it comes.
        let deciding = Set(
            (price.rows.flatMap(\.when.clauses) + groups.flatMap(\.clauses)).map(\.group))
        narrowed.groups.removeAll { $0.min == 0 && !deciding.contains($0.id) }
        for (index, group) in narrowed.groups.enumerated() where !deciding.contains(group.id) {
            let cheaper = group.choices.filter { ($0.price.flat ?? .zero) < .zero }.map(\.id)
            guard group.choices.count - cheaper.count >= group.min else { continue }
            narrowed.groups[index].withhold(cheaper)
        }
        guard let span = try? narrowed.provePrices() else { return nil }
        let isLowest =
            span.lowest != price.price(for: selection)
            && (span.varies || groups.contains { $0.charge != nil })
        return PrintedPrice(
            name: names.joined(separator: " "), selection: selection, amount: span.lowest,
            isLowest: isLowest)
    }
}

/// A category's prices as a table has them.
public struct PriceColumns: Sendable {
    private static let mostColumns = 4

    /// The names of the sizes that most of its dishes have. Empty where no two share theirs.
    public let titles: [String]
    /// For each dish, each of its prices with its name, which is empty for a dish's only price.
    public let rows: [[(name: String, price: String)]]

    /// The columns for one category.
    public init(_ category: Category, shop: Shop) {
        rows = category.items.map(shop.printedPrices)
        let lists = rows.map { $0.map(\.name) }.filter {
            (2...Self.mostColumns).contains($0.count) && !$0.contains("")
        }
        let counts = Dictionary(lists.map { ($0, 1) }, uniquingKeysWith: +)
        let usual = lists.max { (counts[$0] ?? 0, $0.count) < (counts[$1] ?? 0, $1.count) } ?? []
        titles = lists.count { $0.allSatisfy(usual.contains) } > 1 ? usual : []
    }

    /// A dish's price under each title, empty for a size that it lacks. Nil where its sizes are others.
    public func cells(ofRow row: Int) -> [String]? {
        let prices = rows[row]
        // A dish's only price stands in the first column, or it would look like the largest size's.
        if !titles.isEmpty, prices.count == 1, prices[0].name.isEmpty {
            return [prices[0].price] + titles.dropFirst().map { _ in "" }
        }
        guard !titles.isEmpty, prices.allSatisfy({ titles.contains($0.name) }) else { return nil }
        return titles.map { title in prices.first { $0.name == title }?.price ?? "" }
    }
}

extension Shop {
    fileprivate func printedPrices(of item: Item) -> [(name: String, price: String)] {
        var product = item.product
        let prices = item.printedPrices
        // The least for several pieces is that of the cheapest size.
        if prices.contains(where: { !$0.name.isEmpty }) { product.priceOfFewest = nil }
        return prices.map {
            ($0.name, priceLabel(of: product, lowest: $0.amount, varies: $0.isLowest))
        }
    }
}
