import CarteSite

/// The dialog that shows the cards of `welcome.md` on a first visit.
struct WelcomeCards: Component {
    let welcome: Welcome

    var body: Node {
        Dialog(.class("welcome"), .data("welcome", welcome.revision), .label(Phrase("Welcome"))) {
            Div {
                Div(
                    .class("track"), .data("cards"), .role("group"), .label(Phrase("Welcome")),
                    Attribute("tabindex", "0")
                ) {
                    for card in welcome.cards { Div(.class("prose")) { card } }
                }
                Div(.class("dots"), .data("dots")) {
                    for _ in welcome.cards { Span() }
                }
                Div(.class("buttons")) {
                    ActionButton(Phrase("Skip"), hook: .data("close"))
                    Button(
                        .class("button"), .type("button"), .data("next"), .slot("next"),
                        .flag("autofocus")
                    ) {
                        Phrase("Next")
                    }
                }
            }
        }
    }
}
