import CarteSite

/// One imported order as a purchase. It names its own currency and taxes, so it stays true when the shop's change.
struct PurchaseRecord {
    let sales: [SalesTable.Sale]
    let areTotals: Bool
    let settings: Settings

    static func id(of order: String) -> String {
        (try? Identifier.validate(order)) == nil ? Identifier.make(order) : order
    }

    /// - Parameter slug: That of an earlier import, whose address should keep working.
    func json(slug: String?) -> JSON {
        let (pricing, currency) = (settings.pricing, settings.money.currency)
        let taxes = pricing.taxes.map { tax -> JSON in
            [
                "id": .text(tax.id), "name": .text(tax.name), "rate": .decimal(tax.rate.decimalString),
                "default": tax.isDefault ? nil : .flag(false),
            ]
        }
        let discounted = sales.indices.filter { sales[$0].discount != .zero }
        let discounts: [JSON] =
            discounted.count > Limits.adjustments
            ? [["amount": amount(sales.map(\.discount).sum), "lines": .list(discounted.map { .integer($0 + 1) })]]
            : discounted.map { ["amount": amount(sales[$0].discount), "lines": .list([.integer($0 + 1)])] }
        // Anything else in that column may be a card's number or a person's account.
        let payment = ["cash", "card"].first { sales[0].payment?.lowercased().contains($0) == true }
        return [
            "id": .text(Self.id(of: sales[0].order)), "date": .text(sales[0].date.iso), "lines": .list(sales.map(line)),
            "discounts": discounts.isEmpty ? nil : .list(discounts), "payment": payment.map(JSON.text),
            "slug": .text(slug ?? Self.randomSlug()), "listed": .flag(false), "format": .integer(SettingsReader.format),
            "currency": .text(currency.code), "decimals": .integer(currency.decimals), "taxes": .list(taxes),
            "pricing": [
                "taxIncluded": .flag(pricing.taxIncluded), "roundTax": .text(pricing.roundTax.rawValue),
                "rounding": .text(pricing.rounding.rawValue), "cashStep": pricing.cashStep.map(amount),
            ],
        ]
    }

    private func line(_ sale: SalesTable.Sale) -> JSON {
        let isTotal = areTotals && sale.written != nil
        let figure = sale.written ?? sale.menuPrice ?? .zero
        let taxes = sale.item.map(\.product.taxes).flatMap { $0 == settings.pricing.defaultTaxes ? nil : $0 }
        return [
            "name": .text(sale.name), "details": sale.size.map { .texts([$0]) },
            "quantity": sale.quantity == 1 ? nil : .integer(sale.quantity),
            // A refund may be written with the minus on both the quantity and the price.
            isTotal ? "amount" : "price": amount(!isTotal && sale.quantity < 0 ? max(figure, -figure) : figure),
            "taxes": taxes.map(JSON.texts),
        ]
    }

    private func amount(_ amount: Money) -> JSON { .decimal(settings.money.currency.decimalString(amount)) }

    /// 100 bits from the system's generator.
    private static func randomSlug() -> String {
        String((0..<20).compactMap { _ in "23456789abcdefghjklmnpqrstuvwxyz".randomElement() })
    }
}
