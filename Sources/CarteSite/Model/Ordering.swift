/// How orders reach the shop, and how they are handed over and paid.
public struct Ordering: Sendable {
    /// A way of ordering.
    public typealias Mode = OrderMode

    /// The ways in which a customer can send an order to the owner's own accounts.
    public enum Channel: String, CaseIterable, Sendable { case post, whatsapp, line, sms, email }

    /// Whether the site takes orders. If not, the menu has no cart.
    public package(set) var isOn = true
    package var handover = Handover()
    package var tips: [Percent] = []
    /// The number, account or address for each channel in use.
    package var receivers: [Channel: String] = [:]
    package var posting = Posting()
    /// The staff's board. Nil for a shop that has none.
    public package(set) var kitchen: Kitchen?
    package var capacity: Capacity?
    /// The ways to pay before getting the order, in the owner's order.
    public package(set) var waysToPay: [Payment] = []
    /// The first of `waysToPay`. When there is none, this has neither a link nor a code.
    public package(set) var payment = Payment()

    package init() {}

    /// The owner's reason for pausing orders. Nil while orders are taken.
    public var pausedMessage: String? { handover.pausedMessage }
    /// The ways of ordering on offer, the default first.
    public var modes: [Mode] { handover.modes }
    /// The channels that the owner has set up.
    public var channels: [Channel] { Channel.allCases.filter { receivers[$0] != nil } }
}

extension Shop {
    /// The tips to offer: each one's `value` for its input, and its `label` such as "15%".
    public var tips: [(value: String, label: String)] {
        ordering.tips.map { (String($0.millionths), money.format($0)) }
    }

    /// The tables that a guest picks from. Empty where tables go by numbers.
    public var tableNames: [String] { ordering.handover.tables?.names ?? [] }

    /// The delivery fee, the minimum order and the amount for free delivery, in words. Empty for a
    /// shop that doesn't deliver.
    public var deliveryTerms: String {
        guard let delivery = ordering.handover.delivery else { return "" }
        let zones = delivery.zones.map { "\($0.name): \(words(for: $0))" }
        let own = delivery.hasOwnArea ? words(for: delivery.terms) : nil
        let hasLimits = delivery.areas.contains { $0.minimum != nil || $0.freeAbove != nil }
        let basis =
            delivery.isJudgedAfterOffers && hasLimits ? say(Phrase("counted after offers")) : nil
        let parts = zones + [own, basis, delivery.hours?.label].compactMap { $0 }
        return parts.joined(separator: "; ")
    }

    private func words(for terms: Delivery.Terms) -> String {
        let isCharged = terms.fee != .zero
        let phrases = [
            isCharged
                ? Phrase("Delivery costs {fee}", ["fee": format(terms.fee)])
                : Phrase("Free delivery"),
            terms.freeAbove.flatMap {
                isCharged ? Phrase("free from {amount}", ["amount": format($0)]) : nil
            },
            terms.minimum.map { Phrase("minimum order {amount}", ["amount": format($0)]) },
        ]
        return phrases.compactMap { $0.map(say) }.joined(separator: " · ")
    }
}
