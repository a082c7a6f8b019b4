import Foundation

extension Day {
    private static let seconds = 86_400

    /// The days since 1970.
    package var number: Int {
        var parts = tm()
        (parts.tm_year, parts.tm_mon, parts.tm_mday) = (
            Int32(year - 1900), Int32(month - 1), Int32(day)
        )
        return timegm(&parts) / Self.seconds
    }

    init?(number: Int) {
        var time = time_t(Int32(clamping: number)) * Self.seconds
        var parts = tm()
        gmtime_r(&time, &parts)
        self.init(
            year: Int(parts.tm_year) + 1900, month: Int(parts.tm_mon) + 1, day: Int(parts.tm_mday))
    }
}

extension LocalTime {
    /// Converts a wall time. Fails outside the years that a `Day` can have.
    package init?(wall time: WallTime) {
        guard let day = Day(number: time.dayNumber) else { return nil }
        self.init(day: day, minutes: time - time.dayNumber * Hours.minutesPerDay)
    }

    /// This moment as a wall time. When only the day is known, midnight is used.
    package var wall: WallTime { day.number * Hours.minutesPerDay + (minutes ?? 0) }
}
