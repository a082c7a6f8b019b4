import CarteSite

/// The panels that set up the board's keys: one for a device that has none, and one for a key that
/// is still to be published.
struct KeySetup: Component {
    var body: Node {
        Div(.class("panel stack setup"), .data("when", "keyless"), .hidden()) {
            H2 { Phrase("Set up the board") }
            Paragraph {
                Phrase(
                    "Do this on the kitchen's own device. It keeps the keys that open your orders.")
            }
            ActionButton(Phrase("Make the keys"), hook: .data("kitchen-setup"), look: "button")
        }
        Div(.class("panel stack setup"), .data("when", "unpublished"), .hidden()) {
            Paragraph {
                Phrase("Put this text in site.json as the kitchen's key, and publish the site.")
            }
            Code(.data("kitchen-key"))
            ActionButton(Phrase("Copy"), hook: .data("copy-key"))
            Paragraph {
                Phrase("Then save the secret link under Devices, and open it on every board.")
            }
            ActionButton(Phrase("Discard this key"), hook: .data("discard-key"))
        }
    }
}
