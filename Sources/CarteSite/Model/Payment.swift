extension Ordering {
    /// A way in which the customer may pay. Carte itself takes no money.
    public struct Payment: Sendable {
        /// The untranslated name, by which an order picks this way to pay in any language.
        public package(set) var id = ""
        /// What the customer knows the service as, such as "PayPal".
        public package(set) var name: String?
        /// A picture of the owner's own payment code.
        public package(set) var code: Picture?
        /// Whether the order may be paid for on receiving it.
        public package(set) var onCollection = true
        /// The payment link, with placeholders for `{amount}`, `{cents}`, `{currency}` and
        /// `{reference}`.
        package var link: String?
        package var bankCode: BankCode?
        /// Whether the board asks Stripe if an order is paid.
        package var isConfirmedByStripe = false

        package init() {}

        /// Whether there is a link that opens the service with the amount filled in.
        public var hasLink: Bool { link != nil }
    }

    /// Whether checkout asks how the order will be paid. It asks when there are several ways to pay
    /// ahead, or when a board needs to know whether to collect the money.
    public var asksForPayment: Bool {
        waysToPay.count > 1 || (kitchen != nil && payment.onCollection && !waysToPay.isEmpty)
    }

    /// Whether the page makes a QR code for an order: a bank code, or a link for a phone to scan.
    public var makesPayCodes: Bool { waysToPay.contains { $0.hasLink || $0.bankCode != nil } }

    /// Whether the board needs a place to type Stripe's key into.
    public var asksStripe: Bool { waysToPay.contains(where: \.isConfirmedByStripe) }
}

/// The details from which `Scripts/core/documents/bank-codes.js` makes a QR code for a banking app.
package enum BankCode: Sendable {
    package enum Scheme: String, Sendable { case epc, spayd }

    case transfer(Scheme, iban: String, holder: String, bic: String?)
    /// The text of the shop's own fixed code.
    case emv(String)
}

extension Shop {
    /// The name of the first way to pay ahead, such as "PayPal". Nil when there is none.
    public var payAheadName: String? { ordering.waysToPay.first.map(name(of:)) }

    /// The ways to pay ahead: each one's `value` for its input or button, and its `label`.
    public var payChoices: [(value: String, label: String)] {
        ordering.waysToPay.enumerated().map { index, way in
            (index == 0 ? "ahead" : "ahead:" + way.id, name(of: way))
        }
    }

    /// The name of the way in which the customer means to pay ahead. Nil for an order that is paid
    /// on handover. A link can hold any text, so only the shop's own names are returned.
    package func payAheadName(for request: OrderRequest) -> String? {
        guard request.paysAhead else { return nil }
        guard !request.payWay.isEmpty else { return payAheadName }
        return ordering.waysToPay.first { $0.id == request.payWay }?.name ?? say(Phrase("Online"))
    }

    private func name(of way: Ordering.Payment) -> String { way.name ?? say(Phrase("Online")) }
}
