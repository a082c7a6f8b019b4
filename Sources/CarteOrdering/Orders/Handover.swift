/// The ways in which a shop gets orders to its customers. Each is nil where it isn't offered.
package struct Handover: Sendable {
    package struct Pickup: Sendable {
        package let leadMinutes: Int
        package var hours: ServingHours?
        /// How many open days checkout offers for pickup. Nil means `Handover.daysAhead`.
        package var daysAhead: Int?

        package init(leadMinutes: Int? = nil) { self.leadMinutes = leadMinutes ?? 15 }
    }

    package struct Tables: Sendable {
        private static let longestName = 12

        /// The number of tables. With neither a count nor names, a table may have any short name.
        package let count: Int?
        package let names: [String]

        package init(count: Int?, names: [String] = []) {
            self.count = count
            self.names = names
        }

        func include(_ table: String) -> Bool {
            guard names.isEmpty else { return names.contains(table) }
            guard let count else {
                return (1...Self.longestName).contains(table.unicodeScalars.count)
            }
            return Int(table).map { (1...count).contains($0) && String($0) == table } ?? false
        }
    }

    package var pickup: Pickup? = Pickup()
    package var delivery: Delivery?
    package var tables: Tables?
    /// The owner's reason for pausing orders. Nil while orders are taken.
    package var pausedMessage: String?
    /// How many open days checkout offers, where a way of ordering doesn't say.
    package var daysAhead = 3
    /// The shop's own charges, such as for service or a bag. A charge whose `modes` is nil applies
    /// to every way of ordering.
    package var charges: [(charge: Sale.Charge, modes: Set<OrderMode>?)] = []
    /// What a receipt calls deposits.
    package var depositName = ""

    package init() {}

    /// The ways of ordering that the shop offers. The first is the default.
    package var modes: [OrderMode] {
        OrderMode.allCases.filter { mode in
            switch mode {
            case .pickup: pickup != nil
            case .delivery: delivery != nil
            case .table: tables != nil
            }
        }
    }

    /// The hours of one way of ordering. Nil when it has none besides the shop's.
    package func hours(for mode: OrderMode) -> Hours? {
        switch mode {
        case .pickup: pickup?.hours?.hours
        case .delivery: delivery?.hours?.hours
        case .table: nil
        }
    }

    package func daysAhead(for mode: OrderMode) -> Int {
        switch mode {
        case .pickup: pickup?.daysAhead ?? daysAhead
        case .delivery: delivery?.daysAhead ?? daysAhead
        case .table: daysAhead
        }
    }

    func leadMinutes(for mode: OrderMode) -> Int {
        switch mode {
        case .pickup: pickup?.leadMinutes ?? 0
        case .delivery: delivery?.leadMinutes ?? 0
        case .table: 0
        }
    }
}
