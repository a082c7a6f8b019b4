import CarteSite

/// Bars for a row of values, drawn by the report's style sheet alone.
struct BarChart: Component {
    struct Bar {
        let name: String
        let value: Int
        /// The value as it is written.
        let figure: String
    }

    /// How many names fit under the columns on a phone.
    private static let mostNames = 6

    let title: String
    let bars: [Bar]
    /// Whether the bars are columns, which suit times. Rows suit long names.
    var isUpright = true

    var body: Node {
        if let highest = bars.max(by: { $0.value < $1.value }), highest.value > 0 {
            Section {
                H2 { title }
                isUpright ? columns(upTo: highest) : rows(upTo: highest)
            }
        }
    }

    @NodeBuilder private func columns(upTo highest: Bar) -> Node {
        let summary = "Highest: \(highest.figure) (\(highest.name))"
        let step = (bars.count + Self.mostNames - 1) / Self.mostNames
        Small { summary }
        Div(.class("columns"), .role("img"), .aria("label", "\(title). \(summary)")) {
            for (index, bar) in bars.enumerated() {
                Div(size(of: bar, upTo: highest), Attribute("title", "\(bar.name): \(bar.figure)"))
                {
                    if index.isMultiple(of: step) { Small { bar.name } }
                }
            }
        }
    }

    private func rows(upTo highest: Bar) -> Node {
        NumberedList(.class("rows")) {
            for bar in bars {
                ListItem(size(of: bar, upTo: highest)) {
                    Span { bar.name }
                    Span { bar.figure }
                }
            }
        }
    }

    private func size(of bar: Bar, upTo highest: Bar) -> Attribute {
        let thousandths = Int(Int128(max(bar.value, 0)) * 1000 / Int128(highest.value))
        return Attribute("style", "--size:\(thousandths.decimalString(places: 1))%")
    }
}
