/// A piece of a page. Text in it stays text: only the renderer writes markup.
public struct Node: Sendable {
    enum Kind {
        case empty
        case text(String)
        case group([Node])
        indirect case phrase(Phrase)
        indirect case element(Tag, [Attribute], Node)
        /// Bytes that the renderer made earlier, or that the library itself vouches for.
        case rendered([UInt8])
    }

    let kind: Kind

    init(_ kind: Kind) { self.kind = kind }

    public init(_ text: String) { kind = .text(text) }
    public init(@NodeBuilder _ content: () -> Node) { self = content() }
    package init(_ nodes: [Node]) { kind = .group(nodes) }

    /// For the contents of `<script>` and `<style>`, where entities mean nothing. The caller has escaped them.
    package init(escaped bytes: [UInt8]) { kind = .rendered(bytes) }

    public static var empty: Node { Node(.empty) }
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
    @NodeBuilder var body: Node { get }
}
