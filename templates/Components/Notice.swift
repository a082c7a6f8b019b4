import CarteSite

/// Something that a script has to tell the customer.
struct Notice: Component {
    var body: Node {
        Paragraph(.class("notice")) {
            Span(.slot("text"))
            ActionButton(.close, Phrase("Close"), hook: .data("dismiss"), .hidden())
        }
    }
}

/// The notice that a browser shows when JavaScript is off.
struct NeedsScripts: Component {
    var hasCounter = true
    var body: Node {
        NoScript {
            Paragraph(.class("notice")) {
                hasCounter
                    ? Phrase("Ordering needs JavaScript. Turn it on, or order at the counter.")
                    : Phrase("Ordering needs JavaScript. Turn it on.")
            }
        }
    }
}

/// Says that the kitchen has paused orders or needs longer, once a script has heard of that.
public struct KitchenNotice: Component {
    private let shop: Shop

    /// Makes the notice. It renders as nothing for a shop that has no relay.
    public init(shop: Shop) { self.shop = shop }

    /// The notice, which stays hidden while there is nothing to say.
    public var body: Node {
        if shop.ordering.isRelayed {
            Paragraph(.class("notice"), .slot("kitchen-notice"))
        }
    }
}

/// The owner's line for the top of the menu and of the front page.
struct Announcement: Component {
    let shop: Shop

    var body: Node {
        if let text = shop.profile.announcement {
            Paragraph(.class("notice"), .data("announcement")) { text }
        }
    }
}

/// "Open until…" and the customer's table, or why no orders are taken.
struct Opening: Component {
    let shop: Shop

    var body: Node {
        if let message = shop.ordering.pausedMessage {
            Paragraph(.class("notice")) { message }
        } else if shop.profile.hasHours || shop.ordering.modes.contains(.table) {
            Paragraph(.class("opening scripted"), .data("opening")) {
                Span(.slot("opening"))
                if shop.hasSpecialDays { Span(.class("tag"), .slot("todays-reason")) }
                Span(.class("tag"), .slot("table"))
            }
        }
    }
}

/// How the shop takes orders, in a line.
struct OrderingSummary: Component {
    let shop: Shop

    var body: Node {
        let ways = shop.orderingSummary
        if !ways.isEmpty { Paragraph(.class("summary")) { ways.joined(separator: " · ") } }
    }
}

extension Shop {
    /// Whether customers can come to the shop, which they can't if it only delivers.
    var hasCounter: Bool { ordering.modes != [.delivery] }
}
