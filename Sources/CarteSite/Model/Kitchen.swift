/// The board on which staff take orders, at `kitchen/`.
public struct Kitchen: Sendable {
    /// An Epson printer that the board reaches by ePOS.
    package struct Printer: Sendable {
        /// Its scheme, host and port.
        let origin: String
        /// Where the board posts its tickets.
        let endpoint: String
        /// Nil for a printer of whole tickets.
        package let station: String?

        package init(origin: String, endpoint: String, station: String?) {
            self.origin = origin
            self.endpoint = endpoint
            self.station = station
        }
    }

    /// The ntfy server, with no slash at its end.
    package var relay: String?
    /// Its scheme, host and port.
    package var relayOrigin: String?
    /// The public half of the keys that the board made.
    package var key: String?
    /// Whether an order that gets no answer rings the owner's phone.
    public package(set) var hasAlarm = false
    /// False for a board that has no Cash or Card, and notes no way of paying.
    public package(set) var recordsPayments = true

    package var printers: [Printer] = []

    package init() {}

    /// False for a board that is fed by opening order links.
    public var hasRelay: Bool { relay != nil }
}

/// What the kitchen can make in a quarter hour, for pickup and delivery together.
package struct Capacity: Sendable {
    package var orders: Int?
    package var dishes: Int?
    /// The ids of the dishes that count. Nil for all.
    package var items: [String]?

    package init() {}
}

extension Ordering {
    /// Whether a table's orders add up to one bill, which takes tables and a board.
    public var hasTableBills: Bool { kitchen != nil && modes.contains(.table) }

    /// Whether checkout sends orders to the board by itself, which takes a relay and a key.
    public var isRelayed: Bool { kitchen?.key != nil }

    /// Where the customer's pages may connect to for the relay.
    var relaySources: [String] { isRelayed ? relayOrigins : [] }
    var boardSources: [String] {
        relayOrigins + (asksStripe ? ["https://api.stripe.com"] : [])
            + (kitchen?.printers.map(\.origin) ?? [])
    }

    private var relayOrigins: [String] { kitchen?.relayOrigin.map { [$0] } ?? [] }
}
