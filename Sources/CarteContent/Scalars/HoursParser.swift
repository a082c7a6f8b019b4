import CarteSite

/// Reads the two sides of an entry such as `"mon-fri": "11:00-14:30, 17:00-22:00"`.
enum HoursParser {
    enum Days {
        /// Days of the week, where Monday is 0.
        case weekdays([Int])
        case dates([Day])
    }

    /// Splits `closed (New Year)` into `closed` and `New Year`.
    static func splitOffReason(_ text: String) -> (times: String, reason: String?) {
        let text = text.trimmed
        guard let start = text.firstIndex(where: "(（".contains),
            text.last.map(")）".contains) == true
        else { return (text, nil) }
        let reason = text[start...].dropFirst().dropLast().trimmed.oneLine
        return (text[..<start].trimmed, reason.isEmpty ? nil : reason)
    }

    static func spans(_ text: String) throws(Fault) -> [Hours.Span] {
        if closedWords.contains(text.wordForm) { return [] }
        if allDayWords.contains(text.wordForm) { return [0..<Hours.minutesPerDay] }
        let spans = try parts(of: text.withPlainDigits).map(span).sorted {
            $0.lowerBound < $1.lowerBound
        }
        guard !spans.isEmpty else {
            throw Fault("these hours are empty. Write them like 11:00-14:30, or 'closed'")
        }
        guard zip(spans, spans.dropFirst()).allSatisfy({ $0.upperBound <= $1.lowerBound }) else {
            throw Fault("the times in \(text.quoted) overlap. Join them into one")
        }
        return spans
    }

    /// - Parameter language: The shop's language, in which the names of days may be written.
    static func days(_ text: String, language: String = "en") throws(Fault) -> Days {
        let text = text.withPlainDigits
        return text.contains(where: { $0.isASCII && $0.isNumber })
            ? .dates(try dates(text)) : .weekdays(try Weekdays.days(in: text, language: language))
    }

    private static func span(_ text: String) throws(Fault) -> Hours.Span {
        let ends = ends(of: text)
        guard ends.count == 2, let start = ClockTime.minutes(ends[0]),
            let end = ClockTime.minutes(ends[1]),
            start < Hours.minutesPerDay
        else {
            throw Fault(
                "\(text.quoted) is not a span of time. Write it like 11:00-14:30, or 'closed'")
        }
        // `9-5` and `5-10pm` would otherwise run for most of a day and night.
        let hasAMOrPM = ends.map { $0.lowercased().contains("m") }
        let isPadded = ends[1].prefix(while: \.isNumber).count == 2
        let isBare = !hasAMOrPM[1] && end < start && start < 13 * 60 && (!isPadded || end >= 7 * 60)
        guard hasAMOrPM[0] == hasAMOrPM[1], !isBare else {
            throw Fault(
                "\(text.quoted) could be morning or evening. Write it like 09:00-17:00 or 9am-5pm")
        }
        guard start != end || start == 0 else {
            throw Fault("\(text.quoted) ends when it starts. For a whole day, write 00:00-24:00")
        }
        return start..<(end <= start ? end + Hours.minutesPerDay : end)
    }

    private static func dates(_ text: String) throws(Fault) -> [Day] {
        let parser = DateParser(otherFix: "with the year first")
        var days: [Day] = []
        // The comma in `December 25, 2026` doesn't separate two dates, so it is removed first.
        let list = text.replacing(#/, *(?=\d{4}(?: |$))/#, with: " ")
        for part in list.commaSeparated {
            let marked = (rangeWords + [" - ", "–", "—", "~", "〜"]).reduce(part) {
                $0.replacing($1, with: "..")
            }
            let ends = try marked.split(separator: "..").map { end throws(Fault) in
                do throws(Fault) {
                    return try parser.time(end.trimmed).day
                } catch {
                    throw Fault(
                        error.message.replacing(" or 2026-03-14T12:30", with: ", with its year"))
                }
            }
            guard let first = ends.first, let last = ends.last, ends.count <= 2, first <= last
            else {
                throw Fault(
                    "\(part.quoted) is not a range of dates. "
                        + "Write it like 2026-12-24 to 2026-12-26")
            }
            days += sequence(first: first) { $0 < last ? $0.next : nil }.prefix(367)
            guard days.count <= 366 else {
                throw Fault("\(text.quoted) covers more than a year. Split it up")
            }
        }
        return days
    }

    /// The parts of a list such as `12-14 & 18-22` or `Mon, Wed`.
    static func parts(of list: String) -> [String] {
        let joiners = [
            " and ", " und ", " et ", " y ", " e ", " en ", " и ", " ve ", " dan ", " và ", "،",
            "&", "+", "/", "\n", "・",
        ]
        return joiners.reduce(list.replacing(" t/m ", with: "-")) { $0.replacing($1, with: ",") }
            .commaSeparated
    }

    static func ends(of range: String) -> [String] {
        (rangeWords + ["から", "至", "到"]).reduce(range) { $0.replacing($1, with: "-") }
            .split(omittingEmptySubsequences: false, whereSeparator: "-–—~～〜".contains)
            .map(\.trimmed)
    }

    // The words other than English are model-translated.
    private static let rangeWords = [
        " to ", " until ", " bis ", " à ", " au ", " a ", " al ", " até ", " tot ", " по ",
        " sampai ", " đến ", " ถึง ", " إلى ", " עד ",
    ]
    private static let closedWords = ColumnNames.forms(
        ofWords:
            """
            closed none no off geschlossen ruhetag cerrado ferme 休息 公休 休み 休業 定休日 chiuso chiusi fechado
            fechada gesloten dicht zamknięte nieczynne kapalı kapalıyız выходной закрыто tutup libur
            đóng-cửa nghỉ 휴무 정기휴무 ปิด หยุด مغلق مغلقة סגור סגורה
            """)
    private static let allDayWords = Set(
        "24h 24hours allday ganztags todoeldia toutelajournee 終日 全天".words)
}
