import CarteContent
import CarteSite
import Foundation

/// One imported order as a purchase.
struct PurchaseRecord {
    let sales: [SoldLine]
    let areTotals: Bool
    let settings: Settings

    private static let markOpening = #","imported":""#

    /// The purchase on one line, with a digest by which a later import can tell that nobody has
    /// edited it.
    /// - Parameter slug: The slug of an earlier import, whose address should keep working.
    func line(slug: String?) -> String { Self.marked(json(slug: slug).string) }

    static func marked(_ line: String) -> String {
        let bare =
            line.range(of: markOpening, options: .backwards).map { line[..<$0.lowerBound] }
            ?? line.dropLast()
        return bare + markOpening + SHA256(bare.utf8).shortName + "\"}"
    }

    /// Whether an import wrote this line.
    /// The first release's lines have no digest, but a form that nobody would type.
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
        var purchase = PurchaseWriter(
            id: sales[0].order.id, slug: slug ?? Self.randomSlug(), date: sales[0].date,
            currency: settings.money.currency, pricing: settings.pricing)
        purchase.lines = sales.map(line)
        let discounted = sales.indices.filter {
            sales[$0].discount != nil && full(sales[$0]) > .zero
        }
        let sets = discounted.count > Limits.adjustments ? [discounted] : discounted.map { [$0] }
        purchase.discounts = sets.map { lines in
            Sale.Discount(
                name: "", size: .amount(lines.map { discount(sales[$0]) }.sum), lines: lines)
        }
        // Only these two words are kept, since anything else in that column may be a card's number
        // or a person's account.
        purchase.payment = ["cash", "card"].first {
            sales[0].payment?.lowercased().contains($0) == true
        }
        return purchase.json
    }

    private func line(_ sale: SoldLine) -> PurchaseWriter.Line {
        // Discounts apply only to what is sold, so a refund is recorded with its own taken off.
        let paid = full(sale) < .zero ? full(sale) + discount(sale) : full(sale)
        let hasUnitPrice = sale.weight == nil && paid.minorUnits.isMultiple(of: sale.quantity)
        var line = PurchaseWriter.Line(
            name: sale.name, amount: paid,
            unitPrice: hasUnitPrice ? Money(paid.minorUnits / sale.quantity) : nil)
        line.details = sale.size.map { [$0] } ?? []
        line.quantity = sale.quantityText == "1" ? nil : sale.quantityText
        line.taxes = sale.item.map(\.product.taxes).flatMap {
            $0 == settings.pricing.defaultTaxes ? nil : $0
        }
        return line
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

    /// A slug with 100 random bits from the system's generator.
    private static func randomSlug() -> String {
        String(
            (0..<slugLength).compactMap { _ in "23456789abcdefghjklmnpqrstuvwxyz".randomElement() })
    }
}
