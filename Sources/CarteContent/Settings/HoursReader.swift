import CarteSite

extension Reader {
    /// Reads when a dish is served. If only dates are named and some are open, the dish is served
    /// on those dates alone.
    func servingHours(_ value: Value?) -> Hours? {
        hours(value) { dates in dates.values.allSatisfy(\.isEmpty) }
    }

    /// Reads when the shop is open. If only dates are named, the shop is open on all other days.
    func openingHours(_ value: Value?) -> Hours? {
        guard var hours = hours(value, isOtherwiseOpen: { _ in true }) else { return nil }
        for (day, reason) in hours.weekdayReasons.sorted(by: { $0.key < $1.key }) {
            hours.weekdayReasons[day] = translation.of(reason)
        }
        for (date, reason) in hours.dateReasons.sorted(by: { $0.key < $1.key }) {
            hours.dateReasons[date] = translation.of(reason)
        }
        return hours
    }

    /// Reads times by day, or one text for every day. Weekdays that aren't named are closed.
    /// - Parameter isOtherwiseOpen: Whether all other days are open, when only dates are named.
    private func hours(_ value: Value?, isOtherwiseOpen: ([Day: [Hours.Span]]) -> Bool) -> Hours? {
        guard let value = value.flatMap(withDaysAsKeys) else { return nil }
        if value.members == nil { return times(value).map { Hours(everyDay: $0.spans) } }
        var hours = Hours(everyDay: [])
        // For each weekday, the number of days in the entry that set it. The narrower entry wins,
        // so `sun` overrides `daily` in either order.
        var breadth = [Int](repeating: .max, count: 7)
        let entries = entries(value, "hours by day")
        for entry in entries {
            let days = diagnostics.attempt(at: entry.position) {
                try HoursParser.days(entry.key, language: language)
            }
            guard let (spans, reason) = times(entry.value), let days else { continue }
            var isDuplicate = false
            switch days {
            case .dates(let dates):
                for date in dates where hours.exceptions.updateValue(spans, forKey: date) != nil {
                    isDuplicate = true
                }
                for date in dates { hours.dateReasons[date] = reason }
            case .weekdays(let weekdays):
                for day in weekdays where weekdays.count <= breadth[day] {
                    isDuplicate = isDuplicate || weekdays.count == breadth[day]
                    (hours.week[day], breadth[day]) = (spans, weekdays.count)
                    hours.weekdayReasons[day] = reason
                }
            }
            if isDuplicate {
                diagnostics.error(
                    "a day in \(entry.key.quoted) has hours already. Name each day once",
                    at: entry.position)
            }
        }
        if breadth.allSatisfy({ $0 == .max }), isOtherwiseOpen(hours.exceptions) {
            hours.week = Hours(everyDay: [0..<Hours.minutesPerDay]).week
        }
        return entries.isEmpty ? nil : hours
    }

    /// Makes `Mon-Fri 12:00-14:00` into the object that it stands for. Other values stay as they
    /// are.
    func withDaysAsKeys(_ value: Value) -> Value? {
        guard case .text(let text) = value.kind, value.asFlag != false else { return value }
        return diagnostics.attempt(at: value.position) {
            guard let entries = try HoursInWords.entries(in: text, language: language) else {
                return value
            }
            let members = entries.map { Value.Member($0, Value(.text($1), at: value.position)) }
            return Value(.object(members), at: value.position)
        }
    }

    private func times(_ value: Value) -> (spans: [Hours.Span], reason: String?)? {
        if value.isNull || value.asFlag == false || value.elements?.isEmpty == true {
            return ([], nil)
        }
        let elements = value.elements ?? [value]
        let parts = elements.map(\.scalar)
        guard !parts.contains(nil) else { return mismatch(value, "times such as \"11:00-14:30\"") }
        elements.forEach(warnOfMorning)
        // In a workbook, each element is a cell of its own, and the message must name the right one.
        let faulty = value.elements?.first {
            (try? HoursParser.spans(HoursParser.splitOffReason($0.scalar ?? "").times)) == nil
        }
        return diagnostics.attempt(at: (faulty ?? value).position) {
            let (times, reason) = HoursParser.splitOffReason(
                parts.compactMap { $0 }.joined(separator: ","))
            return (try HoursParser.spans(times), reason)
        }
    }

    /// Warns of times such as `5-11`, which are read as the morning but more often mean the
    /// evening.
    private func warnOfMorning(in value: Value) {
        let times = HoursParser.splitOffReason(value.scalar ?? "").times
        for part in HoursParser.parts(of: times)
        where part.first != "0" && !part.contains(where: \.isLetter) {
            guard let span = try? HoursParser.spans(part).first, span.lowerBound < 8 * 60,
                span.upperBound < 12 * 60
            else { continue }
            diagnostics.caution(
                "\(part.quoted) is read as the morning. Write the evening like 17:00-23:00, and the morning like 05:00-11:00",
                at: value.position)
        }
    }
}
