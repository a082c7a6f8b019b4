import CarteSite

/// Finds why an offer can never apply.
struct OfferChecker {
    let settings: Settings
    let menu: [Category]
    let finder: DishFinder

    /// Why the offer can never apply, and how to fix that. Nil if it can apply.
    func obstacle(to offer: Offer, after listedBefore: [Offer]) -> String? {
        // Earlier offers block this one only in the file's order. When the best price decides, each
        // offer also gets a turn at going first.
        let earlier = settings.pricing.offerOrder == .file ? listedBefore : []
        let modes = settings.possibleModes.filter { offer.modes?.contains($0) ?? true }
        if modes.isEmpty {
            return "the shop has none of its 'modes'. Name a way of ordering that the shop has"
        }
        if let hours = offer.hours?.hours, !hours.overlaps(settings.profile.hours) {
            return "the shop is closed during all its 'hours'. Change them"
        }
        switch offer.kind {
        case .freeDelivery:
            let areas = settings.ordering.handover.delivery.map { [$0.terms] + $0.zones } ?? []
            let hasFee = modes.contains(.delivery) && areas.contains { $0.fee != .zero }
            return hasFee ? nil : "there is no delivery fee to take off. Remove the offer"
        case .reduction(let reduction):
            if reduction.size.of(Money(Limits.amount), .up) == .zero || reduction.cap == .zero {
                return "it takes nothing off. Raise the discount"
            }
            let rival = reduction.stacks ? nil : earlier.first { $0.takesAll(of: reduction.dishes) }
            return obstacle(to: reduction.dishes, modes: modes) ?? rival.map(Self.blockedMessage)
        case .deal(let deal):
            let rival = earlier.first { other in
                deal.sets.contains { other.takesAll(of: $0.dishes) }
            }
            return deal.sets.lazy.compactMap { obstacle(to: $0.dishes, modes: modes) }.first
                ?? rival.map(Self.blockedMessage) ?? obstacle(inPriceOf: deal)
        }
    }

    private static func blockedMessage(_ rival: Offer) -> String {
        "\(rival.name.quoted) comes first and uses the same dishes. Move this offer above it"
    }

    private func items(of selector: DishSelector) -> [Item] {
        selector.items.flatMap(finder.places(ofItem:)).map { menu[$0] }
    }

    private func obstacle(to selector: DishSelector?, modes: [OrderMode]) -> String? {
        guard let selector else { return nil }
        let canBeOrdered = items(of: selector).contains {
            !$0.isMarketPrice && modes.contains(where: $0.product.isOffered)
        }
        return canBeOrdered ? nil : "it needs a dish that can't be ordered. Name other dishes"
    }

    private func obstacle(inPriceOf deal: Deal) -> String? {
        if case .percent(let rate, _) = deal.reward, rate.millionths == 0 {
            return "it takes nothing off. Raise its 'percent'"
        }
        guard case .price(let price) = deal.reward else { return nil }
        var dearest = Money.zero
        for set in deal.sets {
            let products = items(of: set.dishes).flatMap {
                [$0.product] + $0.product.variants.values.map(\.product)
            }
            if products.contains(where: { $0.groups.contains { $0.charge != nil } }) { return nil }
            dearest += (products.flatMap(\.price.rows).map(\.price).max() ?? .zero) * set.count
        }
        return dearest > price
            ? nil : "its dishes never cost more than its 'price'. Lower the offer's 'price'"
    }
}

extension Offer {
    /// Whether this offer always takes every unit of these dishes, leaving none for a later offer.
    fileprivate func takesAll(of selector: DishSelector?) -> Bool {
        guard case .reduction(let reduction) = kind, hours == nil, modes == nil, minimum == .zero,
            code == nil
        else {
            return false
        }
        guard let own = reduction.dishes else { return true }
        return own.when == nil && own.exception == nil
            && selector.map { Set(own.items).isSuperset(of: $0.items) } == true
    }
}

extension Hours {
    /// Whether there is a time when both are open. If either is open on a specific date, they are
    /// assumed to overlap.
    func overlaps(_ other: Hours?) -> Bool {
        guard let other else { return !(week + exceptions.values).allSatisfy(\.isEmpty) }
        if (Array(exceptions.values) + other.exceptions.values).contains(where: { !$0.isEmpty }) {
            return true
        }
        // Any week without exceptions will do, and the first of 1971 has none.
        let start = 365 * Hours.minutesPerDay
        return (start..<(start + 7 * Hours.minutesPerDay)).contains {
            isOpen(at: $0) && other.isOpen(at: $0)
        }
    }
}
