import Foundation

extension Shop {
    /// This shop's rules for pricing and checking an order.
    package var orderRules: OrderRules {
        var products: [String: Product] = [:]
        for item in items {
            for id in [item.id] + item.aliases { products[id] = item.product }
        }
        let zone = profile.timeZone.flatMap(TimeZone.init(identifier:)) ?? .current
        let clock = ShopClock(isShopsOwn: profile.timeZone != nil) { instant in
            zone.secondsFromGMT(for: Date(timeIntervalSince1970: TimeInterval(instant)))
        }
        var rules = OrderRules(
            pricing: pricing,
            handover: ordering.handover,
            hours: profile.hours,
            clock: clock,
            fields: orderFields.map(\.rule),
            product: { [products] in products[$0] })
        rules.offers = offers.map(\.offer)
        return rules
    }

    /// The order as a sale under today's taxes.
    package func purchase(of bill: Bill) -> Purchase {
        Purchase(
            id: bill.request.reference, date: bill.request.placed, sale: bill.sale,
            pricing: bill.pricing, money: money)
    }

    /// The receipt of an order. A line that has no price is shown with "?".
    /// `Scripts/core/documents/receipt.js` is the JavaScript port of this.
    package func receipt(of bill: Bill) -> Receipt {
        var receipt = Receipt(purchase(of: bill), language: language)
        receipt.lines = bill.lines.map {
            Receipt.Line(
                $0.sold, amount: $0.price == nil ? "?" : format($0.amount), totals: bill.totals,
                money: money)
        }
        return receipt
    }
}
