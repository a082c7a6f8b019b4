/// Lets a template list its parts, with `if`, `switch` and `for` between them.
@resultBuilder
public enum NodeBuilder {
    @inlinable public static func buildExpression(_ node: Node) -> Node { node }
    @inlinable public static func buildExpression(_ text: String) -> Node { Node(text) }
    @inlinable public static func buildExpression(_ component: some Component) -> Node { component.body }

    @inlinable public static func buildBlock(_ node: Node) -> Node { node }
    public static func buildBlock(_ nodes: Node...) -> Node { Node(nodes) }
    public static func buildArray(_ nodes: [Node]) -> Node { Node(nodes) }
    @inlinable public static func buildOptional(_ node: Node?) -> Node { node ?? .empty }
    @inlinable public static func buildEither(first node: Node) -> Node { node }
    @inlinable public static func buildEither(second node: Node) -> Node { node }
}
