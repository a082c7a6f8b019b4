/// Writes a purchase for `content/purchases/`, for a recorded order and for an imported sale alike.
/// The purchase names its own currency and taxes, so it stays true if the shop changes them.
/// `Scripts/core/documents/purchase.js` is the JavaScript port of this.
package struct PurchaseWriter {
    package struct Line {
        package var item: String?
        package var details: [String] = []
        /// The quantity as a decimal number. Nil leaves it out of the file, which means one.
        package var quantity: String?
        /// The ids of the line's taxes. Nil leaves the line with the default taxes.
        package var taxes: [String]?
        fileprivate let name: String
        fileprivate let amount: Money
        fileprivate let unitPrice: Money?

        /// - Parameter unitPrice: Nil where the amount is not the quantity times one price.
        package init(name: String, amount: Money, unitPrice: Money?) {
            self.name = name
            self.amount = amount
            self.unitPrice = unitPrice
        }
    }

    package var lines: [Line] = []
    package var discounts: [Sale.Discount] = []
    package var payment: String?
    /// The checkout that the purchase came through. Nil for a sale imported from a till.
    var checkout: (bill: Bill, code: String?, zone: String?)?
    private let id: String
    private let slug: String
    private let date: LocalTime
    private let currency: Currency
    private let pricing: Pricing

    package init(id: String, slug: String, date: LocalTime, currency: Currency, pricing: Pricing) {
        self.id = id
        self.slug = slug
        self.date = date
        self.currency = currency
        self.pricing = pricing
    }

    /// The purchase's file. An import recognises its earlier purchases by their bytes, so the keys
    /// must keep this order.
    package var json: JSON {
        let bill = checkout?.bill
        let charges = bill.map { zip($0.sale.charges, $0.totals.charges).map(json) } ?? []
        return [
            "id": .text(id),
            "date": .text(date.iso),
            "change": bill.flatMap { $0.request.change == 0 ? nil : .integer($0.request.change) },
            "mode": bill.map { .text($0.request.mode.rawValue) },
            "code": checkout?.code.map(JSON.text),
            "zone": checkout?.zone.map(JSON.text),
            "lines": .list(lines.map(json)),
            "discounts": discounts.isEmpty ? nil : .list(discounts.map(json)),
            "charges": charges.isEmpty ? nil : .list(charges),
            "tip": bill.flatMap {
                $0.totals.tip == .zero ? nil : ["amount": amount($0.totals.tip)]
            },
            "payment": payment.map(JSON.text),
            "slug": .text(slug),
            "listed": .flag(false),
            "format": .integer(1),
            "currency": .text(currency.code),
            "decimals": .integer(currency.decimals),
            "taxes": .list(pricing.taxes.map(json)),
            "pricing": [
                "taxIncluded": .flag(pricing.taxIncluded),
                "roundTax": .text(pricing.roundTax.rawValue),
                "rounding": .text(pricing.rounding.rawValue),
                // Only a checkout has a tip.
                "tipOn": checkout == nil ? nil : .text(pricing.tipOn.rawValue),
                "cashStep": pricing.cashStep.map(amount),
            ],
        ]
    }

    private func json(of line: Line) -> JSON {
        [
            "item": line.item.map(JSON.text),
            "name": .text(line.name),
            "details": line.details.isEmpty ? nil : .texts(line.details),
            "quantity": line.quantity.map(JSON.decimal),
            line.unitPrice == nil ? "amount" : "price": amount(line.unitPrice ?? line.amount),
            "taxes": line.taxes.map(levied),
        ]
    }

    private func json(of discount: Sale.Discount) -> JSON {
        [
            "name": discount.name.isEmpty ? nil : .text(discount.name),
            "offer": discount.offer.map(JSON.text),
            "amount": amount(discount.shares?.sum ?? discount.size.of(.zero, .down)),
            "shares": discount.shares.map { .list($0.map(amount)) },
            "lines": discount.shares != nil
                ? nil : discount.lines.map { .list($0.map { .integer($0 + 1) }) },
        ]
    }

    private func json(of charge: Sale.Charge, figure: Money) -> JSON {
        let taxes: JSON = charge.followsGoods ? "follow" : levied(charge.taxes)
        return ["name": .text(charge.name), "amount": amount(figure), "taxes": taxes]
    }

    private func json(of tax: Tax) -> JSON {
        [
            "id": .text(tax.id),
            "name": .text(tax.name),
            "rate": .decimal(tax.rate.decimalString),
            // Each line of a checkout names its taxes, so no default is needed there.
            "default": tax.isDefault || checkout != nil ? nil : .flag(false),
        ]
    }

    private func levied(_ ids: [String]) -> JSON {
        .texts(ids.filter { id in pricing.taxes.contains { $0.id == id } })
    }

    private func amount(_ amount: Money) -> JSON { .decimal(currency.decimalString(amount)) }
}
