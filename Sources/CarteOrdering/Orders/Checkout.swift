extension Sale {
    /// The dishes as checkout sells them: at the best price that the offers give, with charges and
    /// deposits. `Scripts/core/rules/bill.js` is the JavaScript port of this.
    /// - Parameter pricing: Must hold only the taxes that the order's mode bears.
    package init(
        _ dishes: [OrderedDish], on occasion: Occasion, offers: [Offer], handover: Handover,
        pricing: Pricing
    ) {
        let subtotal = dishes.map(\.line.amount).sum
        let untouched = Savings(dishes)
        let applying = offers.filter {
            $0.applies(on: occasion, subtotal: subtotal) && untouched.findsDishes(for: $0)
        }
        let tries = pricing.offerOrder == .file ? [applying] : OfferTries.all(of: applying)
        let sales = tries.map { Sale(dishes, on: occasion, applying: $0, handover: handover) }
        let delivery = occasion.mode == .delivery ? handover.delivery : nil
        let deliverable = sales.filter { delivery?.shortfall(of: $0, to: occasion.place) == nil }
        let totalled = (deliverable.isEmpty ? sales : deliverable).map {
            (sale: $0, total: Totals($0, pricing).total)
        }
        // Of equal totals, `min` gives the first.
        self = totalled.min { $0.total < $1.total }?.sale ?? sales[0]
    }

    /// Prices one try, by applying the offers in the order given.
    private init(
        _ dishes: [OrderedDish], on occasion: Occasion, applying offers: [Offer], handover: Handover
    ) {
        self.init(lines: dishes.map(\.line))
        guard !dishes.isEmpty else { return }
        var savings = Savings(dishes)
        discounts = offers.compactMap { savings.discount(by: $0) }

        if occasion.mode == .delivery,
            let fee = handover.delivery?.charge(on: self, to: occasion.place)
        {
            let waiver = offers.first { if case .freeDelivery = $0.kind { true } else { false } }
            charges.append(waiver.map { Charge(name: $0.name, size: .amount(.zero)) } ?? fee)
        }
        charges += handover.charges.filter { $0.modes?.contains(occasion.mode) != false }
            .map(\.charge)
        charges += Self.deposits(on: dishes, named: handover.depositName)
    }

    /// The deposits on the dishes, added up into one charge for each set of taxes.
    private static func deposits(on dishes: [OrderedDish], named name: String) -> [Charge] {
        var sums: [(taxes: [String], amount: Money)] = []
        for dish in dishes {
            guard let deposit = dish.product.deposit?.price(for: dish.selection), deposit != .zero
            else { continue }
            let amount = deposit * dish.line.quantity
            if let alike = sums.firstIndex(where: { $0.taxes == dish.line.taxes }) {
                sums[alike].amount += amount
            } else {
                sums.append((dish.line.taxes, amount))
            }
        }
        return sums.map { taxes, amount in
            var charge = Charge(name: name, size: .amount(amount), taxes: taxes)
            charge.isDeposit = true
            return charge
        }
    }
}
