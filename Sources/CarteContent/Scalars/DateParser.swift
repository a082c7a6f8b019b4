import CarteSite
import Foundation

/// Reads dates in their usual spellings, with an optional time.
package struct DateParser: Sendable {
    /// Whether 04/09 is in April. Nil when that isn't known.
    package var monthFirst: Bool?
    /// The zone that a time with a UTC offset is converted to. With no zone, it stays as written.
    var timeZone: TimeZone?
    /// The end of the message about an ambiguous date, after the advice to write the year first.
    var otherFix: String

    package init(
        monthFirst: Bool? = nil, timeZone: TimeZone? = nil,
        otherFix: String = "or add the country to the shop's language, such as en-US or en-GB"
    ) {
        self.monthFirst = monthFirst
        self.timeZone = timeZone
        self.otherFix = otherFix
    }

    package func time(_ text: String) throws(Fault) -> LocalTime {
        var fault: Fault {
            Fault(
                "\(text.quoted) is not a date. Write it with its year, like 2026-03-14 or 2026-03-14T12:30"
            )
        }
        guard let parts = DateParts(text) else { throw fault }
        let days = parts.days
        if days.monthFirst != days.dayFirst, let american = days.monthFirst,
            let other = days.dayFirst,
            monthFirst == nil
        {
            throw Fault(
                "\(text.quoted) could be \(american.iso) or \(other.iso). Write the one that you "
                    + "mean, \(otherFix)"
            )
        }
        guard
            let day = monthFirst == true
                ? days.monthFirst ?? days.dayFirst : days.dayFirst ?? days.monthFirst
        else {
            throw fault
        }
        guard !parts.clock.isEmpty else { return LocalTime(day: day, minutes: nil) }
        guard let minutes = ClockTime.minutes(parts.clock), minutes < Hours.minutesPerDay else {
            throw fault
        }
        return parts.offset.flatMap { converted(day, minutes - $0) }
            ?? LocalTime(day: day, minutes: minutes)
    }

    /// Returns a parser that reads all dates of one file in the same order of day and month. A date
    /// such as 25/04 proves the order. Without such a date, this parser's order is kept.
    package func reading(allOf dates: some Sequence<Value>, diagnostics: Diagnostics) -> DateParser
    {
        let yearLast = dates.filter { $0.scalar?.utf8.prefix(4).allSatisfy(\.isDigit) == false }
        guard let doubtful = yearLast.first(where: { Self.hasTwoReadings($0.scalar ?? "") }) else {
            return self
        }
        let proven = Set(yearLast.compactMap { $0.scalar.flatMap(Self.provenOrder) })
        var parser = self
        if proven.count == 2 {
            parser.monthFirst = nil
            parser.otherFix =
                "since some dates in this file start with the day and others with the month"
        } else if let order = proven.first {
            parser.monthFirst = order
        }
        let text = doubtful.scalar ?? ""
        // Dates with points put the day first nearly everywhere.
        let isSurprising =
            parser.monthFirst != monthFirst
            || (monthFirst == true && proven.isEmpty && text.contains("."))
        if isSurprising, let day = try? parser.time(text).day {
            let reason =
                proven.isEmpty ? "by the shop's language" : "like the other dates of this file"
            diagnostics.note(
                "\(text.quoted) is read as \(day.iso), \(reason)", at: doubtful.position)
        }
        return parser
    }

    package static func isMonthName(_ word: String) -> Bool { DateParts.month(named: word) != nil }

    package static func hasTwoReadings(_ text: String) -> Bool {
        guard let days = DateParts(text)?.days else { return false }
        return days.monthFirst != nil && days.dayFirst != nil && days.monthFirst != days.dayFirst
    }

    /// Whether the month comes first, for a date that is valid in only one order. Otherwise nil.
    package static func provenOrder(of text: String) -> Bool? {
        guard let days = DateParts(text)?.days, (days.monthFirst == nil) != (days.dayFirst == nil)
        else { return nil }
        return days.dayFirst == nil
    }

    private func converted(_ day: Day, _ universalMinutes: Int) -> LocalTime? {
        guard let timeZone else { return nil }
        let universal = LocalTime(day: day, minutes: universalMinutes).wall
        let offset = timeZone.secondsFromGMT(
            for: Date(timeIntervalSince1970: TimeInterval(universal * 60)))
        return LocalTime(wall: universal + offset / 60)
    }
}

extension DateParser {
    /// Reads dates by the shop's own language and time zone.
    package init(_ edition: Edition) {
        self.init(
            monthFirst: edition.mainLanguage.dates.putsMonthFirst,
            timeZone: edition.settings.profile.timeZone.flatMap(TimeZone.init(identifier:)))
    }
}
