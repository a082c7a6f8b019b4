import CarteSite

/// How an order is paid ahead. The script shows the parts of the way that the customer picked.
struct WayToPay: Component {
    let shop: Shop
    /// Whether to include the owner's pictures of payment codes. The history leaves them out, since
    /// it would repeat them for each order.
    var hasPictures = true

    private var ways: [Ordering.Payment] { shop.ordering.waysToPay }

    var body: Node {
        if !ways.isEmpty {
            Label(.class("paid-before"), .data("paid-before"), .hidden()) {
                Input(.type("checkbox"))
                Span(.slot("paid-before"))
            }
        }
        if let first = ways.first(where: \.hasLink) {
            Link(
                .class("button quiet"), .href(.cart), .data("pay"), Attribute("target", "_blank"),
                Attribute("rel", "noreferrer")
            ) {
                first.name.map { Phrase("Pay with {service}", ["service": $0]) }
                    ?? Phrase("Pay now")
            }
        }
        for way in ways where hasPictures {
            if let code = way.code {
                Div(.data("pay-picture", way.id)) {
                    code.image(alt: shop.say(Phrase("Payment code")), sizes: "14rem")
                    Paragraph { Phrase("Scan the code, and give the amount and reference above.") }
                }
            }
        }
        if shop.ordering.makesPayCodes { PayCode() }
        Paragraph(.slot("pay-later")) { Phrase("Pay when you get your order.") }
    }
}

/// A QR code with an order's amount, which the script draws.
struct PayCode: Component {
    /// Whether the code can be saved and copied. On the board it is only there to be scanned.
    var canBeSaved = true

    var body: Node {
        Div(.class("stack pay-code"), .data("pay-box"), .hidden()) {
            Tag("canvas")(.data("pay-code"), .role("img"), .label(Phrase("Payment code")))
            Paragraph(.slot("pay-hint"))
            if canBeSaved {
                Div(.class("buttons"), .data("pay-taking")) {
                    ActionButton(Phrase("Save the code"), hook: .data("pay-save"))
                    ActionButton(Phrase("Copy the code"), hook: .data("pay-copy", "pay-text"))
                }
                account
            }
            Div(.class(canBeSaved ? "as-text" : "unseen")) {
                Small { Phrase("The code as text") }
                Paragraph(.data("pay-text"), .slot("pay-text"), Attribute("dir", "ltr"))
            }
        }
    }

    /// The account's details to copy, for a banking app that can't open a saved picture.
    private var account: Node {
        Div(.class("panel"), .data("pay-account")) {
            copyable(Phrase("Account holder"), slot: "pay-holder")
            copyable(Phrase("IBAN"), slot: "pay-iban")
            copyable(Phrase("Amount"), slot: "pay-amount")
            copyable(Phrase("Your reference"), slot: "pay-reference")
        }
    }

    private func copyable(_ title: Phrase, slot: String) -> Node {
        Div(.class("copyable")) {
            Small { title }
            Span(.slot(slot))
            ActionButton(Phrase("Copy"), hook: .data("pay-copy", slot), look: "text-button")
        }
    }
}
