/// A run of consecutive dates that have the same special hours, in words.
struct SpecialDays {
    let days: ClosedRange<Day>
    let dates: String
    /// The hours with their reason, such as "Closed (New Year)".
    let times: String
    let reason: String?
}

extension Shop {
    /// The week's hours in words. Neighbouring days with the same hours are joined: ("Tue–Fri",
    /// "11:30–14:30, 17:00–23:00").
    public var openingHours: [(days: String, times: String)] {
        (profile.hours?.weekRuns ?? []).map { run in
            (language.name(of: run.days), times(run.spans, reason: run.reason))
        }
    }

    /// Whether some dates have hours of their own. A script adds those of the coming month to
    /// `[data-hours]`, since a page may be built long before.
    public var hasSpecialDays: Bool { profile.hours?.exceptions.isEmpty == false }

    var specialDays: [SpecialDays] {
        (profile.hours?.dateRuns ?? []).map { run in
            SpecialDays(
                days: run.days, dates: language.name(of: run.days),
                times: times(run.spans, reason: run.reason), reason: run.reason)
        }
    }

    private func times(_ spans: [Hours.Span], reason: String?) -> String {
        (spans.isEmpty ? say(Phrase("Closed")) : language.times(of: spans))
            + (reason.map { " (\($0))" } ?? "")
    }

    /// When a category with hours of its own is served.
    public func servingHours(of category: Category) -> String? { category.serving?.label }

    /// The serving hours that all of a category's dishes share, so that a page can say them once.
    /// Nil when the dishes' hours differ.
    public func commonHours(of category: Category) -> String? {
        guard let hours = category.items.first.flatMap(servingHours) else { return nil }
        return category.items.allSatisfy { servingHours(of: $0) == hours } ? hours : nil
    }

    /// When an item is served, by its own hours or its category's. Nil when it has neither.
    public func servingHours(of item: Item) -> String? { item.product.serving?.label }
}

extension ServingHours {
    /// The most dates that a label lists. The label is on every card, so it has to stay short.
    private static let mostDatesListed = 6

    /// - Parameter isServed: False for the hours of an offer or a way of ordering.
    package convenience init(_ hours: Hours, language: Language, isServed: Bool = true) {
        func listed(_ texts: [String]) -> String {
            let shown =
                texts.count > Self.mostDatesListed
                ? texts.prefix(Self.mostDatesListed) + ["…"] : texts
            return shown.joined(separator: "; ")
        }
        let week = hours.weekRuns.filter { !$0.spans.isEmpty }.map { days, spans, _ in
            (days.count == 7 ? "" : language.name(of: days) + " ") + language.times(of: spans)
        }
        let dates = hours.dateRuns
        let open = dates.filter { !$0.spans.isEmpty }.map { days, spans, _ in
            language.name(of: days) + (spans == Hours.allDay ? "" : " " + language.times(of: spans))
        }
        let closed = dates.filter(\.spans.isEmpty).map { language.name(of: $0.days) }

        let times = (week + [listed(open)]).filter { !$0.isEmpty }.joined(separator: "; ")
        let when =
            isServed
            ? Phrase("Served {times}", ["times": times]) : Phrase("Only {times}", ["times": times])
        var parts = [times.isEmpty ? Phrase("Not served") : when]
        if !week.isEmpty, !closed.isEmpty {
            let isOtherwiseAlways = open.isEmpty && hours.week.allSatisfy { $0 == Hours.allDay }
            parts =
                (isOtherwiseAlways ? [] : parts) + [
                    Phrase("Not served on {dates}", ["dates": listed(closed)])
                ]
        }
        self.init(hours: hours, label: parts.map(language.say).joined(separator: " · "))
    }
}

extension Hours {
    fileprivate static let allDay = [0..<minutesPerDay]

    fileprivate typealias Run<Key: Comparable> = (
        days: ClosedRange<Key>, spans: [Span], reason: String?
    )

    /// The week, with neighbours that have the same times and reason joined.
    fileprivate var weekRuns: [Run<Int>] {
        Self.runs(week.enumerated().map { ($0, $1) }, reasons: weekdayReasons) { $0 + 1 }
    }

    fileprivate var dateRuns: [Run<Day>] {
        let dates = exceptions.sorted { $0.key < $1.key }.map { ($0, $1) }
        return Self.runs(dates, reasons: dateReasons, next: \.next)
    }

    private static func runs<Key: Comparable>(
        _ days: [(Key, [Span])], reasons: [Key: String], next: (Key) -> Key?
    ) -> [Run<Key>] {
        var runs: [Run<Key>] = []
        for (day, spans) in days {
            if let last = runs.last, last.spans == spans, last.reason == reasons[day],
                next(last.days.upperBound) == day
            {
                runs[runs.count - 1].days = last.days.lowerBound...day
            } else {
                runs.append((day...day, spans, reasons[day]))
            }
        }
        return runs
    }
}

extension Language {
    fileprivate func name(of weekdays: ClosedRange<Int>) -> String {
        dates.weekdays[weekdays.lowerBound]
            + (weekdays.count == 1 ? "" : "–" + dates.weekdays[weekdays.upperBound])
    }

    fileprivate func name(of days: ClosedRange<Day>) -> String {
        dates.format(days.lowerBound)
            + (days.lowerBound == days.upperBound ? "" : " – " + dates.format(days.upperBound))
    }

    fileprivate func times(of spans: [Hours.Span]) -> String {
        let times = spans.map { span in
            span.count == Hours.minutesPerDay
                ? say(Phrase("24 hours"))
                : dates.format(minutes: span.lowerBound) + "–"
                    + dates.format(minutes: span.upperBound)
        }
        return times.joined(separator: ", ")
    }
}
