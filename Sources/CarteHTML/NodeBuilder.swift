/// Lets a template list its parts, with `if`, `switch` and `for` between them.
@resultBuilder
public enum NodeBuilder {
    /// Lets a node stand in a body.
    @inlinable public static func buildExpression(_ node: Node) -> Node { node }
    /// Lets a string stand in a body, as text.
    @inlinable public static func buildExpression(_ text: String) -> Node { Node(text) }
    /// Lets a component stand in a body.
    @inlinable public static func buildExpression(_ component: some Component) -> Node {
        component.body
    }

    /// Passes a body of one node through, so that it needs no array.
    @inlinable public static func buildBlock(_ node: Node) -> Node { node }
    /// Puts a body's nodes in a row.
    @inlinable public static func buildBlock(_ nodes: Node...) -> Node {
        nodes.withUnsafeBufferPointer { Node(joining: $0) }
    }
    /// Allows `for` in a body.
    public static func buildArray(_ nodes: [Node]) -> Node { Node(nodes) }
    /// Allows `if` without `else` in a body.
    @inlinable public static func buildOptional(_ node: Node?) -> Node { node ?? .empty }
    /// Allows `if` and `switch` in a body.
    @inlinable public static func buildEither(first node: Node) -> Node { node }
    /// Allows `else`, and the later cases of a `switch`, in a body.
    @inlinable public static func buildEither(second node: Node) -> Node { node }
}
