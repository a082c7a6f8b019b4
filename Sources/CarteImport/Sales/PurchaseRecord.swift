import CarteContent
import CarteSite
import Foundation

/// One imported order as a purchase.
/// It names its own currency and taxes, so it stays true when the shop's change.
struct PurchaseRecord {
    let sales: [SoldLine]
    let areTotals: Bool
    let settings: Settings

    private static let markOpening = #","imported":""#

    /// The purchase on one line, with a digest by which a later import can tell that nobody has
    /// edited it.
    /// - Parameter slug: That of an earlier import, whose address should keep working.
    func line(slug: String?) -> String { Self.marked(json(slug: slug).string) }

    static func marked(_ line: String) -> String {
        let bare =
            line.range(of: markOpening, options: .backwards).map { line[..<$0.lowerBound] }
            ?? line.dropLast()
        return bare + markOpening + SHA256(bare.utf8).shortName + "\"}"
    }

    /// Whether an import wrote this line.
    /// Those of the first release have no digest, but a form that nobody would type.
    static func isWritten(_ line: String) -> Bool {
        guard !line.contains(markOpening) else { return marked(line) == line }
        guard line.hasPrefix(#"{"id":""#), line.hasSuffix("}}"),
            let end = line.range(
                of: #"","listed":false,"format":1,"currency":""#, options: .backwards)
        else { return false }
        return line[..<end.lowerBound].dropLast(slugLength).hasSuffix(#","slug":""#)
    }

    private static let slugLength = 20

    private func json(slug: String?) -> JSON {
        let pricing = settings.pricing
        let currency = settings.money.currency
        let taxes = pricing.taxes.map { tax -> JSON in
            [
                "id": .text(tax.id), "name": .text(tax.name),
                "rate": .decimal(tax.rate.decimalString),
                "default": tax.isDefault ? nil : .flag(false),
            ]
        }
        let discounted = sales.indices.filter {
            sales[$0].discount != nil && full(sales[$0]) > .zero
        }
        let discounts: [JSON] =
            discounted.count > Limits.adjustments
            ? [
                [
                    "amount": amount(discounted.map { discount(sales[$0]) }.sum),
                    "lines": .list(discounted.map { .integer($0 + 1) }),
                ]
            ]
            : discounted.map {
                ["amount": amount(discount(sales[$0])), "lines": .list([.integer($0 + 1)])]
            }
        // Anything else in that column may be a card's number or a person's account.
        let payment = ["cash", "card"].first { sales[0].payment?.lowercased().contains($0) == true }
        return [
            "id": .text(sales[0].order.id), "date": .text(sales[0].date.iso),
            "lines": .list(sales.map(line)),
            "discounts": discounts.isEmpty ? nil : .list(discounts),
            "payment": payment.map(JSON.text),
            "slug": .text(slug ?? Self.randomSlug()), "listed": .flag(false),
            "format": .integer(SettingsReader.format),
            "currency": .text(currency.code), "decimals": .integer(currency.decimals),
            "taxes": .list(taxes),
            "pricing": [
                "taxIncluded": .flag(pricing.taxIncluded),
                "roundTax": .text(pricing.roundTax.rawValue),
                "rounding": .text(pricing.rounding.rawValue),
                "cashStep": pricing.cashStep.map(amount),
            ],
        ]
    }

    private func line(_ sale: SoldLine) -> JSON {
        // Discounts apply only to what is sold, so a refund is recorded with its own taken off.
        let paid = full(sale) < .zero ? full(sale) + discount(sale) : full(sale)
        let hasUnitPrice = sale.weight == nil && paid.minorUnits.isMultiple(of: sale.quantity)
        let taxes = sale.item.map(\.product.taxes).flatMap {
            $0 == settings.pricing.defaultTaxes ? nil : $0
        }
        return [
            "name": .text(sale.name), "details": sale.size.map { .texts([$0]) },
            "quantity": sale.quantityText == "1" ? nil : .decimal(sale.quantityText),
            hasUnitPrice ? "price" : "amount": amount(
                hasUnitPrice ? Money(paid.minorUnits / sale.quantity) : paid),
            "taxes": taxes.map(JSON.texts),
        ]
    }

    /// The line before its discount.
    /// A refund may have its minus on the quantity, the price, or both.
    private func full(_ sale: SoldLine) -> Money {
        let price = sale.written ?? sale.menuPrice ?? .zero
        let weighed = sale.weight.map {
            settings.pricing.rounding.amount(of: price, thousandths: $0)
        }
        let reckoned = sale.weighedTotal ?? weighed ?? price * abs(sale.quantity)
        let figure = areTotals && sale.written != nil ? price : reckoned
        return sale.quantity < 0 ? min(figure, -figure) : figure
    }

    private func discount(_ sale: SoldLine) -> Money {
        sale.discount?.of(max(full(sale), -full(sale)), .halfDown) ?? .zero
    }

    private func amount(_ amount: Money) -> JSON {
        .decimal(settings.money.currency.decimalString(amount))
    }

    /// 100 bits from the system's generator.
    private static func randomSlug() -> String {
        String(
            (0..<slugLength).compactMap { _ in "23456789abcdefghjklmnpqrstuvwxyz".randomElement() })
    }
}
