import CarteSite

extension Purchase {
    /// What `carte receipt --format json` prints.
    var figures: JSON {
        func amount(_ amount: Money) -> JSON { .text(money.currency.decimalString(amount)) }
        let totals = totals
        let lines = zip(order.lines, totals.lineDiscounts).map { line, discount -> JSON in
            [
                "name": .text(line.name), "quantity": .integer(line.quantity), "amount": amount(line.amount),
                "discount": amount(discount),
            ]
        }
        return [
            "id": .text(id), "lines": .list(lines), "subtotal": amount(totals.subtotal),
            "discount": amount(totals.discounts.sum), "charges": amount(totals.charges.sum),
            "taxes": .list(
                totals.taxes.map { ["id": .text($0.tax.id), "base": amount($0.base), "amount": amount($0.amount)] }),
            "tax": amount(totals.tax), "net": amount(totals.net), "total": amount(totals.total),
            "tip": amount(totals.tip), "due": amount(totals.due),
        ]
    }
}
