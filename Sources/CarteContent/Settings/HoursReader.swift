import CarteSite

extension Reader {
    /// Times by day, or one text for every day. Days that aren't named are closed, unless only dates are.
    func hours(_ value: Value?) -> Hours? {
        guard let value else { return nil }
        if value.members == nil { return spans(value).map(Hours.init(everyDay:)) }
        var hours = Hours(everyDay: [])
        // How many days the entry that set each weekday named: `sun` overrides `daily`, in either order.
        var breadth = [Int](repeating: .max, count: 7)
        let entries = entries(value, "hours by day")
        for entry in entries {
            let days = diagnostics.attempt(at: entry.position) { try HoursParser.days(entry.key) }
            guard let spans = spans(entry.value), let days else { continue }
            var isTwin = false
            switch days {
            case .dates(let dates):
                for date in dates where hours.exceptions.updateValue(spans, forKey: date) != nil { isTwin = true }
            case .weekdays(let weekdays):
                for day in weekdays where weekdays.count <= breadth[day] {
                    isTwin = isTwin || weekdays.count == breadth[day]
                    (hours.week[day], breadth[day]) = (spans, weekdays.count)
                }
            }
            if isTwin {
                diagnostics.error(
                    "a day in \(entry.key.quoted) has hours already. Name each day once", at: entry.position)
            }
        }
        if breadth.allSatisfy({ $0 == .max }) { hours.week = Hours(everyDay: [0..<Hours.minutesPerDay]).week }
        return entries.isEmpty ? nil : hours
    }

    private func spans(_ value: Value) -> [Hours.Span]? {
        if value.isNull || value.asFlag == false || value.elements?.isEmpty == true { return [] }
        let parts = (value.elements ?? [value]).map(\.scalar)
        guard !parts.contains(nil) else { return mismatch(value, "times such as \"11:00-14:30\"") }
        return diagnostics.attempt(at: value.position) {
            try HoursParser.spans(parts.compactMap { $0 }.joined(separator: ","))
        }
    }
}
