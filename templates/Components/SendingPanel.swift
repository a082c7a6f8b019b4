import CarteSite

/// The panel that replaces the cart once an order is made. It shows the order's state, the ways to
/// get it to the shop, and how to pay. A cart page needs one, outside its `data-shopping`.
public struct SendingPanel: Component {
    private let shop: Shop

    /// The panel for this shop's channels and ways to pay.
    public init(shop: Shop) { self.shop = shop }

    /// The panel, which is hidden until an order is made.
    public var body: Node {
        Div(.class("sending"), .data("sending"), Attribute("tabindex", "-1"), .hidden()) {
            Div(
                .class("outcome"), .role("status"),
                .data("order-state", shop.ordering.isRelayed ? "" : nil)
            ) {
                Icon(.check)
                H1(.slot("title")) { Phrase("Order") }
                Paragraph(.slot("text"))
            }
            if shop.ordering.isRelayed { progress }
            Div(.class("stack"), .data("ask")) {
                ActionButton(Phrase("Yes, the shop has it"), hook: .data("went"), look: "button")
            }
            Div(.class("stack"), .data("ways")) { ways }
            Div(.class("panel stub")) {
                Small { Phrase("Your reference") }
                Strong(.slot("reference"))
                Span(.slot("handover"))
                Span(.slot("destination"))
                Strong(.slot("due"))
            }
            if shop.ordering.isRelayed { Div(.class("panel new-bill"), .slot("new-bill")) }
            Div(.class("stack"), .data("payment")) { WayToPay(shop: shop) }
            whereabouts
            Div(.class("stack"), .data("done")) {
                Link(.class("button quiet"), .href(.order), .data("order-link")) {
                    Phrase("View the order")
                }
                Link(.class("button quiet"), .href(.orders)) { Phrase("My orders") }
            }
            ActionButton(Phrase("Back to the cart"), hook: .data("back"), look: "text-button")
        }
    }

    @NodeBuilder private var whereabouts: Node {
        let profile = shop.profile
        if let address = profile.address, let map = profile.mapLink {
            Div(.class("panel"), .data("shop-address")) {
                Strong { shop.name }
                Paragraph(.class("address")) { address }
                OutsideLink(url: map, title: shop.say(Phrase("Show on a map")), look: "onward")
            }
        }
        if let phone = profile.phone, let link = profile.phoneLink {
            Link(.class("button"), .href(outside: link), .data("call")) {
                // The isolating marks keep the groups of digits in their order among Arabic words.
                let number = shop.language.isRightToLeft ? "\u{2066}\(phone)\u{2069}" : phone
                Phrase("Call {number}", ["number": number])
            }
        }
    }

    /// The steps of an order. The style sheet marks those that the order has reached.
    private var progress: Node {
        NumberedList(.class("progress"), .aria("hidden", "true")) {
            ListItem { Phrase("Sent") }
            ListItem { Phrase("Received") }
            ListItem { Phrase("Accepted") }
            ListItem { Phrase("Ready") }
        }
    }

    /// The channels that get a button. With a relay, `.post` comes first, since its "Try again"
    /// button also resends by the relay.
    private var channels: [Ordering.Channel] {
        let own = shop.ordering.channels
        return shop.ordering.isRelayed ? [.post] + own.filter { $0 != .post } : own
    }

    @NodeBuilder private var ways: Node {
        Paragraph(.class("notice"), .data("paste-hint"), .hidden()) {
            Phrase("This order is too long for a link, so it is copied. Paste it into the message.")
        }
        for channel in channels {
            if shop.mustNameObligationToPay {
                Small(.id("way." + channel.rawValue)) { Self.title(of: channel) }
            }
            if channel == .post {
                Button(.class("button"), .type("button"), .data("retry"), caption(of: channel)) {
                    label(of: channel)
                }
            } else {
                let leavesPage = channel == .whatsapp || channel == .line
                Link(
                    .class("button"), .href(.cart), .data("channel", channel.rawValue),
                    caption(of: channel),
                    Attribute("target", leavesPage ? "_blank" : nil), Attribute("rel", "noreferrer")
                ) { label(of: channel) }
            }
        }
        Div(.class("buttons")) {
            Link(.class("button"), .href(.order), .data("order-link")) {
                OrderLinkLabel(shop: shop)
            }
            ActionButton(Phrase("Copy the order"), hook: .data("copy"), look: "button")
        }
        Details(.class("field")) {
            Summary { Phrase("Read the message") }
            TextArea(
                .data("message"), .flag("readonly"), Attribute("rows", "10"),
                .label(Phrase("Read the message")))
        }
    }

    /// The text on a channel's button. Each of these buttons places the order, so where the law
    /// prescribes words for that, the button has those words alone.
    private func label(of channel: Ordering.Channel) -> Phrase {
        shop.mustNameObligationToPay
            ? Phrase("Order with obligation to pay") : Self.title(of: channel)
    }

    private func caption(of channel: Ordering.Channel) -> Attribute {
        .aria("describedby", shop.mustNameObligationToPay ? "way." + channel.rawValue : nil)
    }

    static func title(of channel: Ordering.Channel) -> Phrase {
        switch channel {
        case .post: Phrase("Try again")
        case .whatsapp: Phrase("Send with {app}", ["app": "WhatsApp"])
        case .line: Phrase("Send with {app}", ["app": "LINE"])
        case .sms: Phrase("Send as a text message")
        case .email: Phrase("Send by email")
        }
    }
}

/// The text of the link to an order. The script shows the words that fit its way of ordering.
struct OrderLinkLabel: Component {
    let shop: Shop

    var body: Node {
        if shop.hasCounter {
            Span(.data("modes", "pickup table")) { Phrase("Show at the counter") }
        }
        Span(.data("modes", "delivery")) { Phrase("View the order") }
    }
}
