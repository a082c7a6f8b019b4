import CarteSite

/// An order on the board. The script shows the buttons that its state allows.
struct BoardTicket: Component {
    private static let delays = [10, 20, 30, 60]

    let shop: Shop

    var body: Node {
        Article(.class("slip-card")) {
            Div(.class("slip-head")) {
                Strong(.class("due"), .slot("time"))
                Span(.class("wait"), .slot("wait"))
                Strong(.slot("mode"))
                H3(.slot("reference")) { Phrase("Order") }
                Button(
                    .class("unfold"), .type("button"), .data("unfold"), .label(Phrase("More")),
                    .aria("expanded", "false"))
            }
            List(.class("remarks"), .slot("remarks"))
            List(.class("changes"), .slot("changes"))
            List(.class("dishes"), .slot("ticket-lines"))
            Small(.slot("other-stations"))
            Div(.class("guest")) {
                Span(.slot("contact"))
                Link(.href(.kitchen), .data("call"), .slot("phone"), Attribute("dir", "ltr"))
                Paragraph(.slot("address"))
                if shop.ordering.modes.contains(.delivery) { forTheDriver }
            }
            payment
            Paragraph(.class("problem"), .slot("money-remark"))
            Div(.class("moves")) {
                ActionButton(Phrase("Accept"), hook: .data("action", "accept"), look: "button")
                ActionButton(Phrase("Accept"), hook: .data("action", "honour"), .slot("honour"))
                ActionButton(Phrase("Ready"), hook: .data("action", "ready"), look: "button")
                if shop.ordering.modes.contains(.delivery) {
                    ActionButton(Phrase("On its way"), hook: .data("action", "send-off"))
                }
                ActionButton(Phrase("Done"), hook: .data("action", "done"), look: "button")
                Link(.class("button quiet"), .href(.kitchen), .data("tell")) {
                    Phrase("Message the customer")
                }
            }
            laterTimes
            reasons
            telling
            refund
            Div(.class("lesser")) {
                ActionButton(Phrase("Undo"), hook: .data("action", "undo"), look: nil)
                ActionButton(Phrase("Later"), hook: .data("action", "later"), look: nil)
                ActionButton(Phrase("Edit"), hook: .data("action", "amend"), look: nil)
                ActionButton(Phrase("Refund"), hook: .data("action", "refund"), look: nil)
                ActionButton(Phrase("Print"), hook: .data("action", "print"), look: nil)
                if shop.ordering.makesPayCodes {
                    ActionButton(Phrase("Payment code"), hook: .data("show-pay-code"), look: nil)
                }
                ActionButton(
                    Phrase("Decline"), hook: .data("action", "decline"), .slot("decline"), look: nil
                )
            }
        }
    }

    @NodeBuilder private var forTheDriver: Node {
        let outside = (Attribute("target", "_blank"), Attribute("rel", "noreferrer"))
        Link(.href(.kitchen), .data("map"), outside.0, outside.1) { Phrase("Map") }
        Link(.href(.kitchen), .data("driver"), outside.1) { Phrase("Message the driver") }
    }

    private var refund: Node {
        Form(.class("asking field"), .data("asks", "refund"), Attribute("autocomplete", "off")) {
            Input(
                .type("text"), .name("refund"), .label(Phrase("Amount")),
                Attribute("inputmode", "decimal"))
            Input(
                .type("text"), .name("refund-reason"), .label(Phrase("Reason, for the bill")),
                Attribute("placeholder", Phrase("Reason, for the bill")),
                Attribute("maxlength", "100"))
            Button(.type("submit")) { Phrase("Record the refund") }
        }
    }

    private var payment: Node {
        Div(.class("collect")) {
            Strong(.slot("collect"))
            if shop.ordering.kitchen?.recordsPayments == true { waysToPay }
        }
    }

    private var waysToPay: Node {
        Div(.class("ways"), .role("group"), .label(Phrase("Payment"))) {
            ActionButton(Phrase("Cash"), hook: .data("payment", "cash"), look: nil)
            ActionButton(Phrase("Card"), hook: .data("payment", "card"), look: nil)
            for (value, name) in shop.payChoices {
                Button(.type("button"), .data("payment", value)) { name }
            }
        }
    }

    private var laterTimes: Node {
        Div(.class("asking"), .data("asks", "later")) {
            for minutes in Self.delays {
                Button(.type("button"), .data("delay", String(minutes))) {
                    Phrase("+{count} min", ["count": String(minutes)])
                    Small(.slot("later-time"))
                }
            }
        }
    }

    private var reasons: Node {
        Form(.class("asking field"), .data("asks", "reason")) {
            ActionButton(Phrase("Keep the earlier order"), hook: .data("action", "keep"), look: nil)
            ActionButton(Phrase("Sold out"), hook: .data("reason", "sold-out"), look: nil)
            ActionButton(Phrase("Too busy"), hook: .data("reason", "busy"), look: nil)
            ActionButton(Phrase("Closed"), hook: .data("reason", "closed"), look: nil)
            Input(
                .type("text"), .name("reason"), .label(Phrase("Another reason")),
                Attribute("placeholder", Phrase("Another reason")), Attribute("maxlength", "120"),
                Attribute("enterkeyhint", "send"))
        }
    }

    private var telling: Node {
        Div(.class("asking"), .data("asks", "telling")) {
            Strong { Phrase("Call or message the customer. Their page may be closed.") }
            ActionButton(Phrase("They know"), hook: .data("action", "told"), look: nil)
        }
    }
}
