import CarteSite
import TestSupport
import Testing

struct PrintedPriceTests {
    @Test func everyPrintedPriceCanBeOrdered() {
        var dice = Dice(seed: 5)
        var namedPrices = 0
        for _ in 0..<400 {
            let product = dice.product()
            guard let span = try? product.provePrices() else { continue }
            let allowed = product.allowedSelections
            let prices = Item(product: product, span: span).printedPrices
            #expect(!prices.isEmpty)
            for price in prices {
                let withTheNamedChoices = allowed.filter { selection in
                    price.selection.allSatisfy { selection[$0.key] == $0.value }
                }
                let amounts = withTheNamedChoices.map { product.linePrice(for: $0)?.amount(for: 1) }
                #expect(amounts.contains(price.amount), "\(price) of \(product)")
            }
            namedPrices += prices.count { !$0.name.isEmpty }
        }
        #expect(namedPrices > 30)
    }
}
