/// The ways in which a shop gets orders to its customers. Each is nil where it isn't offered.
package struct Handover: Sendable {
    package struct Pickup: Sendable {
        package let leadMinutes: Int

        package init(leadMinutes: Int? = nil) { self.leadMinutes = leadMinutes ?? 15 }
    }

    package struct Tables: Sendable {
        private static let longestName = 12

        /// Nil when tables may have any short name.
        package let count: Int?

        package init(count: Int?) { self.count = count }

        func include(_ table: String) -> Bool {
            guard let count else {
                return (1...Self.longestName).contains(table.unicodeScalars.count)
            }
            return Int(table).map { (1...count).contains($0) && String($0) == table } ?? false
        }
    }

    package var pickup: Pickup? = Pickup()
    package var delivery: Delivery?
    package var tables: Tables?
    /// Why no orders are taken for now.
    package var pausedMessage: String?

    package init() {}

    /// The default first.
    package var modes: [OrderMode] {
        OrderMode.allCases.filter { mode in
            switch mode {
            case .pickup: pickup != nil
            case .delivery: delivery != nil
            case .table: tables != nil
            }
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

/// Where a shop delivers, and for how much.
package struct Delivery: Sendable {
    /// What a receipt calls the fee.
    package let name: String
    package var leadMinutes = 45
    package var fee = Money.zero
    /// Those that the fee bears.
    package var taxes: [String] = []
    package var minimum: Money?
    package var freeAbove: Money?
    /// None means anywhere.
    package var postcodes: [String] = []

    package init(name: String) { self.name = name }

    func charge(on subtotal: Money) -> Sale.Charge? {
        let isFree = fee == .zero || freeAbove.map { subtotal >= $0 } == true
        return isFree ? nil : Sale.Charge(name: name, size: .amount(fee), taxes: taxes)
    }

    func reaches(_ postcode: Postcode) -> Bool {
        postcodes.isEmpty || postcodes.contains(where: postcode.matches)
    }
}
