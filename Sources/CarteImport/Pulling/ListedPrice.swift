import CarteSite

/// One amount that a shop asks for or takes off, with what an owner would call it.
struct ListedPrice {
    /// The key that identifies this amount before and after a pull.
    var key: [String] = []
    /// The name that the owner sees, such as "Soup" or "Pizza (Large)".
    let label: String
    /// The amount in the currency's smallest unit, or a rate in millionths.
    let amount: Int
    /// Whether zero is a normal amount here, as it is for a choice or for delivery.
    var mayBeFree = false
    var isRate = false

    func written(for shop: Shop) -> String {
        isRate
            ? Percent(millionths: amount).decimalString + "%"
            : shop.currency.decimalString(Money(amount))
    }

    private static func rate(_ rate: Percent, key: [String], label: String) -> ListedPrice {
        ListedPrice(key: key + ["rate"], label: label, amount: rate.millionths, isRate: true)
    }

    /// A dish's own prices, its deposit, and the prices of its choices.
    static func all(of product: Product) -> [ListedPrice] {
        guard product.showsPrice else { return [] }
        func prices(in table: PriceTable, key: [String], name: String) -> [ListedPrice] {
            table.rows.map { row in
                let sizes = row.when.clauses.flatMap { clause in
                    product.groups.filter { $0.id == clause.group }.flatMap(\.choices).filter {
                        clause.choices.contains($0.id)
                    }
                }
                let modes = OrderMode.allCases.filter { row.modes?.contains($0) == true }.map(
                    \.rawValue)
                let details = sizes.map(\.name) + modes
                return ListedPrice(
                    key: key + sizes.map(\.id) + modes,
                    label: name + (details.isEmpty ? "" : " (\(details.joined(separator: ", ")))"),
                    amount: row.price.minorUnits, mayBeFree: key != [""])
            }
        }
        // Dishes as choices follow their own prices, which are listed already.
        let ofChoices = product.groups.filter { $0.charge == nil }.flatMap { group in
            group.choices.flatMap {
                prices(in: $0.price, key: [group.id, $0.id], name: "\(group.name): \($0.name)")
            }
        }
        let deposits = product.deposit.map {
            prices(in: $0, key: ["", "", "deposit"], name: "Deposit on \(product.name)")
        }
        return prices(in: product.price, key: [""], name: product.name) + (deposits ?? [])
            + ofChoices
    }

    /// The amounts and rates of the offers, the fees for delivery, and the taxes.
    static func terms(of shop: Shop) -> [ListedPrice] {
        let offers = shop.offers.map(\.offer).compactMap { offer -> ListedPrice? in
            switch offer.kind {
            case .deal(let deal):
                if case .percent(let percent, _) = deal.reward {
                    return rate(percent, key: ["deal", offer.id], label: offer.name)
                }
                guard case .price(let price) = deal.reward else { return nil }
                return ListedPrice(
                    key: ["deal", offer.id], label: offer.name, amount: price.minorUnits)
            case .reduction(let reduction):
                if case .percent(let percent) = reduction.size {
                    return rate(percent, key: ["reduction", offer.id], label: offer.name)
                }
                guard case .amount(let amount) = reduction.size else { return nil }
                return ListedPrice(
                    key: ["reduction", offer.id], label: offer.name, amount: amount.minorUnits)
            case .freeDelivery: return nil
            }
        }
        let fees = (shop.ordering.handover.delivery?.areas ?? []).map { area in
            ListedPrice(
                key: ["fee", area.name],
                label: area.name.isEmpty ? "Delivery" : "Delivery (\(area.name))",
                amount: area.fee.minorUnits, mayBeFree: true)
        }
        let taxes = shop.pricing.taxes.map { rate($0.rate, key: ["tax", $0.id], label: $0.name) }
        return offers + fees + taxes
    }
}
