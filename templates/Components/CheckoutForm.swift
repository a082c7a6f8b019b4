import CarteSite

/// The checkout: how and when the order is wanted and by whom, with the sums and the button that
/// orders. A cart page needs one.
///
/// Each part's `data-modes` says when the script shows it.
public struct CheckoutForm: Component {
    private let shop: Shop
    private var modes: [Ordering.Mode] { shop.ordering.modes }

    /// The form for this shop's ways of ordering.
    public init(shop: Shop) { self.shop = shop }

    /// The form, with only the fields that this shop's ways of ordering need.
    public var body: Node {
        Form(.class("panel checkout"), .data("checkout"), .flag("novalidate")) {
            Div {
                Segments(
                    title: Phrase("How would you like it?"), name: "mode",
                    options: modes.map { ($0.rawValue, shop.name(of: $0)) })
                if modes.contains(.delivery) {
                    Small(.data("modes", "delivery")) { shop.deliveryTerms }
                }
                Paragraph(.class("problem"), .data("problem", "mode"), .role("status"))
                if shop.menuFollowsMode {
                    Paragraph(.class("mode-change"), .slot("mode-change"), .role("status"))
                }
            }
            Div(.class("fields"), .data("modes", "pickup delivery")) {
                if shop.takesPreorders {
                    CheckoutField(Phrase("Day"), name: "day") {
                        Select(.name("day"), .id("field.day"))
                    }
                }
                CheckoutField(Phrase("When"), name: "time") {
                    Select(.name("time"), .id("field.time"), .aria("describedby", "problem.time"))
                }
                if shop.profile.hasHours, shop.ordering.pausedMessage == nil { Opening(shop: shop) }
                if shop.profile.hasHours, shop.ordering.isRelayed {
                    Paragraph(.class("notice"), .slot("closed-shop"))
                }
                for field in shop.customerFields where !field.isOfAddress { CheckoutField(field) }
            }
            if modes.contains(.delivery) {
                Div(.class("fields postal"), .data("modes", "delivery")) {
                    for field in shop.customerFields where field.isOfAddress {
                        CheckoutField(field)
                    }
                }
            }
            if modes.contains(.table) {
                Div(.data("modes", "table")) { tableField }
            }
            CheckoutField(shop.noteField)
            if !shop.tips.isEmpty {
                Segments(
                    title: Phrase("Tip"), name: "tip",
                    options: [("0", shop.say(Phrase("No tip")))] + shop.tips)
            }
            if shop.ordering.asksForPayment { paymentChoice }
            if shop.takesCodes { codeField }
            if shop.hasOffers {
                Paragraph(
                    .class("offer-notes"), .id("notes.offers"), .slot("offers"), .role("status"))
            }
            Sums(receipt: .blank)
            payBar
        }
        SumTemplate()
    }

    private var tableField: CheckoutField {
        shop.tableNames.isEmpty
            ? CheckoutField(Phrase("Table number"), name: "table", autofill: "off")
            : CheckoutField(
                Phrase("Your table"), name: "table", options: shop.tableNames.map { ($0, $0) })
    }

    private var paymentChoice: Segments {
        let later = [(value: "later", label: shop.say(Phrase("When I get it")))]
        return Segments(
            title: Phrase("Payment"), name: "pay",
            options: (shop.ordering.payment.onCollection ? later : []) + shop.payChoices)
    }

    /// The amount to pay and the order button. They stay in view, however long the cart and the
    /// form are.
    private var payBar: Node {
        Div(.class("pay-bar")) {
            Paragraph(
                .class("problem"), .data("problem", "order"), .role("status"),
                Attribute("tabindex", "-1"))
            Div {
                Small { Phrase("To pay") }
                Strong(.slot("to-pay"))
            }
            Button(
                .class("button"), .type("submit"),
                .flag("disabled", shop.ordering.pausedMessage != nil)
            ) {
                action
            }
            if shop.mustNameObligationToPay, let chat {
                Small(.class("way")) { SendingPanel.title(of: chat) }
            }
        }
    }

    /// Whether the button sends the order itself, so that the customer needs no other app.
    private var goesAtOnce: Bool {
        shop.ordering.isRelayed || shop.ordering.channels.contains(.post)
    }

    /// The chat app that orders are sent with, when that is the shop's only channel.
    private var chat: Ordering.Channel? {
        let channels = shop.ordering.channels
        return !goesAtOnce && (channels == [.whatsapp] || channels == [.line]) ? channels[0] : nil
    }

    private var action: Phrase {
        if shop.mustNameObligationToPay { return Phrase("Order with obligation to pay") }
        return goesAtOnce
            ? Phrase("Place order") : chat.map(SendingPanel.title) ?? Phrase("Continue")
    }

    private var codeField: Node {
        Label(.class("field")) {
            Span { Phrase("Offer code") }
            Input(
                .type("text"), .name("code"), Attribute("maxlength", "60"),
                Attribute("autocomplete", "off"),
                Attribute("autocapitalize", "characters"), .aria("describedby", "notes.offers"))
        }
    }
}

/// A few radio buttons in a row, with the first chosen.
private struct Segments: Component {
    let title: Phrase
    let name: String
    let options: [(value: String, label: String)]

    var body: Node {
        Fieldset(.class("chips segments")) {
            Legend(.class(options.count > 1 ? nil : "unseen")) { title }
            Chips(name: name, options: options)
        }
    }
}
