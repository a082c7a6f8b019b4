/// Works out the times at which an order can be handed over.
/// `Scripts/core/rules/slots.js` is the JavaScript port of this.
package struct Schedule {
    private static let step = 15
    /// How many days ahead to look for an open day. This is enough to get past a long holiday.
    private static let horizonDays = 60
    /// The longest lead time, in minutes, that counts as cooking time and so starts when the shop
    /// opens. A longer one is notice, which also runs while the shop is closed.
    private static let longestWork = 240

    /// The order's lead time in minutes: the longest of its way of ordering and its dishes.
    let lead: Int
    private let clock: ShopClock
    private let shopHours: Hours?
    /// The hours of the way of ordering and of the dishes.
    private let narrowerHours: [Hours]
    private let daysOffered: Int

    package init(mode: OrderMode, dishes: [TimedDish], rules: OrderRules) {
        let handover = rules.handover
        lead = dishes.map(\.timing.leadMinutes).reduce(handover.leadMinutes(for: mode), max)
        clock = rules.clock
        shopHours = rules.hours
        let hours = [handover.hours(for: mode)] + dishes.map(\.timing.serving?.hours)
        narrowerHours = Array(Set(hours.compactMap { $0 }))
        daysOffered = handover.daysAhead(for: mode)
    }

    /// Whether the order takes longer than anyone would wait at a table.
    var needsNotice: Bool { lead > Self.longestWork }

    /// The times that an order can be had at: the earliest, then each quarter hour of the next few
    /// open days.
    package func slots(from now: Instant) -> [WallTime] {
        let earliest = now + lead * 60
        // The first slot is rounded up to five minutes.
        let first = clock.time(at: (earliest + 299) / 300 * 300)
        var slots: [WallTime] = []
        var openDays = 0
        for day in first.dayNumber...(first.dayNumber + Self.horizonDays + daysOffered)
        where openDays < daysOffered {
            let spans = handoverSpans(around: day)
            let bounds = [spans] + narrowerHours.map { $0.openings(on: (day - 1)...day) }
            let quarters = stride(
                from: day * Hours.minutesPerDay, to: (day + 1) * Hours.minutesPerDay, by: Self.step)
            let times = Set([first] + spans.map(\.lowerBound) + quarters).filter { time in
                time >= first && time.dayNumber == day
                    && bounds.allSatisfy { $0.contains { $0.contains(time) } }
                    && clock.instants(showing: time).contains { $0 >= earliest }
            }
            slots += times.sorted()
            if !times.isEmpty { openDays += 1 }
        }
        return slots
    }

    /// Whether an order placed at one time can be ready at another.
    func allows(_ due: WallTime, placedAt placed: WallTime) -> Bool {
        let earliest =
            clock.instants(showing: placed).first.map { clock.time(at: $0 + lead * 60) } ?? placed
        return due >= earliest && handoverSpans(around: due.dayNumber).contains { $0.contains(due) }
    }

    /// The shop's openings, less the lead time at the start of each.
    private func handoverSpans(around day: Int) -> [Range<WallTime>] {
        guard let shopHours else {
            return [((day - 1) * Hours.minutesPerDay)..<((day + 2) * Hours.minutesPerDay)]
        }
        return shopHours.openings(on: (day - 2)...(day + 1)).map { opening in
            let isWork = lead <= Self.longestWork && lead < opening.count
            return isWork ? opening.dropFirst(lead) : opening
        }
    }
}
