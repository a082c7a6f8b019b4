/// An order, priced from today's menu.
/// Its ticket, receipt, problems and purchase all come from this.
package struct Bill: Sendable {
    package let request: OrderRequest
    package let lines: [PricedLine]
    /// The sale of the lines that have a price.
    package let sale: Sale
    /// The shop's pricing, with only the taxes that the order's mode bears.
    package let pricing: Pricing
    package let totals: Totals

    /// The items, and the dishes chosen within them, that have serving hours or need notice.
    package var timedDishes: [TimedDish] { lines.flatMap(\.timedDishes) }

    /// Whether this is what the customer was charged, so that it may be recorded as the sale.
    package var isAsQuoted: Bool {
        request.quoted == totals.due && lines.allSatisfy { $0.price != nil }
    }
}

/// Prices an order from today's menu. `Scripts/core/rules/bill.js` is the JavaScript port of this.
package func bill(_ request: OrderRequest, _ rules: OrderRules) -> Bill {
    let lines = request.lines.map { PricedLine($0, mode: request.mode, rules: rules) }
    let occasion = Occasion(
        mode: request.mode,
        time: (request.mode == .table ? request.placed : request.time ?? request.placed).wall,
        code: request.code,
        customer: request.customer)
    let pricing = rules.pricing.levied(in: request.mode)
    var sale = Sale(
        lines.compactMap(\.dish), on: occasion, offers: rules.offers, handover: rules.handover,
        pricing: pricing)
    sale.tip = .percent(request.tipRate)
    return Bill(
        request: request, lines: lines, sale: sale, pricing: pricing, totals: Totals(sale, pricing))
}
