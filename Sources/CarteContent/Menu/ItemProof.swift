import CarteSite

extension Product {
    static let fixForMissingPrice =
        "In its price table, add a row for that case, or a last row with no 'when'"

    /// Proves the prices. Returns the range that can be ordered today, and whether sold-out choices
    /// leave nothing to order. Returns nil when the proof was put off.
    func provenPrices(in currency: Currency, remembering memory: ProofMemory) throws(Fault) -> (
        span: PriceSpan, isSoldOut: Bool
    )? {
        let span: PriceSpan
        do {
            span = try provePrices(remembering: memory)
        } catch {
            guard error != .putOff else { return nil }
            throw Fault(explanation(of: error))
        }
        let lowest = min(span.lowest, lowestUnitPrice(remembering: memory) ?? span.lowest)
        guard lowest >= .zero else {
            throw Fault(
                "with its cheapest choices, \(name.quoted) costs \(currency.decimalString(lowest)). "
                    + "Raise its price, or the prices of those choices")
        }
        guard max(span.highest, largestSavings).minorUnits <= Limits.amount else {
            throw Fault(
                "with all its choices, \(name.quoted) costs more than the limit of "
                    + "\(currency.decimalString(Money(Limits.amount))). Lower its prices")
        }
        guard let today = withoutSoldOutChoices else {
            return (withoutExtras(span, remembering: memory), false)
        }
        guard let todays = try? today.provePrices(remembering: memory) else { return (span, true) }
        return (today.withoutExtras(todays, remembering: memory), false)
    }

    /// The most that the choices with negative prices could take off together.
    private var largestSavings: Money {
        groups.reduce(.zero) { sum, group in
            group.choices.reduce(sum) { sum, choice in
                sum - choice.price.rows.reduce(.zero) { min($0, $1.price) } * choice.mostTimes
            }
        }
    }

    /// The lowest price without the choices that are charged once per line, which could otherwise
    /// hide a negative price per unit. Nil if no choice lowers the price.
    private func lowestUnitPrice(remembering memory: ProofMemory) -> Money? {
        guard largestSavings > .zero else { return nil }
        var product = self
        for (index, group) in groups.enumerated() {
            for position in group.choices.indices where group.choices[position].isPerLine {
                product.groups[index].choices[position].price = PriceTable(.zero)
            }
        }
        return try? product.provePrices(remembering: memory).lowest
    }

    private func explanation(of failure: ProofFailure) -> String {
        switch failure {
        case .unorderable(let group):
            return
                "\(name.quoted) can't be ordered: its rules leave too few choices in \(group.quoted). "
                + (groups.first { $0.id == group }?.listsDishes == true
                    ? "Name more dishes in 'from', and give this item the sizes that they have"
                    : "Allow more choices in 'without', 'fixed' or 'unless', or lower that "
                        + "group's 'min'")
        case .unpriced(let choice, let selection):
            let example = groups.compactMap { group in
                selection[group.id].map { "\(group.id): \($0.joined(separator: " + "))" }
            }
            let subject = choice.map { "the choice \($0.quoted) of \(name.quoted)" } ?? name.quoted
            return "\(subject) has no price "
                + (example.isEmpty
                    ? "when nothing is chosen" : "for " + example.joined(separator: ", "))
                + ". " + Self.fixForMissingPrice
        case .tooIntricate, .putOff:
            return "the options of \(name.quoted) depend on each other in too many ways to check "
                + "that every combination has a price. Use fewer conditions, or split the item"
        }
    }
}
