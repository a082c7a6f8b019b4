import CarteContent
import CarteSite

/// One row of a till's table of sales.
struct SoldLine {
    let order: OrderNumber
    let date: LocalTime
    let name: String
    let size: String?
    let item: Item?
    /// For what is weighed, only its sign.
    let quantity: Int
    /// In thousandths, where the quantity isn't whole.
    var weight: Int?
    /// What the till made of that weight, where it says so beside the price of one.
    var weighedTotal: Money?
    /// From the table: for one unit or for the line, which is settled later.
    /// Nil where the menu has to say.
    let written: Money?
    let discount: Portion?
    /// As the till reckoned it. It only tells whether the amounts include it.
    let tax: Money?
    let payment: String?
    let position: Position

    var quantityText: String {
        guard let weight else { return String(quantity) }
        return (quantity < 0 ? "-" : "") + Percent(millionths: weight * 1000).decimalString
    }

    var menuPrice: Money? {
        guard let product = item?.product else { return nil }
        let group = product.groups.first
        let choice = size.flatMap { group?.choices.named($0) }
        return product.price.flat
            ?? product.price.price(for: [group?.id ?? "": choice.map { [$0.id] } ?? []])
    }
}

extension [SoldLine] {
    /// Whether the amounts are for whole lines, judged by how one item's amount goes with its
    /// quantity.
    func amountsAreLineTotals() throws(Fault) -> Bool {
        let telling = filter { $0.written != nil && (abs($0.quantity) > 1 || $0.weight != nil) }
        guard let example = telling.first else {
            return false
        }
        var forUnit = 0
        var forTotal = 0
        for sales in Dictionary(
            grouping: filter { $0.written != nil && $0.weight == nil },
            by: { [$0.name, $0.size ?? ""] }
        ).values {
            let seen = sales.map {
                (quantity: abs($0.quantity), amount: abs($0.written?.minorUnits ?? 0))
            }
            let known = sales[0].menuPrice.map { [(quantity: 1, amount: $0.minorUnits)] } ?? []
            let references =
                known
                + Dictionary(
                    seen.map { ($0.quantity, $0) }, uniquingKeysWith: { first, _ in first }
                ).values
            for sale in seen where sale.amount > 0 {
                let others = references.filter { $0.quantity != sale.quantity }
                if others.contains(where: { $0.amount == sale.amount }) { forUnit += 1 }
                if others.contains(where: { $0.amount * sale.quantity == sale.amount * $0.quantity }
                ) {
                    forTotal += 1
                }
            }
        }
        guard Swift.min(forUnit, forTotal) * 4 < Swift.max(forUnit, forTotal) else {
            throw Fault(
                "the price of \(example.quantityText) × \(example.name.quoted) could be for one or for all. "
                    + "Say which with --prices unit or --prices total")
        }
        return forTotal > forUnit
    }

    /// Whether the amounts include tax, by which way the till's own tax comes closer.
    /// Nil when the table gives none.
    func includeTax(under pricing: Pricing, areTotals: Bool) -> Bool? {
        let votes = compactMap { sale -> Bool? in
            guard let tax = sale.tax, let written = sale.written, sale.discount == nil,
                sale.weight == nil
            else {
                return nil
            }
            let amount = areTotals ? written : written * sale.quantity
            let line = Sale.Line(
                name: "", quantity: 1, amount: amount,
                taxes: sale.item?.product.taxes ?? pricing.defaultTaxes)
            let misses = [true, false].map { isIncluded in
                var pricing = pricing
                pricing.taxIncluded = isIncluded
                return abs(
                    abs(Totals(Sale(lines: [line]), pricing).tax.minorUnits) - abs(tax.minorUnits))
            }
            return misses[0] == misses[1] || misses.min() ?? 0 > 1 ? nil : misses[0] < misses[1]
        }
        return votes.isEmpty ? nil : votes.count { $0 } * 2 > votes.count
    }

    /// Whether each order's rows all carry one amount, as when a column holds the order's total.
    var amountsAreOrderTotals: Bool {
        let mixed = Dictionary(grouping: self, by: \.order.id).values.filter {
            Set($0.map(\.name)).count > 1
        }
        return mixed.count >= 3 && mixed.allSatisfy { Set($0.map(\.written)).count == 1 }
            && Set(mixed.map { $0[0].written }).count > 1
    }
}
