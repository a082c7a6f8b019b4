import CarteSite

/// The panel in which staff pause orders, lengthen the wait and mark dishes as sold out. The menus
/// follow without a rebuild.
struct StockPanel: Component {
    private static let waits = [15, 30, 45, 60, 90]

    let hasRelay: Bool

    var body: Node {
        Details(.class("tool"), .data("stock-panel")) {
            Summary(.class("button quiet")) {
                hasRelay ? Phrase("Sold out or busy") : Phrase("Sold out")
            }
            Div(.class("panel stack")) {
                if hasRelay {
                    pace
                } else {
                    Small { Phrase("Without a relay, your customers' menus don't hear of this.") }
                }
                Label(.class("field")) {
                    Span { Phrase("Untick what is sold out, or type how many are left.") }
                    Input(
                        .type("search"), .data("stock-search"),
                        Attribute("placeholder", Phrase("Search")))
                }
                Div(.class("stock"), .data("stock-list"))
            }
        }
        Template(.data("template", "stock-group")) { Fieldset { Legend(.slot("name")) } }
        Template(.data("template", "stock")) {
            Div(.class("stock-row")) {
                Label(.class("switch")) {
                    Input(.type("checkbox"))
                    Span {
                        Span(.slot("name"))
                        Small(.slot("dishes"))
                    }
                }
                Input(
                    .type("number"), .data("portions"), Attribute("min", "0"),
                    Attribute("inputmode", "numeric"), Attribute("placeholder", "∞"))
            }
        }
    }

    @NodeBuilder private var pace: Node {
        Label(.class("switch")) {
            Input(.type("checkbox"), .data("pause"))
            Strong { Phrase("Pause orders") }
        }
        Label(.class("field")) {
            Span { Phrase("Longer wait") }
            Select(.data("wait")) {
                Option(.value("0")) { Phrase("As usual") }
                for minutes in Self.waits.map(String.init) {
                    Option(.value(minutes)) { Phrase("+{count} min", ["count": minutes]) }
                }
            }
        }
    }
}
