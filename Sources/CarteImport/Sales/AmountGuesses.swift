import CarteContent
import CarteSite

/// What a table's amounts mean, judged by all of its rows.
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
        let counted = filter { $0.written != nil && $0.weight == nil }
        for sales in Dictionary(grouping: counted, by: { [$0.name, $0.size ?? ""] }).values {
            let seen = sales.map {
                (quantity: abs($0.quantity), amount: abs($0.written?.minorUnits ?? 0))
            }
            let known = sales[0].menuPrice.map { [(quantity: 1, amount: $0.minorUnits)] } ?? []
            let byQuantity = Dictionary(seen.map { ($0.quantity, $0) }) { first, _ in first }
            let references = known + byQuantity.values
            for sale in seen where sale.amount > 0 {
                let others = references.filter { $0.quantity != sale.quantity }
                if others.contains(where: { $0.amount == sale.amount }) { forUnit += 1 }
                let growsAlike = others.contains {
                    $0.amount * sale.quantity == sale.amount * $0.quantity
                }
                if growsAlike { forTotal += 1 }
            }
        }
        guard Swift.min(forUnit, forTotal) * 4 < Swift.max(forUnit, forTotal) else {
            throw Fault(
                "the price of \(example.quantityText) × \(example.name.quoted) could be for one or for all. "
                    + "Say which with --prices unit or --prices total")
        }
        return forTotal > forUnit
    }

    /// Whether the discounts have come off the amounts already, judged by what the same dishes cost
    /// on the menu and in rows with no discount.
    /// - Parameter isTitledBeforeDiscounts: What the column's title says, which decides where no
    ///   dish gives evidence.
    func amountsIncludeDiscounts(areTotals: Bool, isTitledBeforeDiscounts: Bool) throws(Fault)
        -> Bool
    {
        let discounted = filter { $0.discount != nil && $0.written != nil }
        guard let example = discounted.first else { return false }
        func lineAmount(_ sale: SoldLine) -> Money {
            Money(abs(sale.written?.minorUnits ?? 0)) * (areTotals ? 1 : abs(sale.quantity))
        }
        let undiscounted = filter { $0.discount == nil && $0.written != nil && $0.weight == nil }
        let unitPrices = Dictionary(grouping: undiscounted) { [$0.name, $0.size ?? ""] }.mapValues {
            Set($0.map { Money(lineAmount($0).minorUnits / abs($0.quantity)) })
        }
        var forIncluded = 0
        var forSeparate = 0
        for sale in discounted where sale.weight == nil {
            let known = unitPrices[[sale.name, sale.size ?? ""], default: []]
                .union([sale.menuPrice].compactMap { $0 })
            let amount = lineAmount(sale)
            let fullAmounts = known.map { $0 * abs(sale.quantity) }
            if fullAmounts.contains(amount) { forSeparate += 1 }
            let isReduced = fullAmounts.contains { full in
                let reduced = full - (sale.discount?.of(full, .halfDown) ?? .zero)
                return full != amount && abs((reduced - amount).minorUnits) <= 1
            }
            if isReduced { forIncluded += 1 }
        }
        if Swift.min(forIncluded, forSeparate) * 4 < Swift.max(forIncluded, forSeparate) {
            return forIncluded > forSeparate
        }
        guard forIncluded > 0 || !isTitledBeforeDiscounts else { return false }
        throw Fault(
            "the amount for \(example.name.quoted) could be before or after its discount. "
                + "If the discount is subtracted already, add --discounts included. "
                + "If not, add --discounts separate")
    }

    /// Whether the amounts include tax, judged by which reading comes closer to the till's own tax.
    /// Nil when no row's tax tells.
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
            func miss(ifIncluded: Bool) -> Int {
                var pricing = pricing
                pricing.taxIncluded = ifIncluded
                let reckoned = Totals(Sale(lines: [line]), pricing).tax
                return abs(abs(reckoned.minorUnits) - abs(tax.minorUnits))
            }
            let included = miss(ifIncluded: true)
            let added = miss(ifIncluded: false)
            guard included != added, Swift.min(included, added) <= 1 else { return nil }
            return included < added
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
