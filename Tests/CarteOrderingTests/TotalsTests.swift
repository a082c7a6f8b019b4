import TestSupport
import Testing

@testable import CarteOrdering

struct TotalsTests {
    @Test(arguments: [
        (Rounding.halfUp, [2, 2, 3, 3, 4]), (.halfEven, [2, 2, 2, 3, 4]),
        (.halfDown, [2, 2, 2, 3, 3]),
        (.down, [2, 2, 2, 2, 3]), (.up, [2, 3, 3, 3, 4]),
    ])
    func roundingIsSymmetric(mode: Rounding, expected: [Int]) {
        for (tenths, units) in zip([20, 21, 25, 26, 35] as [Int128], expected) {
            #expect(mode.round([Fraction(tenths, over: 10)]) == Money(units))
            #expect(mode.round([Fraction(-tenths, over: 10)]) == Money(-units))
        }
    }

    @Test func unlikeFractionsAddUpExactly() {
        let half = [Fraction(1, over: 3), Fraction(1, over: 7), Fraction(1, over: 42)]
        #expect(Rounding.halfUp.round(half) == Money(1))
        #expect(Rounding.halfDown.round(half) == Money(0))
    }

    @Test func sharesAddUpToTheDiscount() {
        var dice = Dice(seed: 1)
        for _ in 0..<1000 {
            let pricing = dice.pricing()
            var order = dice.order(under: pricing)
            order.discounts = (0..<dice.roll(1...3)).map { _ in
                let size: Portion =
                    dice.oneIn(2)
                    ? .percent(Percent(millionths: dice.roll(0...Percent.whole)))
                    : .amount(Money(dice.roll(0...9000)))
                return Sale.Discount(
                    name: "", size: size,
                    lines: dice.oneIn(2) ? nil : dice.some(of: Array(order.lines.indices)))
            }
            let totals = Totals(order, pricing)
            #expect(totals.lineDiscounts.sum == totals.discounts.sum)
            #expect(
                zip(order.lines, totals.lineDiscounts).allSatisfy {
                    $1 >= .zero && $1 <= max($0.amount, .zero)
                })
            #expect(
                totals.total == totals.subtotal - totals.discounts.sum
                    + (pricing.taxIncluded ? .zero : totals.tax))
        }
    }

    @Test func aSpareCentGoesToTheLargerLineThenTheEarlier() {
        func shares(_ amounts: [Int], discount: Int) -> [Int] {
            var order = Sale(
                lines: amounts.map {
                    Sale.Line(name: "", quantity: 1, amount: Money($0), taxes: [])
                })
            order.discounts = [Sale.Discount(name: "", size: .amount(Money(discount)))]
            return Totals(order, Pricing()).lineDiscounts.map(\.minorUnits)
        }
        #expect(shares([100, 300], discount: 2) == [0, 2])
        #expect(shares([100, 100, 100], discount: 2) == [1, 1, 0])
        #expect(shares([100, -50], discount: 500) == [100, 0])
    }

    @Test func theLargestPurchaseDoesNotOverflow() {
        var pricing = Pricing()
        let all = Percent(millionths: Percent.whole)
        pricing.taxes = (0..<Limits.taxes).map { Tax(id: "\($0)", name: "", rate: all) }
        pricing.tipOn = .total
        let amount = Money(Limits.amount) * Limits.recordedQuantity
        let line = Sale.Line(name: "", quantity: 1, amount: amount, taxes: pricing.defaultTaxes)
        var order = Sale(lines: Array(repeating: line, count: Limits.purchaseLines))
        order.charges = Array(
            repeating: Sale.Charge(name: "", size: .percent(all), taxes: line.taxes),
            count: Limits.adjustments)
        order.tip = .percent(all)
        #expect(Totals(order, pricing).due == amount * (Limits.purchaseLines * 21 * 11 * 2))
    }
}
