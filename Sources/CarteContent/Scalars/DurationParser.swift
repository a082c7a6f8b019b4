import CarteSite

/// Reads lengths of time: `20`, `20 min`, `1.5 hours`, `2 Tage`, `1 day 12 h`, `0:20`.
enum DurationParser {
    /// The notice that a dish or a way of ordering needs, in minutes.
    static func notice(_ text: String) throws(Fault) -> Int {
        guard let minutes = minutes(in: text) else {
            throw Fault(
                "\(text.quoted) is not a length of time. Write it like 20 min, 3 hours or 2 days")
        }
        guard Limits.leadMinutes.contains(minutes) else {
            let days = Limits.leadMinutes.upperBound / Hours.minutesPerDay
            throw Fault("\(text.quoted) is too long. Notice can be at most \(days) days")
        }
        return minutes
    }

    /// Reads a duration as minutes, which is also the unit of a bare number. Returns nil unless all
    /// of the text is understood.
    private static func minutes(in text: String) -> Int? {
        var rest = text.withPlainDigits.trimmed[...]
        if rest.contains(":"), let clock = rest.wholeMatch(of: #/(\d{1,5}):([0-5]\d)(?::00)?/#) {
            return (Int(clock.1) ?? 0) * 60 + (Int(clock.2) ?? 0)
        }
        // Minutes are whole numbers, so the comma in `2,880` groups thousands. Only a number such
        // as `2.000` stays ambiguous, because it could also be two.
        if let plain = thousandths(
            rest.hasSuffix("000") ? String(rest) : String(rest).withoutNumberFormat)
        {
            return plain.isMultiple(of: 1000) ? plain / 1000 : nil
        }
        var sum = 0
        while !rest.isEmpty {
            let number = rest.prefix { $0.isNumber || $0 == "." || $0 == "," }
            let unit = rest.dropFirst(number.count).prefix { !$0.isNumber }
            rest = rest[unit.endIndex...]
            guard let count = thousandths(String(number)),
                let length = units[ColumnNames.form(String(unit))]
            else { return nil }
            sum += count * length
            if sum > Limits.amount * 1000 { break }
        }
        return sum.isMultiple(of: 1000) ? sum / 1000 : nil
    }

    /// Reads a number as thousandths. Returns nil for an ambiguous one such as `1.440`, whose point
    /// may mark decimals or thousands.
    private static func thousandths(_ number: String) -> Int? {
        let plain = number.replacing(",", with: ".")
        guard !plain.dropLast(3).hasSuffix("."), !plain.hasPrefix("-") else { return nil }
        return try? ExactNumber(plain)?.scaled(places: 3, limit: Limits.amount * 1000)
    }

    /// Each word's length in minutes. The words are model-translated.
    private static let units: [String: Int] = {
        let lists = [
            1: "m min mins minute minutes minuten minuto minutos minuti 分 分鐘 分钟 분",
            60:
                "h hr hrs hour hours std stunde stunden heure heures hora horas ora ore uur 時間 小時 小时 시간",
            Hours.minutesPerDay:
                "d day days tag tage j jour jours día días giorno giorni dag dagen 日 天 일",
            7 * Hours.minutesPerDay:
                "w wk wks week weeks woche wochen semaine semaines semana semanas settimana settimane weken 週 週間 周 星期 주",
        ]
        return WordTable.make(lists.map { (meaning: $0.key, words: $0.value) })
    }()
}
