/// When something is open, by the shop's own clock.
package struct Hours: Hashable, Sendable {
    /// A range of minutes after the day's midnight. A span that runs into the next day ends beyond
    /// `minutesPerDay`.
    package typealias Span = Range<Int>

    package static let minutesPerDay = 24 * 60

    /// The open spans of each day of the week, Monday first.
    package var week: [[Span]]
    /// Days that don't follow the week.
    package var exceptions: [Day: [Span]] = [:]
    /// Why a date doesn't follow the week, such as "New Year".
    package var dateReasons: [Day: String] = [:]
    /// The owner's remark on a day of the week, such as why it is closed. Monday is 0.
    package var weekdayReasons: [Int: String] = [:]

    package init(everyDay spans: [Span]) { week = Array(repeating: spans, count: 7) }

    /// The unbroken openings that start on these days, the earliest first.
    /// `Scripts/core/rules/hours.js` is the JavaScript port of this.
    func openings(on days: ClosedRange<Int>) -> [Range<WallTime>] {
        var found: [Range<WallTime>] = []
        for day in days {
            let midnight = day * Self.minutesPerDay
            // Day 0 was a Thursday.
            let weekday = ((day + 3) % 7 + 7) % 7
            let specialSpans = Day(number: day).flatMap { exceptions[$0] }
            for span in specialSpans ?? week[weekday] {
                let opening = (midnight + span.lowerBound)..<(midnight + span.upperBound)
                if let last = found.last, opening.lowerBound <= last.upperBound {
                    found[found.count - 1] =
                        last.lowerBound..<max(last.upperBound, opening.upperBound)
                } else {
                    found.append(opening)
                }
            }
        }
        return found
    }

    /// The day that a sale counts for: the day before, while an opening that began then goes on.
    package func tradingDay(of time: LocalTime) -> Day {
        let today = time.day.number
        guard time.minutes != nil, let yesterday = Day(number: today - 1) else { return time.day }
        let midnight = today * Self.minutesPerDay
        let isInYesterdaysOpening = openings(on: (today - 1)...today).contains { opening in
            // A shop that stays open round the clock starts each day at midnight.
            opening.lowerBound < midnight && opening.count < Self.minutesPerDay
                && time.wall <= opening.upperBound
        }
        return isInYesterdaysOpening ? yesterday : time.day
    }

    /// Whether these hours include a time. The day before counts too, since its hours may run past
    /// midnight.
    package func isOpen(at time: WallTime) -> Bool {
        openings(on: (time.dayNumber - 1)...time.dayNumber).contains { $0.contains(time) }
    }
}

/// The hours in which a dish is served, with their label. The items of a category share one.
package final class ServingHours: Sendable {
    package let hours: Hours
    /// The hours in words, such as "Served 7:00–11:00".
    package let label: String

    package init(hours: Hours, label: String) {
        self.hours = hours
        self.label = label
    }
}
