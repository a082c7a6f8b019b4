import CarteSite

extension Diagnostics {
    /// Keeps one purchase for each sale. An order is recorded twice if it was changed, or if two
    /// boards closed it. Among purchases with the same id and slug, the highest `change` counts.
    func latestChanges(of all: [ReadPurchase]) -> [ReadPurchase] {
        let identities = all.map { $0.purchase.id + " " + $0.purchase.slug }
        var latest = [String: Int](minimumCapacity: all.count)
        for (index, identity) in identities.enumerated() {
            let rival = latest[identity].map { all[$0].purchase }
            if rival.map(all[index].purchase.supersedes) ?? true { latest[identity] = index }
        }
        guard latest.count < all.count else { return all }

        var counted: [ReadPurchase] = []
        for (index, placed) in all.enumerated() {
            let winner = latest[identities[index]] ?? index
            let kept = all[winner].purchase
            if winner == index {
                counted.append(placed)
            } else if kept.change == placed.purchase.change, !kept.isSameSale(as: placed.purchase) {
                refuse(placed, asDuplicateOf: all[winner])
            }
        }
        return counted
    }

    private func refuse(_ placed: ReadPurchase, asDuplicateOf other: ReadPurchase) {
        let purchase = placed.purchase
        // Two sales may share a number. A slug of its own identifies one order, though, so only a
        // purchase without one gets this advice.
        let otherwise =
            purchase.slug == purchase.id ? " If they are two sales, give one of them a 'slug'" : ""
        error(
            "the address \("receipts/\(purchase.slug)/".quoted) is already taken by purchase \(purchase.id.quoted) at "
                + "\(place(of: other.position)). If this is one order, recorded before and after a "
                + "change, remove the earlier purchase.\(otherwise)", at: placed.position)
    }
}

extension Purchase {
    /// Whether this record replaces the other. With equal `change`, the one with a payment wins,
    /// because a board may have closed the day before it heard how the order was paid.
    fileprivate func supersedes(_ other: Purchase) -> Bool {
        change == other.change ? payment != nil && other.payment == nil : change > other.change
    }

    fileprivate func isSameSale(as other: Purchase) -> Bool {
        func figures(_ purchase: Purchase) -> [Money] {
            let totals = purchase.totals
            return purchase.sale.lines.map(\.amount) + [totals.tax, totals.total, totals.tip]
        }
        // A random slug identifies one order, whose dates may differ: a board records the time of
        // the handover, and an order link the time of ordering.
        let isOneOrder = slug != id && slug == other.slug
        return (isOneOrder || date == other.date) && mode == other.mode
            && money.currency == other.money.currency
            && (other.payment == nil || paymentKey == other.paymentKey)
            && sale.lines.map(\.name) == other.sale.lines.map(\.name)
            && sale.lines.map(\.quantity) == other.sale.lines.map(\.quantity)
            && figures(self) == figures(other)
    }
}
