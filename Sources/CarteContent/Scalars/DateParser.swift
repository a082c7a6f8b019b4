import CarteSite
import Foundation

/// Reads dates in their usual spellings, with an optional time.
package struct DateParser {
    /// Whether 04/09 is in April. Nil when that isn't known.
    package var monthFirst: Bool?
    /// Where a time with an offset is converted to. Without one, the time stays as written.
    var timeZone: TimeZone?
    /// How to settle a doubt, beside writing the year first.
    var otherMend: String

    package init(
        monthFirst: Bool? = nil, timeZone: TimeZone? = nil,
        otherMend: String = "or give site.json a language with its country, such as en-US or en-GB"
    ) {
        self.monthFirst = monthFirst
        self.timeZone = timeZone
        self.otherMend = otherMend
    }

    package func time(_ text: String) throws(Fault) -> LocalTime {
        var fault: Fault {
            Fault("\(text.quoted) is not a date. Write it like 2026-03-14 or 2026-03-14T12:30")
        }
        guard let parts = Parts(text) else { throw fault }
        let days = parts.days
        if days.monthFirst != days.dayFirst, let american = days.monthFirst,
            let other = days.dayFirst,
            monthFirst == nil
        {
            throw Fault(
                "\(text.quoted) could be \(american.iso) or \(other.iso). Write it in that form, \(otherMend)"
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

    /// A parser that gives all dates of one file one reading: that which any of them proves, or
    /// else this one's.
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
            parser.otherMend =
                "since the other dates of this file put the day first and the month first by turns"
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

    package static func hasTwoReadings(_ text: String) -> Bool {
        guard let days = Parts(text)?.days else { return false }
        return days.monthFirst != nil && days.dayFirst != nil && days.monthFirst != days.dayFirst
    }

    /// The order that the text can only have, if it can have just one: true for month first.
    package static func provenOrder(of text: String) -> Bool? {
        guard let days = Parts(text)?.days, (days.monthFirst == nil) != (days.dayFirst == nil)
        else { return nil }
        return days.dayFirst == nil
    }

    private func converted(_ day: Day, _ universalMinutes: Int) -> LocalTime? {
        guard let timeZone else { return nil }
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        guard
            let midnight = calendar.date(
                from: DateComponents(year: day.year, month: day.month, day: day.day))
        else {
            return nil
        }
        return LocalTime(midnight + TimeInterval(universalMinutes * 60), in: timeZone)
    }
}

/// A date taken apart: three numbers, or two and a month's name, and then the time.
private struct Parts {
    private var numbers: [(value: Int, digits: Int)] = []
    private var namedMonth: Int?
    private(set) var clock = ""
    /// Minutes ahead of UTC, when the text says.
    private(set) var offset: Int?

    init?(_ text: String) {
        var rest = Array(text.withPlainDigits.utf8)[...]
        while numbers.count + (namedMonth == nil ? 0 : 1) < 3 {
            rest = rest.drop { " -/.,".utf8.contains($0) }
            let digits = rest.prefix(while: \.isDigit)
            let word = rest.prefix { $0.isLetter || $0 >= 0x80 }
            rest = rest.dropFirst(digits.count + word.count)
            if digits.count == 8, numbers.isEmpty, let compact = Int(String(digits)) {
                numbers = [(compact / 10000, 4), (compact / 100 % 100, 2), (compact % 100, 2)]
            } else if digits.count <= 4, let value = Int(String(digits)) {
                numbers.append((value, digits.count))
            } else if let month = Self.month(named: String(word)) {
                namedMonth = month
            } else if !Self.fillers.contains(String(word).lowercased()) {
                return nil
            }
        }
        clock = String(rest.drop { " ,T".utf8.contains($0) }).trimmed
        for filler in ["日", "일", "at "] where clock.hasPrefix(filler) {
            clock = clock.dropFirst(filler.count).trimmed
        }
        takeOffset()
    }

    /// The day that each order gives. They are equal where the order is beyond doubt.
    var days: (monthFirst: Day?, dayFirst: Day?) {
        func day(_ year: (value: Int, digits: Int), _ month: Int, _ day: Int) -> Day? {
            Day(year: year.value + (year.digits == 2 ? 2000 : 0), month: month, day: day)
        }
        let first = numbers[0]
        let second = numbers[1]
        let certain: Day?
        if let namedMonth {
            certain =
                first.digits == 4
                ? day(first, namedMonth, second.value) : day(second, namedMonth, first.value)
        } else if first.digits == 4 {
            certain = day(first, second.value, numbers[2].value)
        } else {
            return (
                day(numbers[2], first.value, second.value),
                day(numbers[2], second.value, first.value)
            )
        }
        return (certain, certain)
    }

    private mutating func takeOffset() {
        if let zone = ["Z", "UTC", "GMT"].first(where: clock.hasSuffix) {
            clock = String(clock.dropLast(zone.count))
            offset = 0
        } else if let sign = clock.utf8.lastIndex(where: { $0 == "+" || $0 == "-" }) {
            let digits = clock[sign...].dropFirst().filter { $0 != ":" }
            guard digits.count == 2 || digits.count == 4, let number = Int(digits) else { return }
            let minutes = digits.count == 2 ? number * 60 : number / 100 * 60 + number % 100
            offset = clock[sign] == "-" ? -minutes : minutes
            clock = String(clock[..<sign])
        }
    }

    private static func month(named word: String) -> Int? {
        let word = word.wordForm
        guard word.count >= 3 else { return nil }
        let matches = monthNames.indices.filter { monthNames[$0].contains { $0.hasPrefix(word) } }
        return matches.count == 1 ? matches[0] + 1 : nil
    }

    private static let monthNames = [
        "january januar janvier enero", "february februar fevrier febrero",
        "march marz mrz mars marzo",
        "april avril abril", "may mai mayo", "june juni juin junio", "july juli juillet julio",
        "august aout agosto",
        "september septembre septiembre", "october oktober octobre octubre",
        "november novembre noviembre",
        "december dezember decembre diciembre",
    ].map(\.words)

    private static let fillers = Set(
        """
        st nd rd th of de 年 月 년 월 mon tue tues wed thu thur thurs fri sat sun
        monday tuesday wednesday thursday friday saturday sunday
        """.words)
}

extension LocalTime {
    /// A date cell that lost its format: days since 30 December 1899, with the time as a fraction.
    package init?(spreadsheetSerial text: String) {
        guard text.prefix(while: \.isNumber).count == 5, let serial = Double(text),
            (30_000..<80_000).contains(serial)
        else { return nil }
        let moment = Date(timeIntervalSince1970: ((serial - 25_569) * 86_400).rounded())
        guard let time = LocalTime(moment, in: .gmt) else { return nil }
        self.init(day: time.day, minutes: text.contains(".") ? time.minutes : nil)
    }

    fileprivate init?(_ moment: Date, in zone: TimeZone) {
        let local = Calendar(identifier: .gregorian).dateComponents(in: zone, from: moment)
        guard let day = Day(year: local.year ?? 0, month: local.month ?? 0, day: local.day ?? 0)
        else { return nil }
        self.init(day: day, minutes: (local.hour ?? 0) * 60 + (local.minute ?? 0))
    }
}
