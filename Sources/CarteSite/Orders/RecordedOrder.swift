extension PurchaseWriter {
    /// Records an order as a purchase. Purchases are published, so nothing that the customer typed
    /// is kept.
    /// - Parameter payment: Such as `cash`, where the shop has said.
    package init(recording bill: Bill, shop: Shop, payment: String? = nil) {
        let request = bill.request
        var pricing = bill.pricing
        if payment?.lowercased() != "cash" { pricing.cashStep = nil }
        self.init(
            id: request.reference, slug: request.slug, date: request.placed,
            currency: shop.currency,
            pricing: pricing)
        self.payment = payment
        let code = shop.offers.compactMap(\.offer.code).first { $0 == request.code.asCode }
        let zones = shop.orderFields.first { $0.id == "zone" }?.rule.choices
        let zone = zones?.first { request.mode == .delivery && $0 == request.customer["zone"] }
        checkout = (bill, code, zone)
        discounts = bill.sale.discounts
        lines = bill.lines.map { priced in
            let sold = priced.sold
            let unitPrice = priced.price?.perLine == .zero ? priced.price?.perUnit : nil
            var line = Line(name: sold.name, amount: sold.amount, unitPrice: unitPrice)
            line.item = sold.item
            line.details = sold.details
            line.quantity = String(sold.quantity)
            line.taxes = sold.taxes
            return line
        }
    }
}
