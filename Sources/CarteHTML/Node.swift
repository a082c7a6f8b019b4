/// A piece of a page. Text in it stays text: only the renderer writes markup.
public struct Node: Sendable {
    enum Kind {
        case empty
        case text(String)
        case group([Node])
        indirect case phrase(Phrase)
        case element(Element)
        /// Bytes that the renderer made earlier, or that the library itself vouches for.
        case rendered([UInt8])
    }

    /// A class, so that the renderer can read it where it lies instead of copying it out of a box.
    final class Element: Sendable {
        let tag: Tag
        let attributes: [Attribute]
        let content: Node

        init(_ tag: Tag, _ attributes: [Attribute], _ content: Node) {
            self.tag = tag
            self.attributes = attributes
            self.content = content
        }
    }

    let kind: Kind

    init(_ kind: Kind) { self.kind = kind }

    /// Text, which is escaped when it is rendered.
    public init(_ text: String) { kind = .text(text) }
    /// Several nodes in a row, with no element around them.
    public init(@NodeBuilder _ content: () -> Node) { self = content() }
    package init(_ nodes: [Node]) { kind = .group(nodes) }

    /// For the contents of `<script>` and `<style>`, where entities mean nothing.
    /// The caller has escaped them.
    package init(escaped bytes: [UInt8]) { kind = .rendered(bytes) }

    /// Renders as nothing.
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
    /// What it renders as.
    @NodeBuilder var body: Node { get }
}
