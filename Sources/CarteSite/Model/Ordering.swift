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

        public var hasLink: Bool { link != nil }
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
    /// Whether a POST is labelled `application/json`, which a browser sends only to a receiver that allows it.
    package var postsAsJSON = false
    /// The scheme, host and port of the `post` receiver.
    package var postOrigin: String?
    public package(set) var payment = Payment()
    /// Why no orders are taken for now.
    public package(set) var pausedMessage: String?

    package init() {}

    public var modes: [Mode] {
        (pickupLeadMinutes == nil ? [] : [.pickup]) + (delivery == nil ? [] : [.delivery]) + (hasTables ? [.table] : [])
    }

    public var channels: [Channel] { Channel.allCases.filter { receivers[$0] != nil } }
}

extension Shop {
    /// The tips to offer: each one's `value` for its input, and its `label` such as "15%".
    public var tips: [(value: String, label: String)] {
        ordering.tips.map { (String($0.millionths), money.format($0)) }
    }

    /// The fee, the minimum and the free-above amount in words, as far as there are any.
    public var deliveryTerms: String {
        guard let delivery = ordering.delivery else { return "" }
        let isCharged = delivery.fee != .zero
        let terms = [
            isCharged ? Phrase("Delivery costs {fee}", ["fee": format(delivery.fee)]) : Phrase("Free delivery"),
            delivery.freeAbove.flatMap { isCharged ? Phrase("free from {amount}", ["amount": format($0)]) : nil },
            delivery.minimum.map { Phrase("minimum order {amount}", ["amount": format($0)]) },
        ]
        return terms.compactMap { $0.map(say) }.joined(separator: " · ")
    }
}
