import CarteSite

/// An order's payment code on the board, for a customer at the counter to scan.
struct CounterCode: Component {
    let shop: Shop

    var body: Node {
        Dialog(.class("counter-code"), .data("counter-code"), .label(Phrase("Payment code"))) {
            Div(.class("panel stack")) {
                H2(.slot("title")) { Phrase("Payment code") }
                Div(.class("buttons"), .role("group"), .label(Phrase("Payment"))) {
                    for (value, name) in shop.payChoices {
                        Button(.class("button quiet"), .type("button"), .data("code-way", value)) {
                            name
                        }
                    }
                }
                PayCode(canBeSaved: false)
                ActionButton(Phrase("Close"), hook: .data("close"), look: "button")
            }
        }
    }
}
