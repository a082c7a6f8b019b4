/// A kind of HTML element. Call one to make a node: `Div(.class("card")) { "Text" }`.
public struct Tag: Sendable {
    let name: StaticString
    let isVoid: Bool

    /// For an element that has no constant here.
    /// A void one, such as `img`, has no content and no end tag.
    public init(_ name: StaticString, isVoid: Bool = false) {
        self.name = name
        self.isVoid = isVoid
    }

    /// Makes the element: `Div(.class("card")) { … }`.
    public func callAsFunction(
        _ attributes: Attribute..., @NodeBuilder content: () -> Node = { .empty }
    ) -> Node {
        Node(.element(Node.Element(self, attributes, content())))
    }

    /// The heading of a level from 1 to 6.
    public static func heading(_ level: Int) -> Tag {
        [H1, H2, H3, H4, H5, H6][min(max(level, 1), 6) - 1]
    }
}
