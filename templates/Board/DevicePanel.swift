import CarteSite

/// The settings of one device: its view, its printing, its bell, the relay's keys and token, and
/// the key for Stripe.
struct DevicePanel: Component {
    let ordering: Ordering

    var body: Node {
        Details(.class("tool"), .data("devices")) {
            Summary(.class("button quiet")) { Phrase("Devices") }
            Div(.class("panel stack")) {
                view
                printing
                ActionButton(Phrase("Test the bell"), hook: .data("test-ring"))
                if ordering.kitchen?.hasAlarm == true { alarm }
                if ordering.kitchen?.hasRelay == true {
                    keys
                    token
                }
                if ordering.asksStripe { stripeKey }
            }
        }
    }

    @NodeBuilder private var view: Node {
        Label(.class("switch")) {
            Input(.type("checkbox"), .name("compact"))
            Span { Phrase("Compact tickets") }
        }
        Label(.class("field"), .data("station-choice"), .hidden()) {
            Span { Phrase("Station") }
            Select(.name("station"))
        }
    }

    @NodeBuilder private var printing: Node {
        Label(.class("switch")) {
            Input(.type("checkbox"), .name("prints"))
            Span { Phrase("This board prints each accepted order") }
        }
        PaperChoice()
        ActionButton(
            Phrase("Connect a USB printer"), hook: .data("usb-printer"), .slot("usb-printer"))
        ActionButton(Phrase("Test the printer"), hook: .data("test-print"))
    }

    private var alarm: Node {
        Div(.class("stack alarm-setup"), .data("alarm-setup"), .hidden()) {
            Strong { Phrase("Alarm on your phone") }
            Small {
                Phrase(
                    "Install the app ntfy, and scan this code. On an iPhone, type this topic into the app."
                )
            }
            Tag("canvas")(
                .data("alarm-code"), .role("img"), .label(Phrase("Alarm on your phone")))
            Paragraph {
                Strong(.slot("alarm-topic"))
                " "
                Small(.slot("alarm-relay"))
            }
            ActionButton(Phrase("Test the alarm"), hook: .data("test-alarm"))
        }
    }

    /// The field for the relay's token. It is in no form, so nothing but the script can send it.
    @NodeBuilder private var token: Node {
        Label(.class("field")) {
            Span { Phrase("ntfy token") }
            Input(
                .type("password"), .name("relay-token"), Attribute("autocomplete", "off"),
                Attribute("placeholder", "tk_…"))
        }
        Small { Phrase("The token of a paid plan lifts the daily limit. It stays on this device.") }
        Paragraph(.slot("token-status"))
    }

    /// The form for Stripe's key. Its field has no name, so that submitting can never send the key.
    private var stripeKey: Node {
        Form(.class("stack"), .data("stripe")) {
            Label(.class("field")) {
                Span { Phrase("Stripe key") }
                Input(
                    .type("password"), .data("stripe-key"), Attribute("autocomplete", "off"),
                    Attribute("placeholder", "rk_live_…"))
            }
            Small {
                Phrase(
                    "A restricted key that may only read Checkout Sessions. It stays on this device."
                )
            }
            Paragraph(.slot("stripe-status"), .role("status"))
            Button(.class("button quiet"), .type("submit")) { Phrase("Save") }
            ActionButton(Phrase("Remove"), hook: .data("forget-stripe-key"))
        }
    }

    @NodeBuilder private var keys: Node {
        Div(.class("stack"), .data("when", "pairable"), .hidden()) {
            Label(.class("field")) {
                Span { Phrase("Secret link") }
                Input(.type("text"), .flag("readonly"), .data("pairing-link"))
            }
            Small {
                Phrase(
                    "It makes another device a board, and is your only backup. Whoever has it can read your orders."
                )
            }
            ActionButton(Phrase("Copy"), hook: .data("copy-link"))
        }
        Div(.class("stack"), .data("when", "replaceable"), .hidden()) {
            ActionButton(Phrase("Replace the keys"), hook: .data("replace-keys"))
            Small { Phrase("Do this when someone leaves, or the secret link is lost.") }
        }
    }
}
