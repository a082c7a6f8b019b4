/// What the shop's clock shows, in minutes since 1970 as if that clock were UTC.
package typealias WallTime = Int
/// A real moment, in seconds since 1970.
package typealias Instant = Int

/// Tells real moments by the shop's own time.
package struct ShopClock: Sendable {
    /// False when the shop names no time zone, so that each device goes by its own.
    let isShopsOwn: Bool
    private let secondsAhead: @Sendable (Instant) -> Int

    /// - Parameter secondsAhead: Of UTC, at a moment.
    package init(isShopsOwn: Bool, secondsAhead: @escaping @Sendable (Instant) -> Int) {
        self.isShopsOwn = isShopsOwn
        self.secondsAhead = secondsAhead
    }

    package func time(at instant: Instant) -> WallTime { (instant + secondsAhead(instant)) / 60 }

    /// None for a time that the clocks skip, and two for one that they repeat, the earlier first.
    func instants(showing time: WallTime) -> [Instant] {
        // The offsets on either side of the day differ when the clocks change in it.
        let edges = [time.dayNumber - 1, time.dayNumber + 2].map { $0 * Hours.minutesPerDay * 60 }
        return Set(edges.map(secondsAhead)).map { time * 60 - $0 }.filter {
            self.time(at: $0) == time
        }.sorted()
    }
}

extension WallTime {
    /// Days since 1970.
    var dayNumber: Int { self / Hours.minutesPerDay }
}

extension Day {
    /// Days since 1970.
    var number: Int {
        // Counting years from March puts each leap day at the end of one.
        let years = month > 2 ? year : year - 1
        let daysIntoYear = (153 * ((month + 9) % 12) + 2) / 5 + day - 1
        return years * 365 + years / 4 - years / 100 + years / 400 + daysIntoYear - 719_468
    }

    init?(number: Int) {
        let estimate = 1970 + number * 400 / 146_097
        let years = [estimate + 1, estimate, estimate - 1]
        guard
            let year = years.first(where: {
                Day(year: $0, month: 1, day: 1)?.number ?? .max <= number
            }),
            let start = (1...12).compactMap({ Day(year: year, month: $0, day: 1) }).last(where: {
                $0.number <= number
            })
        else { return nil }
        self.init(year: year, month: start.month, day: number - start.number + 1)
    }
}

extension LocalTime {
    /// Nil outside the years that a `Day` can have.
    package init?(wall time: WallTime) {
        guard let day = Day(number: time.dayNumber) else { return nil }
        self.init(day: day, minutes: time % Hours.minutesPerDay)
    }

    /// Midnight, when only the day is known.
    package var wall: WallTime { day.number * Hours.minutesPerDay + (minutes ?? 0) }
}
