import Foundation

/// How a language writes dates and times.
/// The patterns are fetched once; filling them needs no formatter.
package final class DateStyle: Sendable {
    private enum Token {
        case literal(String)
        case field(Character, width: Int)
    }

    private let datePattern: [Token]
    private let timePattern: [Token]
    private let months: [String]
    private let halves: (morning: String, afternoon: String)
    /// The short names of the days of the week, Monday first.
    package let weekdays: [String]
    private let locale: Locale

    init(locale: Locale) {
        var components = Locale.Components(locale: locale)
        components.calendar = .gregorian
        self.locale = Locale(components: components)
        var calendar = Calendar(identifier: .gregorian)
        calendar.locale = self.locale
        datePattern = Self.pattern("yMMMd", self.locale)
        timePattern = Self.pattern("jm", self.locale)
        months = calendar.shortMonthSymbols
        halves = (calendar.amSymbol, calendar.pmSymbol)
        let days = calendar.shortWeekdaySymbols
        weekdays = Array(days.dropFirst() + days.prefix(1))
    }

    package func format(_ time: LocalTime) -> String {
        format(time.day) + (time.minutes.map { " " + format(minutes: $0) } ?? "")
    }

    package func format(_ day: Day) -> String {
        fill(datePattern) { field, width in
            switch field {
            case "y": String(day.year)
            case "M", "L":
                width > 2 && months.count == 12
                    ? months[day.month - 1] : Self.number(day.month, width)
            case "d": Self.number(day.day, width)
            default: ""
            }
        }
    }

    package func format(minutes: Int) -> String {
        let hour = minutes / 60 % 24
        return fill(timePattern) { field, width in
            switch field {
            case "H", "k": Self.number(hour, width)
            case "h": Self.number((hour + 11) % 12 + 1, width)
            case "K": Self.number(hour % 12, width)
            case "m": Self.number(minutes % 60, width)
            default: hour < 12 ? halves.morning : halves.afternoon
            }
        }
    }

    /// Whether the language writes the month before the day, so that 04/09 is in April. Nil for
    /// English without a country, since its countries disagree.
    package var putsMonthFirst: Bool? {
        guard locale.language.languageCode != .english || locale.region != nil else { return nil }
        for case .field(let field, _) in Self.pattern("yMd", locale) where field != "y" {
            return field != "d"
        }
        return nil
    }

    private func fill(_ pattern: [Token], with value: (Character, Int) -> String) -> String {
        pattern.reduce(into: "") { text, token in
            switch token {
            case .literal(let literal): text += literal
            case .field(let field, let width): text += value(field, width)
            }
        }
    }

    private static func number(_ value: Int, _ width: Int) -> String {
        width == 2 ? value.twoDigits : String(value)
    }

    private static func pattern(_ template: String, _ locale: Locale) -> [Token] {
        var tokens: [Token] = []
        var isQuoted = false
        for character in DateFormatter.dateFormat(
            fromTemplate: template, options: 0, locale: locale) ?? ""
        {
            if character == "'" {
                isQuoted.toggle()
            } else if isQuoted || !(character.isASCII && character.isLetter) {
                tokens.append(.literal(String(character)))
            } else if case .field(character, let width) = tokens.last {
                tokens[tokens.count - 1] = .field(character, width: width + 1)
            } else {
                tokens.append(.field(character, width: 1))
            }
        }
        return tokens
    }
}
