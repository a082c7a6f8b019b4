/// How orders reach the shop, and how they are handed over and paid.
public struct Ordering: Sendable {
    public enum Mode: String, CaseIterable, Sendable { case pickup, delivery, table }

    package struct Delivery: Sendable {
        package var leadMinutes = 45
        package var fee = Money.zero
        package var taxes: [String] = []
        package var minimum: Money?
        package var freeAbove: Money?
        package var postcodes: [String] = []

        package init() {}
    }

    /// The ways in which a customer can send an order, by the owner's own accounts.
    public enum Channel: String, CaseIterable, Sendable { case post, whatsapp, line, sms, email }

    public struct Payment: Sendable {
        /// What the customer knows the service as, such as "PayPal".
        public package(set) var name: String?
        /// A picture of the owner's own payment code.
        public package(set) var code: Picture?
        public package(set) var onCollection = true
        /// A pattern with `{amount}`, `{currency}` and `{reference}`.
        package var link: String?
    }

    package static let usualLeadMinutes = 15

    /// Nil when there is no pickup.
    package var pickupLeadMinutes: Int? = Self.usualLeadMinutes
    package var delivery: Delivery?
    package var hasTables = false
    package var tableCount: Int?
    package var tips: [Percent] = []
    /// The number, account or address for each channel in use.
    package var receivers: [Channel: String] = [:]
    public package(set) var payment = Payment()
    /// Why no orders are taken for now.
    public package(set) var pausedMessage: String?

    package init() {}

    public var modes: [Mode] {
        (pickupLeadMinutes == nil ? [] : [.pickup]) + (delivery == nil ? [] : [.delivery]) + (hasTables ? [.table] : [])
    }

    public var channels: [Channel] { Channel.allCases.filter { receivers[$0] != nil } }
}
