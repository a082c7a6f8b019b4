import CarteOrdering

/// Seeded random menus and orders (SplitMix64).
package struct Dice: RandomNumberGenerator {
    private var state: UInt64

    package init(seed: UInt64) { state = seed }

    package mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let twice = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
        return twice ^ twice >> 31
    }

    package mutating func roll(_ range: ClosedRange<Int>) -> Int {
        Int.random(in: range, using: &self)
    }
    package mutating func oneIn(_ count: Int) -> Bool { roll(1...count) == 1 }
    package mutating func pick<Element>(_ options: [Element]) -> Element {
        options[roll(0...(options.count - 1))]
    }
    package mutating func some<Element>(of options: [Element]) -> [Element] {
        options.filter { _ in oneIn(2) }
    }

    package mutating func product(id: String = "item") -> Product {
        let groupCount = roll(0...3)
        var product = Product(
            id: id, name: id, price: priceTable(groups: groupCount, prices: 100...900))
        for index in 0..<groupCount {
            var group = OptionGroup(id: "g\(index)", name: "Group \(index)")
            group.choices = (0..<roll(1...4)).map { number in
                var choice = Choice(id: "c\(number)", name: "Choice \(number)")
                choice.price = priceTable(groups: groupCount, prices: oneIn(5) ? -2...2 : 0...3)
                choice.unless = oneIn(4) ? condition(groups: index) : nil
                choice.isPerLine = oneIn(4)
                choice.isDefault = oneIn(5)
                return choice
            }
            group.min = roll(0...min(2, group.choices.count))
            group.max = max(1, group.min + roll(0...2))
            group.free = oneIn(3) ? roll(1...2) : 0
            group.when = oneIn(4) ? condition(groups: index) : nil
            if oneIn(8) { group.fix(to: "c0") }
            product.groups.append(group)
        }
        return product
    }

    /// May well break the rules.
    package mutating func wish() -> Selection {
        var wish = Selection()
        for index in 0..<4 where index < 3 ? !oneIn(4) : oneIn(20) {
            wish["g\(index)"] = oneIn(2) ? [pick(Self.choices)] : some(of: Self.choices)
        }
        return wish
    }

    package mutating func pricing() -> Pricing {
        var pricing = Pricing()
        pricing.taxes = (0..<roll(0...4)).map {
            let rate = oneIn(2) ? pick([5, 10, 20, 25, 50]) * 1_000_000 : roll(0...30_000_000)
            return Tax(id: "t\($0)", name: "Tax \($0)", rate: Percent(millionths: rate))
        }
        pricing.taxIncluded = oneIn(2)
        pricing.roundTax = pick(Pricing.TaxRounding.allCases)
        pricing.rounding = pick(Rounding.allCases)
        pricing.tipOn = pick(Pricing.TipBase.allCases)
        return pricing
    }

    package mutating func order(under pricing: Pricing) -> Sale {
        let largest = pick([50, 5000, Limits.amount * Limits.orderedQuantity])
        return Sale(
            lines: (0..<roll(1...8)).map { _ in
                let amount = Money(roll(0...largest) * (oneIn(8) ? -1 : 1))
                return Sale.Line(
                    name: "", quantity: 1, amount: amount, taxes: some(of: pricing.taxes.map(\.id)))
            })
    }

    /// With discounts, charges and a tip of every kind.
    package mutating func adjustedSale(under pricing: Pricing) -> Sale {
        var sale = order(under: pricing)
        sale.discounts = (0..<roll(0...3)).map { _ in
            let lines = oneIn(2) ? nil : some(of: Array(sale.lines.indices))
            return Sale.Discount(name: "", size: portion(), lines: lines)
        }
        sale.charges = (0..<roll(0...2)).map { _ in
            let taxes = some(of: pricing.defaultTaxes)
            return Sale.Charge(name: "", size: portion(), taxes: taxes, beforeDiscounts: oneIn(2))
        }
        sale.tip = oneIn(3) ? nil : portion()
        sale.isCash = oneIn(2)
        return sale
    }

    private mutating func portion() -> Portion {
        oneIn(2)
            ? .amount(Money(roll(0...900))) : .percent(Percent(millionths: roll(0...200) * 500_000))
    }

    private static let choices = ["c0", "c1", "c2", "c3"]

    private mutating func condition(groups: Int) -> Condition? {
        let clauses = some(of: Array(0..<groups)).map {
            Condition.Clause(
                group: "g\($0)", choices: [pick(Self.choices)] + some(of: ["c1", "c2"]))
        }
        return clauses.isEmpty ? nil : Condition(clauses)
    }

    private mutating func priceTable(groups: Int, prices: ClosedRange<Int>) -> PriceTable {
        let conditions = (0..<(oneIn(2) ? 0 : roll(1...3))).compactMap { _ in
            condition(groups: groups)
        }
        let all = conditions + (conditions.isEmpty || !oneIn(6) ? [Condition()] : [])
        return PriceTable(
            rows: all.map { PriceTable.Row(when: $0, price: Money(roll(prices) * 5)) })
    }
}
