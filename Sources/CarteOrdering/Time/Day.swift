/// A date in the Gregorian calendar, with no time zone.
package struct Day: Hashable, Comparable, Sendable {
    package let year: Int
    package let month: Int
    package let day: Int

    package init?(year: Int, month: Int, day: Int) {
        guard (1000...9999).contains(year), (1...12).contains(month) else { return nil }
        let isLeap =
            year.isMultiple(of: 4) && (!year.isMultiple(of: 100) || year.isMultiple(of: 400))
        let length =
            month == 2
            ? (isLeap ? 29 : 28) : (month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31)
        guard day >= 1, day <= length else { return nil }
        self.year = year
        self.month = month
        self.day = day
    }

    package var next: Day? {
        Day(year: year, month: month, day: day + 1) ?? Day(year: year, month: month + 1, day: 1)
            ?? Day(year: year + 1, month: 1, day: 1)
    }

    package var iso: String { "\(year)-\(month.twoDigits)-\(day.twoDigits)" }

    package static func < (left: Day, right: Day) -> Bool {
        (left.year, left.month, left.day) < (right.year, right.month, right.day)
    }
}

/// A moment as the shop's own clock showed it.
package struct LocalTime: Hashable, Comparable, Sendable {
    package let day: Day
    /// The minutes since midnight. Nil when only the day is known.
    package let minutes: Int?

    package init(day: Day, minutes: Int?) {
        self.day = day
        self.minutes = minutes
    }

    package var iso: String { day.iso + (minutes.map { "T" + $0.clockTime } ?? "") }

    package static func < (left: LocalTime, right: LocalTime) -> Bool {
        (left.day, left.minutes ?? 0) < (right.day, right.minutes ?? 0)
    }
}

extension Int {
    package var twoDigits: String { self < 10 ? "0\(self)" : String(self) }
    /// These minutes after midnight, as "09:30".
    package var clockTime: String { "\((self / 60 % 24).twoDigits):\((self % 60).twoDigits)" }
}
