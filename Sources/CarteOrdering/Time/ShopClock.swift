/// What the shop's clock shows, in minutes since 1970 as if that clock were UTC.
package typealias WallTime = Int
/// A real moment, in seconds since 1970.
package typealias Instant = Int

/// Converts between real moments and the shop's local time.
package struct ShopClock: Sendable {
    /// Whether the shop names its time zone. If not, each device goes by its own.
    let isShopsOwn: Bool
    private let secondsAhead: @Sendable (Instant) -> Int

    /// - Parameter secondsAhead: How far the clock is ahead of UTC at a moment.
    package init(isShopsOwn: Bool, secondsAhead: @escaping @Sendable (Instant) -> Int) {
        self.isShopsOwn = isShopsOwn
        self.secondsAhead = secondsAhead
    }

    package func time(at instant: Instant) -> WallTime { (instant + secondsAhead(instant)) / 60 }

    /// The moments at which the clock shows a time, the earlier first. There is none for a time
    /// that the clocks skip, and there are two for one that they repeat.
    func instants(showing time: WallTime) -> [Instant] {
        // The offsets on either side of the day differ when the clocks change in it.
        let edges = [time.dayNumber - 1, time.dayNumber + 2].map { $0 * Hours.minutesPerDay * 60 }
        return Set(edges.map(secondsAhead)).map { time * 60 - $0 }.filter {
            self.time(at: $0) == time
        }.sorted()
    }
}

extension WallTime {
    /// Days since 1970. Plain division would put a time before 1970 on the day after its own.
    var dayNumber: Int {
        let (days, minutes) = quotientAndRemainder(dividingBy: Hours.minutesPerDay)
        return minutes < 0 ? days - 1 : days
    }
}
