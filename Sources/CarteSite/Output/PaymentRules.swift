extension Shop {
    /// The ways to pay ahead as the scripts get them. `Scripts/types/payment.d.ts` gives the shape.
    var waysToPayJSON: JSON? {
        let ways = zip(ordering.waysToPay, payChoices).map { way, choice -> JSON in
            [
                "id": .text(way.id),
                "name": .text(choice.label),
                "value": .text(choice.value),
                "link": way.link.map(JSON.text),
                "bank": way.bankCode?.json,
                "decimals": .integer(decimals(of: way)),
                "isStripe": .mark(way.isConfirmedByStripe),
            ]
        }
        return ways.isEmpty ? nil : .list(ways)
    }

    /// The number of decimals that a payment service counts in, which may differ from the shop's.
    private func decimals(of way: Ordering.Payment) -> Int {
        // Codes in rupiah have whole amounts, as tills do.
        if way.bankCode != nil { return Currency(code: currency.code).decimals }
        let isStripe = way.isConfirmedByStripe || way.link?.contains(".stripe.com/") == true
        // Stripe's units differ from ISO's for these currencies.
        let own = isStripe ? ["ISK": 2, "UGX": 2, "MGA": 0][currency.code] : nil
        return own ?? currency.isoDecimals
    }
}

extension BankCode {
    fileprivate var json: JSON {
        switch self {
        case .emv(let text): ["scheme": "emv", "text": .text(text)]
        case .transfer(let scheme, let iban, let holder, let bic):
            [
                "scheme": .text(scheme.rawValue), "iban": .text(iban), "holder": .text(holder),
                "bic": bic.map(JSON.text),
            ]
        }
    }
}
