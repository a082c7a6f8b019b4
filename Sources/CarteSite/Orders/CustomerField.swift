/// Something that the checkout asks the customer.
/// The form, its checks, the link, the message, the ticket and the history all follow from the one
/// list here.
public struct CustomerField: Sendable {
    /// Order links hold the answers in this order, so a new field goes at the end.
    package static let all = usual + [zone, note, directions]
    fileprivate static let note = CustomerField(
        note: "note", Phrase("Note for the order"), isOfAddress: false)
    private static let directions = CustomerField(
        note: "directions", Phrase("Directions for the driver"), isOfAddress: true)
    /// The delivery zone. Only a shop whose customers pick one asks for it.
    private static let zone = CustomerField(
        "zone", label: Phrase("Delivery area"), missing: Phrase("Choose your delivery area."),
        autofill: "off", isOfAddress: true)
    static let usual = [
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
    /// Whether the field is asked only for a delivery. The other fields are asked for pickup too.
    public let isOfAddress: Bool
    /// The options that the customer picks from, each with its `value` and `label`. Empty for a
    /// field that is typed.
    public fileprivate(set) var options: [(value: String, label: String)] = []
    package fileprivate(set) var rule: FieldRule
    /// Whether the field is a free note to the shop, rather than a contact detail or an address.
    private(set) var isNote = false
    /// The message for a field that is left unanswered.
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

    private init(note id: String, _ label: Phrase, isOfAddress: Bool) {
        self.init(id, label: label, missing: label, autofill: "off", isOfAddress: isOfAddress)
        rule = FieldRule(
            id: id, modes: isOfAddress ? [.delivery] : [.pickup, .delivery, .table], answer: .text)
        rule.isOptional = true
        isNote = true
    }

    /// The input's `name`.
    public var id: String { rule.id }
    /// Whether the field may be left empty.
    public var isOptional: Bool { rule.isOptional }
    /// The input's `type`.
    public var inputType: String { rule.answer == .phone ? "tel" : "text" }
}

extension Shop {
    /// The fields that the checkout asks for, in order. A shop that doesn't deliver asks for no
    /// address.
    public var customerFields: [CustomerField] {
        orderFields.filter {
            $0.id != noteField.id && (!$0.isOfAddress || ordering.modes.contains(.delivery))
        }
    }

    /// The note for the whole order, which is asked in every way of ordering.
    public var noteField: CustomerField { .note }

    /// The fields whose answers this shop's order links hold, with rules that fit its delivery
    /// terms.
    var orderFields: [CustomerField] {
        guard let delivery = ordering.handover.delivery else {
            return CustomerField.usual + [.note]
        }
        return CustomerField.all.filter { delivery.picksZone || $0.id != "zone" }.map { usual in
            var field = usual
            if field.id == "postcode" { field.rule.isOptional = !delivery.listsPostcodes }
            if field.id == "zone" {
                field.options = delivery.zones.map { ($0.id, $0.name) }
                field.rule.choices = field.options.map(\.value)
            }
            return field
        }
    }
}
