import CarteSite

/// The staff's board. The script puts a `BoardTicket` in a lane for each order.
struct KitchenPage: Component {
    let shop: Shop

    private var hasRelay: Bool { shop.ordering.kitchen?.hasRelay == true }

    var body: Node {
        Div(.class("board"), .data("board")) {
            Div(.class("board-top")) {
                bar
                Div(.class("alarms"), .data("notices"), .role("alert"))
                ActionButton(
                    Phrase("Print again"), hook: .data("print-again"), .hidden(), look: "button")
                Paragraph(.class("standing"), .slot("standing"), .role("status"))
            }
            NeedsScripts()
            if hasRelay { KeySetup() }
            Div(.class("board-tools")) {
                ActionButton(Phrase("New order"), hook: .data("new-order"), look: "button")
                pasteForm
                AllDayPanel()
                if shop.ordering.hasTableBills {
                    TablesPanel(recordsPayments: shop.ordering.kitchen?.recordsPayments == true)
                }
                StockPanel(hasRelay: hasRelay)
                ClosingPanel(shopName: shop.name)
                DevicePanel(ordering: shop.ordering)
            }
            OrderEntry(shop: shop)
            Div(.class("lanes")) {
                lane("new", title: Phrase("New"))
                lane("accepted", title: Phrase("Accepted"))
                lane("ready", title: Phrase("Ready"))
            }
            lane("finished", title: Phrase("Finished"))
        }
        Div(.class("paper-slips"), .data("slips"))
        ItemSheet()
        ChoiceTemplates()
        if shop.ordering.makesPayCodes { CounterCode(shop: shop) }
        Template(.data("template", "notice")) { Notice() }
        Template(.data("template", "ticket")) { BoardTicket(shop: shop) }
        Template(.data("template", "ticket-line")) { TicketLine() }
        Template(.data("template", "remark")) { ListItem() }
    }

    private var bar: Node {
        Div(.class("board-bar")) {
            H1 { shop.name }
            Nav(.label(Phrase("Kitchen"))) {
                count("new", title: Phrase("New"))
                count("accepted", title: Phrase("Accepted"))
                count("ready", title: Phrase("Ready"))
            }
            if hasRelay {
                Div(.class("relay-state")) {
                    Span(.class("connection"), .data("connection", ""), .slot("connection"))
                    Small(.slot("messages-left"))
                }
            }
            Strong(.class("clock"), .slot("clock"))
        }
    }

    private func count(_ lane: String, title: Phrase) -> Node {
        Link(.href(fragment: "lane." + lane), .data("lane-link", lane)) {
            title
            Strong(.slot("count"))
        }
    }

    private var pasteForm: Node {
        Form(.class("paste field"), .data("paste")) {
            Input(
                .type("text"), .name("link"), .label(Phrase("Paste an order link")),
                Attribute("placeholder", Phrase("Paste an order link")),
                Attribute("autocomplete", "off"))
            Button(.class("button quiet"), .type("submit")) { Phrase("Add") }
        }
    }

    private func lane(_ name: String, title: Phrase) -> Node {
        Section(.class("lane"), .id("lane." + name), .data("lane", name)) {
            H2 { title }
            if name == "new" {
                let title = Phrase("Decline all new orders")
                ActionButton(title, hook: .data("decline-all"), .hidden(), look: "text-button")
            }
            Div(.class("tickets"), .data("today"))
            Div(.data("later-days"), .hidden()) {
                H2 { Phrase("Later days") }
                Div(.class("tickets"), .data("later"))
            }
        }
    }
}
