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
