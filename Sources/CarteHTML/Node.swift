/// A piece of a page. Text in it stays text: it is escaped as the node is made.
public struct Node: Sendable {
    let markup: Markup

    init(_ markup: Markup) { self.markup = markup }

    /// Text, which is escaped.
    public init(_ text: String) {
        let size = text.utf8.count * Pen.maxEscapedSize
        markup = size == 0 ? Markup() : Markup(atMost: size) { $0.write(escaping: text) }
    }

    /// Several nodes in a row, with no element around them.
    public init(@NodeBuilder _ content: () -> Node) { self = content() }

    package init(_ nodes: [Node]) { self = nodes.withUnsafeBufferPointer(Node.init(joining:)) }

    @usableFromInline
    init(joining nodes: UnsafeBufferPointer<Node>) {
        let size = nodes.indices.reduce(0) { $0 + nodes[$1].markup.bytes.count }
        // Often all nodes but one are empty. That one is then reused without a copy.
        if let whole = nodes.indices.first(where: { nodes[$0].markup.bytes.count == size }) {
            self = nodes[whole]
            return
        }
        markup = Markup(atMost: size) { pen in
            for index in nodes.indices { pen.write(nodes[index].markup.bytes) }
        }
    }

    /// Takes bytes as they are, for the contents of `<script>` and `<style>`, where entities mean
    /// nothing. The caller must have escaped the bytes, and they must be UTF-8.
    package init(escaped bytes: [UInt8]) {
        markup = Markup(atMost: bytes.count) { pen in
            bytes.withUnsafeBufferPointer { pen.write($0) }
        }
    }

    /// A node that renders as nothing.
    public static var empty: Node { Node(Markup()) }
}

/// A named, reusable piece of a page.
///
/// ```swift
/// struct Greeting: Component {
///     let name: String
///
///     var body: Node {
///         Paragraph(.class("greeting")) { "Hello, \(name)" }
///     }
/// }
/// ```
public protocol Component {
    /// The markup that the component renders as.
    @NodeBuilder var body: Node { get }
}
