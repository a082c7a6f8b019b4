/// When something is open, by the shop's own clock.
package struct Hours: Hashable, Sendable {
    /// Minutes after the day's midnight. One that runs into the next day ends beyond `minutesPerDay`.
    package typealias Span = Range<Int>

    package static let minutesPerDay = 24 * 60

    /// Monday first.
    package var week: [[Span]]
    /// Days that don't follow the week.
    package var exceptions: [Day: [Span]] = [:]

    package init(everyDay spans: [Span]) { week = Array(repeating: spans, count: 7) }
}
