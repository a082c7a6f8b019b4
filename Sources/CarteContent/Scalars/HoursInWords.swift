/// Reads days and times from one text: `Mon-Fri 12:00-14:00; Sat 10:00-16:00`, `Friday`, or a date.
enum HoursInWords {
    typealias Entry = (days: String, times: String)

    private static let allDay = "00:00-24:00"

    /// Splits the text into days with their times. Returns nil for a text that starts with a time,
    /// because that applies to every day.
    static func entries(in text: String, language: String) throws(Fault) -> [Entry]? {
        guard (try? HoursParser.spans(HoursParser.splitOffReason(text).times)) == nil else {
            return nil
        }
        var entries: [Entry] = []
        for line in text.split(whereSeparator: ";；\n".contains) {
            // In `Mon, Wed 12:00-14:00`, Monday waits for its times.
            var waiting: [String] = []
            for part in String(line).commaSeparated {
                if let entry = entry(in: part, language: language) {
                    entries.append(((waiting + [entry.days]).joined(separator: ", "), entry.times))
                    waiting = []
                } else if namesDays(part, language: language) {
                    waiting.append(part)
                } else if waiting.isEmpty, let last = entries.indices.last,
                    (try? HoursParser.spans(part)) != nil
                {
                    entries[last].times += ", " + part
                } else if entries.isEmpty, waiting.isEmpty, startsWithTime(part) {
                    return nil
                } else {
                    throw fault(in: part, language: language)
                }
            }
            entries += waiting.map { ($0, allDay) }
        }
        return entries.isEmpty ? nil : entries
    }

    private static func entry(in part: String, language: String) -> Entry? {
        splits(of: part, language: language).first {
            (try? HoursParser.spans(HoursParser.splitOffReason($0.times).times)) != nil
        }
    }

    /// Every way to split the text into days and times, with the shortest days first.
    private static func splits(of part: String, language: String) -> [Entry] {
        let words = part.words
        return words.indices.dropFirst().prefix(12).compactMap { index in
            var days = words[..<index].joined(separator: " ")
            if days.hasSuffix(":") { days.removeLast() }
            let times = words[index...].joined(separator: " ")
            return namesDays(days, language: language) ? (days, times) : nil
        }
    }

    /// Whether the text names days and nothing else. A date followed by a time is rejected, because
    /// it would otherwise be read as that whole day.
    private static func namesDays(_ text: String, language: String) -> Bool {
        guard (try? HoursParser.days(text, language: language)) != nil else { return false }
        return DateParts(text).map { ClockTime.minutes($0.clock) == nil && $0.offset == nil }
            ?? true
    }

    private static func startsWithTime(_ text: String) -> Bool {
        ClockTime.minutes(HoursParser.ends(of: text.withPlainDigits)[0]) != nil
    }

    private static func fault(in part: String, language: String) -> Fault {
        do {
            if let times = splits(of: part, language: language).last?.times {
                _ = try HoursParser.spans(times)
            } else if DateParser.hasTwoReadings(part) {
                _ = try HoursParser.days(part, language: language)
            }
        } catch {
            return error
        }
        return Fault(
            "\(part.quoted) is not a span of time. Write it like 11:00-14:30, Mon-Fri 12:00-14:00 or Friday"
        )
    }
}
