/// Something that the checkout asks the customer.
/// The form, its checks, the link, the message, the ticket and the history all follow from the one
/// list here.
public struct CustomerField: Sendable {
    /// Order links hold the answers in this order, so a new field goes at the end.
    package static let all = [
        CustomerField(
            "name", label: Phrase("Name"), missing: Phrase("Enter your name."), autofill: "name"),
        CustomerField(
            "phone", label: Phrase("Phone"), missing: Phrase("Enter your phone number."),
            autofill: "tel",
            answer: .phone),
        CustomerField(
            "street", label: Phrase("Street and number"),
            missing: Phrase("Enter the street and number."),
            autofill: "address-line1", isOfAddress: true),
        CustomerField(
            "city", label: Phrase("City"), missing: Phrase("Enter the city."),
            autofill: "address-level2",
            isOfAddress: true),
        CustomerField(
            "postcode", label: Phrase("Postcode"), missing: Phrase("Enter the postcode."),
            autofill: "postal-code",
            answer: .code, isOfAddress: true),
    ]

    /// What the field is called, such as "Phone".
    public let label: Phrase
    /// The input's `autocomplete`.
    public let autofill: String
    /// Whether it is asked only for a delivery. The others are asked for pickup too.
    public let isOfAddress: Bool
    package let rule: FieldRule
    /// What to say when it is unanswered.
    let missing: Phrase

    private init(
        _ id: String, label: Phrase, missing: Phrase, autofill: String,
        answer: FieldRule.Answer = .text,
        isOfAddress: Bool = false
    ) {
        self.label = label
        self.missing = missing
        self.autofill = autofill
        self.isOfAddress = isOfAddress
        rule = FieldRule(
            id: id, modes: isOfAddress ? [.delivery] : [.pickup, .delivery], answer: answer)
    }

    /// The input's `name`.
    public var id: String { rule.id }
    /// The input's `type`.
    public var inputType: String { rule.answer == .phone ? "tel" : "text" }
}

extension Shop {
    /// What its checkout asks, in order. A shop that doesn't deliver asks for no address.
    public var customerFields: [CustomerField] {
        CustomerField.all.filter { !$0.isOfAddress || ordering.modes.contains(.delivery) }
    }
}
