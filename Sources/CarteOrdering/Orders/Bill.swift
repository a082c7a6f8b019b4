/// An order, priced from today's menu.
/// Its ticket, receipt, problems and purchase all come from this.
package struct Bill: Sendable {
    package let request: OrderRequest
    package let lines: [PricedLine]
    /// Of the lines that have a price.
    package let sale: Sale
    package let totals: Totals

    /// Whether this is what the customer was charged, so that it may be recorded as the sale.
    package var isAsQuoted: Bool {
        request.quoted == totals.due && lines.allSatisfy { $0.price != nil }
    }
}

/// `Scripts/rules/bill.js` is the twin of this.
package func bill(_ request: OrderRequest, _ rules: OrderRules) -> Bill {
    let lines = request.lines.map { PricedLine($0, rules: rules) }
    var sale = Sale(lines: lines.filter { $0.price != nil }.map(\.sold))
    let subtotal = sale.lines.map(\.amount).sum
    if request.mode == .delivery, !sale.lines.isEmpty,
        let fee = rules.handover.delivery?.charge(on: subtotal)
    {
        sale.charges.append(fee)
    }
    sale.tip = .percent(request.tipRate)
    return Bill(request: request, lines: lines, sale: sale, totals: Totals(sale, rules.pricing))
}
