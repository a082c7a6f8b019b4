import CarteSite

/// A name on one side and an amount on the other.
public struct LineItem: Component {
    /// `bold` is for a total.
    public enum Style: Sendable { case plain, bold }

    /// The row.
    public let body: Node

    /// - Parameter hook: The amount's `data-amount`, such as `total`.
    public init(_ name: String, _ amount: String, hook: String? = nil, style: Style = .plain) {
        body = Self.row(Node(name), amount, hook, style)
    }

    /// With a name that is said in the page's language.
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
