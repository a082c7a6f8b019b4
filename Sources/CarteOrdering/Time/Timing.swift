/// When a dish can be had.
package struct Timing: Hashable, Sendable {
    /// The dish's serving hours. Nil when it is served whenever the shop is open.
    package var serving: ServingHours?
    /// The notice that the dish needs, in minutes.
    package var leadMinutes = 0

    package init() {}
}

extension ServingHours: Hashable {
    package static func == (left: ServingHours, right: ServingHours) -> Bool {
        left === right || left.hours == right.hours
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(hours) }
}
