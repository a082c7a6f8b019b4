import CarteOrdering
import TestSupport
import Testing

struct RulesTests {
    @Test func settlingTwiceChangesNothing() {
        var dice = Dice(seed: 2)
        for _ in 0..<2000 {
            let product = dice.product()
            let once = product.settle(dice.wish()).selection
            #expect(product.settle(once).selection == once)
        }
    }

    @Test func aLongTableGivesItsFirstMatchingRow() {
        var dice = Dice(seed: 4)
        for _ in 0..<100 {
            let rows = (0..<dice.roll(13...150)).map { number in
                // A row may name one group twice.
                let clauses = (0..<dice.roll(2...4)).map { _ in
                    Condition.Clause(
                        group: "g\(dice.roll(0...2))", choices: ["c\(dice.roll(0...3))"])
                }
                return PriceTable.Row(when: Condition(clauses), price: Money(number))
            }
            let selection = dice.wish()
            let first = rows.first { row in
                row.when.clauses.allSatisfy { selection[$0.group]?.contains($0.choices[0]) == true }
            }
            #expect(PriceTable(rows: rows).price(for: selection) == first?.price)
        }
    }

    @Test func theProofAgreesWithTryingEverything() {
        var dice = Dice(seed: 3)
        var outcomes: Set<String> = []
        for _ in 0..<400 {
            let product = dice.product()
            let prices = product.allowedSelections.map {
                product.linePrice(for: $0)?.amount(for: 1)
            }
            do {
                let span = try product.provePrices()
                #expect(!prices.contains(nil) && span.lowest == prices.compactMap { $0 }.min())
                #expect(prices.allSatisfy { $0 ?? .zero <= span.highest })
                outcomes.insert("proved")
            } catch .unorderable {
                #expect(prices.isEmpty)
                outcomes.insert("unorderable")
            } catch {
                #expect(prices.contains(nil) || prices.isEmpty)
                outcomes.insert("unpriced")
            }
        }
        #expect(outcomes.count == 3)
    }

    @Test func manyToppingsAndGroupsNeedNoListing() throws {
        let bySize = PriceTable(
            rows: ["c0", "c1"].map {
                .init(when: Condition([.init(group: "size", choices: [$0])]), price: Money(10))
            })
        var product = Product(id: "pizza", name: "Pizza", price: bySize)
        product.groups = [group("size", choices: 2)]
        for index in 0..<40 {
            var toppings = group("toppings\(index)", choices: 60, price: bySize)
            toppings.min = 2
            toppings.max = 60
            product.groups.append(toppings)
        }
        #expect(
            try product.provePrices()
                == PriceSpan(lowest: Money(10 + 40 * 20), highest: Money(10 + 40 * 600)))
    }

    @Test func extrasThatExcludeEachOtherNeedNoListing() throws {
        var without = group("without", choices: 40)
        var extra = group("extra", choices: 40)
        without.min = 0
        without.max = 40
        extra.min = 0
        extra.max = 40
        for index in 0..<40 {
            extra.choices[index].unless = Condition([
                .init(group: "without", choices: ["c\(index)"])
            ])
        }
        var product = Product(id: "sub", name: "Sub", price: PriceTable(Money(500)))
        product.groups = [without, extra]
        #expect(try product.provePrices().lowest == Money(500))
    }

    private func group(_ id: String, choices: Int, price: PriceTable = PriceTable(.zero))
        -> OptionGroup
    {
        var group = OptionGroup(id: id, name: id)
        group.choices = (0..<choices).map {
            var choice = Choice(id: "c\($0)", name: "")
            choice.price = price
            return choice
        }
        return group
    }
}
