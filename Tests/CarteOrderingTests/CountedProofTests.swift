import CarteOrdering
import TestSupport
import Testing

struct CountedProofTests {
    /// The proof never lists combinations, so it is held against a list of them.
    @Test func theLowestPriceIsThatOfSomeSelection() throws {
        var dice = Dice(seed: 9)
        for _ in 0..<300 {
            let product = Self.product(&dice)
            var prices: [Money] = []
            for size in ["s", "l"] {
                for number in 0..<64 {
                    let counts = [number % 4, number / 4 % 4, number / 16]
                    let takings = zip(["a", "b", "c"], counts).flatMap {
                        repeatElement($0, count: $1)
                    }
                    let (selection, violations) = product.settle(["size": [size], "parts": takings])
                    if violations.isEmpty {
                        prices.append(try #require(product.linePrice(for: selection)).perUnit)
                    }
                }
            }
            let span = try? product.provePrices()
            #expect(span?.lowest == prices.min())
            #expect(span?.highest ?? .zero >= prices.max() ?? .zero)
        }
    }

    private static func product(_ dice: inout Dice) -> Product {
        func when(_ group: String, _ choice: String) -> Condition {
            Condition([.init(group: group, choices: [choice])])
        }
        var size = OptionGroup(id: "size", name: "")
        size.choices = ["s", "l"].map { Choice(id: $0, name: $0) }
        var parts = OptionGroup(id: "parts", name: "")
        parts.min = dice.roll(0...4)
        parts.max = max(1, parts.min + dice.roll(0...3))
        parts.charge = dice.pick([nil, .dearest, .average])
        parts.free = parts.charge == nil ? dice.roll(0...2) : 0
        parts.choices = ["a", "b", "c"].map { id in
            var choice = Choice(id: id, name: id)
            choice.mostTimes = dice.roll(1...3)
            choice.needsPrice = parts.charge != nil
            let sizes = choice.needsPrice ? dice.some(of: ["s", "l"]) : ["s", "l"]
            let range = choice.needsPrice ? 0...50 : -20...50
            choice.price = PriceTable(
                rows: sizes.map { .init(when: when("size", $0), price: Money(dice.roll(range))) })
            return choice
        }
        let special = PriceTable.Row(when: when("parts", "a"), price: Money(dice.roll(400...600)))
        var product = Product(
            id: "x", name: "",
            price: PriceTable(rows: dice.some(of: [special]) + [.init(price: Money(500))]))
        product.groups = [size, parts]
        return product
    }
}
