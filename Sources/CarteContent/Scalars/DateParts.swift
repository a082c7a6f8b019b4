import CarteSite
import Foundation

/// A date taken apart: three numbers, or two and a month's name, and then the time.
struct DateParts {
    private var numbers: [(value: Int, digits: Int)] = []
    private var namedMonth: Int?
    private(set) var clock = ""
    /// How many minutes the time is ahead of UTC. Nil if the text gives no offset.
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

    /// The date read with the month first and with the day first. Both are the same if the text has
    /// a month's name or starts with the year.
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

    static func month(named word: String) -> Int? {
        let word = word.wordForm
        guard word.count >= 3 else { return nil }
        let matches = monthNames.indices.filter { monthNames[$0].contains { $0.hasPrefix(word) } }
        return matches.count == 1 ? matches[0] + 1 : nil
    }

    private static let monthNames = [
        "january januar janvier enero",
        "february februar fevrier febrero",
        "march marz mrz mars marzo",
        "april avril abril",
        "may mai mayo",
        "june juni juin junio",
        "july juli juillet julio",
        "august aout agosto",
        "september septembre septiembre",
        "october oktober octobre octubre",
        "november novembre noviembre",
        "december dezember decembre diciembre",
    ].map(\.words)

    private static let fillers = Set(
        """
        st nd rd th of de 年 月 년 월 mon tue tues wed thu thur thurs fri sat sun
        monday tuesday wednesday thursday friday saturday sunday
        """.words)
}
