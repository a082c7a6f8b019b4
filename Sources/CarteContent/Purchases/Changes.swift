import CarteSite

extension Diagnostics {
    /// An order that was changed and recorded again is one sale.
    /// Of those with one id and slug, the higher `change` counts.
    func latestChanges(of all: [PlacedPurchase]) -> [PlacedPurchase] {
        let identities = all.map { $0.purchase.id + " " + $0.purchase.slug }
        var latest = [String: Int](minimumCapacity: all.count)
        for (index, identity) in identities.enumerated() {
            let rival = latest[identity].map { all[$0].purchase.change }
            if rival.map({ $0 < all[index].purchase.change }) ?? true { latest[identity] = index }
        }
        guard latest.count < all.count else { return all }

        var counted: [PlacedPurchase] = []
        for (index, placed) in all.enumerated() {
            let winner = latest[identities[index]] ?? index
            if winner == index {
                counted.append(placed)
            } else if all[winner].purchase.change == placed.purchase.change {
                refuse(placed, asTwinOf: all[winner])
            }
        }
        return counted
    }

    private func refuse(_ placed: PlacedPurchase, asTwinOf other: PlacedPurchase) {
        let purchase = placed.purchase
        // Two sales may share a number, but a slug that was chosen at random makes them one.
        let otherwise =
            purchase.slug == purchase.id ? " If they are two sales, give one of them a 'slug'" : ""
        error(
            "the address \("receipts/\(purchase.slug)/".quoted) is already taken by purchase \(purchase.id.quoted) at "
                + "\(place(of: other.position)). If this is one order, recorded before and after a "
                + "change, remove the earlier purchase.\(otherwise)", at: placed.position)
    }
}
