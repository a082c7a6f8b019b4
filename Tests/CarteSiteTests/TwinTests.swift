import Foundation
import TestSupport
import Testing

@testable import CarteSite

/// Holds the JavaScript evaluator to the Swift one.
struct TwinTests {
    private var dice = Dice(seed: 4)

    @Test mutating func swiftAndJavaScriptAgree() throws {
        let cases: JSON = [
            "selections": .list((0..<600).map { _ in selections() }), "orders": .list((0..<3000).map { _ in order() }),
            "amounts": .list(amounts()),
        ]
        let workspace = try Workspace()
        try workspace.write("cases.json", bytes: cases.bytes)
        let (node, pipe) = (Process(), Pipe())
        node.executableURL = URL(filePath: "/usr/bin/env")
        node.arguments = ["node", Project.root + "/Tests/Scripts/twin.mjs", workspace.path("cases.json")]
        (node.standardOutput, node.standardError) = (pipe, pipe)
        try node.run()
        let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
        node.waitUntilExit()
        #expect(output == "4800 selections, 3000 orders and 600 amounts agree\n")
    }

    private static let english = Language(tag: "en")
    private static let dollars = MoneyStyle(currency: Currency(code: "USD"), language: english)

    private func shop(_ pricing: Pricing = Pricing()) -> Shop {
        var settings = Settings(profile: Profile(name: ""), language: Self.english, money: Self.dollars)
        settings.pricing = pricing
        return Shop(settings: settings, categories: [])
    }

    private mutating func selections() -> JSON {
        func pairs(_ selection: Selection) -> JSON {
            .list(selection.sorted { $0.key < $1.key }.map { .list([.text($0.key), .texts($0.value)]) })
        }
        let product = dice.product()
        var piece = TablePiece()
        piece.add(Item(product: product, span: PriceSpan(lowest: .zero, highest: .zero)), as: product.id)
        let wishes = (0..<8).map { _ -> JSON in
            let (wish, quantity) = (dice.wish(), dice.roll(1...20))
            let (selection, violations) = product.settle(wish)
            return [
                "wish": pairs(wish), "quantity": .integer(quantity), "selection": pairs(selection),
                "violations": .texts(violations.map { String("\($0)".prefix { $0 != "(" }) }),
                "amount": product.linePrice(for: selection).map { .money($0.amount(for: quantity)) },
            ]
        }
        return ["piece": piece.json(shop: shop()), "wishes": .list(wishes)]
    }

    private mutating func order() -> JSON {
        let pricing = dice.pricing()
        var order = dice.order(under: pricing)
        let (fee, feeTaxes, tipRate) = (
            Money(dice.roll(0...500)), dice.some(of: pricing.defaultTaxes), dice.roll(0...50) * 500_000
        )
        order.charges = [Order.Charge(name: "", size: .amount(fee), taxes: feeTaxes)]
        order.tip = .percent(Percent(millionths: tipRate))
        let totals = Totals(order, pricing)
        return [
            "pricing": shop(pricing).pricingJSON,
            "order": [
                "lines": .list(order.lines.map { ["amount": .money($0.amount), "taxes": .texts($0.taxes)] }),
                "charges": .list([["amount": .money(fee), "taxes": .texts(feeTaxes)]]), "tipRate": .integer(tipRate),
            ],
            "figures": .list(
                ([totals.subtotal, totals.total, totals.tip, totals.due] + totals.taxes.map(\.amount)).map(JSON.money)),
        ]
    }

    private mutating func amounts() -> [JSON] {
        let pairs = [("en", "USD"), ("de", "EUR"), ("es", "EUR"), ("en-IN", "INR"), ("ja", "JPY"), ("ar-EG", "KWD")]
        return pairs.flatMap { tag, code in
            let style = MoneyStyle(currency: Currency(code: code), language: Language(tag: tag))
            return (0..<100).map { _ -> JSON in
                let amount = Money(dice.roll(-999_999_999...999_999_999) >> dice.roll(0...30))
                return ["style": style.json, "amount": .money(amount), "text": .text(style.format(amount))]
            }
        }
    }
}
