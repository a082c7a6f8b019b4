/// The board on which staff take orders, at `kitchen/`.
public struct Kitchen: Sendable {
    /// An Epson printer that the board reaches by ePOS.
    package struct Printer: Sendable {
        /// The printer's scheme, host and port, for the content security policy.
        let origin: String
        /// Where the board posts its tickets.
        let endpoint: String
        /// The station whose dishes this printer prints. Nil for a printer of whole tickets.
        package let station: String?

        package init(origin: String, endpoint: String, station: String?) {
            self.origin = origin
            self.endpoint = endpoint
            self.station = station
        }
    }

    /// The address of the ntfy server, with no slash at its end.
    package var relay: String?
    /// The relay's scheme, host and port, for the content security policy.
    package var relayOrigin: String?
    /// The public half of the keys that the board made.
    package var key: String?
    /// Whether an order that gets no answer rings the owner's phone.
    public package(set) var hasAlarm = false
    /// Whether the board records how an order was paid. If not, it has no Cash and Card buttons.
    public package(set) var recordsPayments = true

    package var printers: [Printer] = []

    package init() {}

    /// Whether the board has a relay. Without one, staff add orders by opening order links.
    public var hasRelay: Bool { relay != nil }
}

/// What the kitchen can make in a quarter hour, for pickup and delivery together.
package struct Capacity: Sendable {
    package var orders: Int?
    package var dishes: Int?
    /// The ids of the dishes that count towards the limit. Nil means all.
    package var items: [String]?

    package init() {}
}

extension Ordering {
    /// Whether a table's orders add up to one bill. That needs table ordering and a board.
    public var hasTableBills: Bool { kitchen != nil && modes.contains(.table) }

    /// Whether checkout sends orders to the board by itself. That needs a relay and a key.
    public var isRelayed: Bool { kitchen?.key != nil }

    /// The relay's origin, for the content security policy of the customer's pages.
    var relaySources: [String] { isRelayed ? relayOrigins : [] }
    /// The origins that the board may connect to: the relay, Stripe and the printers.
    var boardSources: [String] {
        relayOrigins + (asksStripe ? ["https://api.stripe.com"] : [])
            + (kitchen?.printers.map(\.origin) ?? [])
    }

    private var relayOrigins: [String] { kitchen?.relayOrigin.map { [$0] } ?? [] }
}
