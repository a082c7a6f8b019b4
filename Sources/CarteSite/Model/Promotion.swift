/// An offer as the menu shows it.
public struct Promotion: Sendable {
    package let offer: Offer
    /// The owner's description of the offer.
    public package(set) var description: Prose?
    /// The offer's photo. Nil when the owner gave none.
    public package(set) var picture: Picture?

    package init(_ offer: Offer) { self.offer = offer }

    /// The offer's id, which its card's `data-deal` holds. It is the same in every language.
    public var id: String { offer.id }
    /// The offer's name, in the page's language.
    public var name: String { offer.name }
    /// Whether the offer is a deal, whose dishes the customer can pick after tapping its card.
    public var isDeal: Bool { if case .deal = offer.kind { true } else { false } }
}

extension Shop {
    /// The offers that the menu shows. Offers that need a code are left out.
    public var promotions: [Promotion] { offers.filter { $0.offer.code == nil } }

    /// Whether the checkout needs a field for a code.
    public var takesCodes: Bool { offers.contains { $0.offer.code != nil } }

    /// What the offer gives, such as "$10.00" or "20% off".
    public func reward(of promotion: Promotion) -> String {
        switch promotion.offer.kind {
        case .freeDelivery: say(Phrase("Free delivery"))
        case .deal(let deal):
            switch deal.reward {
            case .price(let price): format(price)
            case .free(let count): say(Phrase("{count} free", ["count": String(count)]))
            case .percent(let rate, _): say(Phrase("{amount} off", ["amount": money.format(rate)]))
            }
        case .reduction(let reduction):
            switch reduction.size {
            case .percent(let rate): say(Phrase("{amount} off", ["amount": money.format(rate)]))
            case .amount(let amount): say(Phrase("{amount} off", ["amount": format(amount)]))
            }
        }
    }

    /// The offer's sets of dishes and its limits, in words. Empty when it has neither.
    public func terms(of promotion: Promotion) -> String {
        let offer = promotion.offer
        var terms: [String?] = []
        if case .deal(let deal) = offer.kind {
            let names = deal.sets.map { $0.count == 1 ? $0.name : "\($0.count) × \($0.name)" }
            terms.append(names.joined(separator: " + "))
            terms += limits(of: deal) + [exceptions(in: deal.sets.map(\.dishes))]
        }
        if case .reduction(let reduction) = offer.kind {
            terms.append(reduction.dishes.flatMap(names))
            terms.append(reduction.dishes.flatMap { exceptions(in: [$0]) })
            terms.append(reduction.cap.map { say(Phrase("At most {max}", ["max": format($0)])) })
        }
        if offer.minimum != .zero {
            terms.append(say(Phrase("minimum order {amount}", ["amount": format(offer.minimum)])))
        }
        terms += [offer.modes.map(onlyFor), offer.hours?.label]
        return terms.compactMap { $0 }.joined(separator: " · ")
    }

    private func limits(of deal: Deal) -> [String] {
        var limits: [Phrase] = []
        if case .percent(_, let cheapest?) = deal.reward {
            limits.append(
                cheapest == 1
                    ? Phrase("on the cheapest")
                    : Phrase("on the {count} cheapest", ["count": String(cheapest)]))
        }
        if let times = deal.times {
            limits.append(
                times == 1
                    ? Phrase("once per order")
                    : Phrase("up to {count} times per order", ["count": String(times)]))
        }
        return limits.map(say)
    }

    /// The most categories and dishes that an offer's terms name.
    private static let mostNamesInTerms = 6

    /// The categories and single dishes that an offer is on. Nil if it is on the whole menu.
    private func names(in selector: DishSelector) -> String? {
        let selected = Set(selector.items)
        var names: [String] = []
        var isWholeMenu = true
        for category in categories where !category.items.isEmpty {
            let dishes = category.items.filter { selected.contains($0.id) }
            // The exceptions are named after these names.
            let isWhole =
                selector.exceptedNames.contains(category.name)
                || category.items.allSatisfy {
                    selected.contains($0.id) || selector.exceptedNames.contains($0.name)
                }
            names += isWhole && !dishes.isEmpty ? [category.name] : dishes.map(\.name)
            isWholeMenu = isWholeMenu && isWhole
        }
        guard !isWholeMenu, !names.isEmpty else { return nil }
        let more = names.count > Self.mostNamesInTerms ? ["…"] : []
        return (names.prefix(Self.mostNamesInTerms) + more).joined(separator: language.comma)
    }

    private func exceptions(in selectors: [DishSelector]) -> String? {
        var seen: Set<String> = []
        let names = selectors.flatMap(\.exceptedNames).filter { seen.insert($0).inserted }
        guard !names.isEmpty else { return nil }
        return say(Phrase("except {dishes}", ["dishes": names.joined(separator: language.comma)]))
    }
}
