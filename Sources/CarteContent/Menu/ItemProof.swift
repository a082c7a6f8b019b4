import CarteSite

extension Product {
    /// The prices that can be had today, and whether sold-out choices leave nothing to order.
    func provenPrices(in currency: Currency) throws(Fault) -> (span: PriceSpan, isSoldOut: Bool) {
        let span: PriceSpan
        do { span = try provePrices() } catch { throw Fault(explanation(of: error)) }
        guard span.lowest >= .zero else {
            throw Fault(
                "with its cheapest choices, \(name.quoted) costs \(currency.decimalString(span.lowest)). "
                    + "Raise its price, or theirs")
        }
        guard span.highest.minorUnits <= Limits.amount else {
            throw Fault(
                "with all its choices, \(name.quoted) costs more than the limit of "
                    + "\(currency.decimalString(Money(Limits.amount))). Lower its prices")
        }
        guard let today = withoutSoldOutChoices else { return (span, false) }
        return (try? today.provePrices()).map { ($0, false) } ?? (span, true)
    }

    private func explanation(of failure: ProofFailure) -> String {
        switch failure {
        case .unorderable(let group):
            return "\(name.quoted) can't be ordered: its rules leave too few choices in \(group.quoted). "
                + "Loosen 'without', 'fixed' or 'unless', or lower that group's 'min'"
        case .unpriced(let choice, let selection):
            let example = groups.compactMap { group in
                selection[group.id].map { "\(group.id): \($0.joined(separator: " + "))" }
            }
            let subject = choice.map { "the choice \($0.quoted) of \(name.quoted)" } ?? name.quoted
            return "\(subject) has no price "
                + (example.isEmpty ? "when nothing is chosen" : "for " + example.joined(separator: ", "))
                + ". Add a row for that to its price table, or a last row with no 'when'"
        case .tooIntricate:
            return "the rules of \(name.quoted) interlock in more than \(Limits.proofCases) ways, too many to prove "
                + "that each has a price. Use fewer conditions, or split the item"
        }
    }
}
