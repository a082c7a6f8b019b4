import CarteSite

/// A name on one side and an amount on the other.
public struct LineItem: Component {
    /// The weight of the row's text. `bold` is for a total.
    public enum Style: Sendable { case plain, bold }

    /// The row.
    public let body: Node

    /// Makes a row whose name is plain text.
    /// - Parameter hook: The amount's `data-amount`, such as `total`.
    public init(_ name: String, _ amount: String, hook: String? = nil, style: Style = .plain) {
        body = Self.row(Node(name), amount, hook, style)
    }

    /// Makes a row whose name is translated into the page's language.
    public init(_ name: Phrase, _ amount: String, hook: String? = nil, style: Style = .plain) {
        body = Self.row(name.body, amount, hook, style)
    }

    private static func row(_ name: Node, _ amount: String, _ hook: String?, _ style: Style) -> Node
    {
        Div(.class(style == .bold ? "row bold" : "row")) {
            Span(.slot("name")) { name }
            Span(.slot("amount"), .data("amount", hook)) { amount }
        }
    }
}

/// The blank row that a script copies for each discount, charge, tax or other figure.
struct SumTemplate: Component {
    var body: Node { Template(.data("template", "sum")) { LineItem("", "") } }
}
