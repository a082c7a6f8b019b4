extension Shop {
    /// The ways of ordering at a glance: "Pickup 15 min", "Delivery $3.50, minimum order $15.00".
    /// Empty while no orders are taken.
    public var orderingSummary: [String] {
        guard ordering.isOn, ordering.pausedMessage == nil else { return [] }
        let handover = ordering.handover
        let ways = [
            handover.pickup.map(summary), handover.delivery.map(summary),
            handover.tables.map { _ in name(of: .table) },
        ]
        return ways.compactMap { $0 }
    }

    private func summary(of pickup: Handover.Pickup) -> String {
        let minutes = pickup.leadMinutes
        guard minutes > 0 else { return name(of: .pickup) }
        if minutes > Hours.minutesPerDay, minutes.isMultiple(of: Hours.minutesPerDay) {
            let days = String(minutes / Hours.minutesPerDay)
            return name(of: .pickup) + " " + say(Phrase("{count} days", ["count": days]))
        }
        let wait =
            minutes > 60 && minutes.isMultiple(of: 60)
            ? Phrase("{count} h", ["count": String(minutes / 60)])
            : Phrase("{count} min", ["count": String(minutes)])
        return name(of: .pickup) + " " + say(wait)
    }

    private func summary(of delivery: Delivery) -> String {
        let areas = delivery.areas
        let fees = Set(areas.map(\.fee)).sorted()
        let range = fees.count > 2 ? [fees[0], fees[fees.count - 1]] : fees
        let cost =
            fees == [.zero]
            ? say(Phrase("Free delivery"))
            : name(of: .delivery) + " " + range.map(format).joined(separator: "–")
        guard let minimum = areas.map({ $0.minimum ?? .zero }).min(), minimum > .zero else {
            return cost
        }
        return cost + language.comma
            + say(Phrase("minimum order {amount}", ["amount": format(minimum)]))
    }
}
