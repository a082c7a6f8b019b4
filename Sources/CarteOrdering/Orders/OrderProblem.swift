/// Something that is wrong with an order.
package enum OrderProblem: Sendable {
    case totalDiffers(quoted: Money, due: Money)
    case line(name: String, PricedLine.Problem)
    case paused(message: String)
    case modeNotOffered
    case noTime
    case timePassed
    case datedInFuture
    case closed(isAtTable: Bool)
    case tooSoon
    case tooFarAhead
    case notServed([TimedDish])
    case belowMinimum(Money, missing: Money)
    case postcodeNotReached
    case postcodeOutsideZone
    case unanswered(field: String)
    /// The shop has no table of this name. The name is empty when the customer gave none.
    case noSuchTable(String)
}

extension Bill {
    /// A link is good for this many minutes after its time, since a shop may look at the day's
    /// orders after closing.
    private static let longestPast = Hours.minutesPerDay
    /// The most minutes by which a customer's clock may be ahead.
    private static let longestFuture = 180

    /// Lists what is wrong with the order at a given moment.
    /// `Scripts/core/rules/problems.js` is the JavaScript port of this.
    package func problems(under rules: OrderRules, at now: Instant) -> [OrderProblem] {
        var problems: [OrderProblem] = []
        if request.quoted != totals.due {
            problems.append(.totalDiffers(quoted: request.quoted, due: totals.due))
        }
        for line in lines {
            if let problem = line.problem { problems.append(.line(name: line.name, problem)) }
        }
        if let message = rules.handover.pausedMessage { problems.append(.paused(message: message)) }
        if !rules.handover.modes.contains(request.mode) { problems.append(.modeNotOffered) }
        return problems + timeProblems(rules, now: now) + deliveryProblems(rules)
            + detailProblems(rules)
    }

    private func timeProblems(_ rules: OrderRules, now: Instant) -> [OrderProblem] {
        guard let due = (request.mode == .table ? request.placed : request.time)?.wall else {
            return [.noTime]
        }
        let dishes = timedDishes
        var seen: Set<String> = []
        let unserved = dishes.filter {
            $0.timing.serving?.hours.isOpen(at: due) == false && seen.insert($0.name).inserted
        }
        let problems = [
            handoverProblem(at: due, of: dishes, rules: rules, now: now),
            unserved.isEmpty ? nil : .notServed(unserved),
        ]
        return problems.compactMap { $0 }
    }

    private func handoverProblem(
        at due: WallTime, of dishes: [TimedDish], rules: OrderRules, now: Instant
    )
        -> OrderProblem?
    {
        let today = rules.clock.time(at: now)
        // Without the shop's time zone, two devices' clocks may be up to a day apart.
        let timeZoneMargin = rules.clock.isShopsOwn ? 0 : Hours.minutesPerDay
        if due < today - Self.longestPast - timeZoneMargin { return .timePassed }
        if request.placed.wall > today + Self.longestFuture + timeZoneMargin {
            return .datedInFuture
        }
        let bounds = [rules.hours, rules.handover.hours(for: request.mode)]
        if bounds.contains(where: { $0?.isOpen(at: due) == false }) {
            return .closed(isAtTable: request.mode == .table)
        }

        let schedule = Schedule(mode: request.mode, dishes: dishes, rules: rules)
        guard request.mode != .table else { return schedule.needsNotice ? .tooSoon : nil }
        guard schedule.allows(due, placedAt: request.placed.wall) else { return .tooSoon }
        guard due.dayNumber > today.dayNumber, let last = schedule.slots(from: now).last else {
            return nil
        }
        return due > last ? .tooFarAhead : nil
    }

    private func deliveryProblems(_ rules: OrderRules) -> [OrderProblem] {
        guard request.mode == .delivery, let delivery = rules.handover.delivery else { return [] }
        var problems: [OrderProblem] = []
        let place = Delivery.Place(request.customer)
        // With the best price, an offer is dropped if it would take the order under the minimum. So
        // only the undiscounted lines have to reach it.
        let counted = rules.pricing.offerOrder == .best ? Sale(lines: sale.lines) : sale
        if let (minimum, missing) = delivery.shortfall(of: counted, to: place) {
            problems.append(.belowMinimum(minimum, missing: missing))
        }
        guard FieldRule.Answer.code.isGiven(by: place.postcode) else { return problems }
        if !delivery.reaches(place.postcode) {
            problems.append(.postcodeNotReached)
        } else if delivery.zone(of: place)?.covers(Postcode(place.postcode)) == false {
            problems.append(.postcodeOutsideZone)
        }
        return problems
    }

    private func detailProblems(_ rules: OrderRules) -> [OrderProblem] {
        let needed = rules.fields.filter { $0.modes.contains(request.mode) }
        var problems = needed.filter { !$0.isAnswered(by: request.customer[$0.id] ?? "") }
            .map { OrderProblem.unanswered(field: $0.id) }
        if request.mode == .table, rules.handover.tables?.include(request.table.oneLine) == false {
            problems.append(.noSuchTable(request.table.oneLine))
        }
        return problems
    }
}
