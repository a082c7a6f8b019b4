extension Shop {
    /// The week's hours in words, with like days joined: ("Tue–Fri", "11:30–14:30, 17:00–23:00").
    public var openingHours: [(days: String, times: String)] { profile.hours.map(language.describe) ?? [] }

    /// When a category with hours of its own is served.
    public func servingHours(of category: Category) -> String? { category.hours.map(served) }

    /// When an item with hours of its own, or its category's, is served.
    public func servingHours(of item: Item) -> String? { item.hours.map(served) }

    func served(_ hours: Hours) -> String {
        let open = language.describe(hours).filter { $0.times != say(Phrase("Closed")) }
        let isDaily = hours.week.allSatisfy { $0 == hours.week[0] }
        let times = open.map { isDaily ? $0.times : $0.days + " " + $0.times }.joined(separator: "; ")
        return open.isEmpty ? say(Phrase("Served on set dates only")) : say(Phrase("Served {times}", ["times": times]))
    }
}

extension Language {
    fileprivate func describe(_ hours: Hours) -> [(days: String, times: String)] {
        var runs: [ClosedRange<Int>] = []
        for day in hours.week.indices {
            if let run = runs.last, hours.week[run.lowerBound] == hours.week[day] {
                runs[runs.count - 1] = run.lowerBound...day
            } else {
                runs.append(day...day)
            }
        }
        return runs.map { run in
            let days = dates.weekdays[run.lowerBound] + (run.count == 1 ? "" : "–" + dates.weekdays[run.upperBound])
            let spans = hours.week[run.lowerBound].map { span in
                span.count == Hours.minutesPerDay
                    ? say(Phrase("24 hours"))
                    : dates.format(minutes: span.lowerBound) + "–" + dates.format(minutes: span.upperBound)
            }
            return (days, spans.isEmpty ? say(Phrase("Closed")) : spans.joined(separator: ", "))
        }
    }
}
