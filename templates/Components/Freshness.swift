import CarteSite

/// Warns that the menu may be out of date, and says when it was last checked.
public struct Freshness: Component {
    /// Makes the line, which the script fills.
    public init() {}

    /// When the menu was last checked, and a button to check again.
    public var body: Node {
        Paragraph(.class("freshness scripted"), .data("freshness")) {
            Span(.slot("checked"))
            ActionButton(Phrase("Check now"), hook: .data("refresh"), look: nil)
        }
    }
}
