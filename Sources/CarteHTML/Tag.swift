/// A kind of HTML element. Call one to make a node: `Div(.class("card")) { "Text" }`.
public struct Tag: Sendable {
    let name: StaticString
    let isVoid: Bool

    /// Makes a tag for an element that `Tags.swift` has no constant for. A void element, such as
    /// `img`, has no content and no end tag.
    public init(_ name: StaticString, isVoid: Bool = false) {
        self.name = name
        self.isVoid = isVoid
    }

    /// Makes the element: `Div(.class("card")) { … }`.
    @inlinable public func callAsFunction(
        _ attributes: Attribute..., @NodeBuilder content: () -> Node = { .empty }
    ) -> Node {
        // This function is inlined, so that the list of attributes stays on the stack.
        let content = content()
        return attributes.withUnsafeBufferPointer { element(with: $0, around: content) }
    }

    @usableFromInline
    func element(with attributes: UnsafeBufferPointer<Attribute>, around content: Node) -> Node {
        var size = 2 * name.utf8CodeUnitCount + "<></>".utf8.count + content.markup.bytes.count
        for index in attributes.indices { size += attributes[index].size }
        let markup = Markup(atMost: size) { pen in
            pen.write(ascii: "<")
            pen.write(literal: name)
            for index in attributes.indices { attributes[index].write(with: &pen) }
            pen.write(ascii: ">")
            guard !isVoid else { return }
            pen.write(content.markup.bytes)
            pen.write(literal: "</")
            pen.write(literal: name)
            pen.write(ascii: ">")
        }
        return Node(markup)
    }

    /// The heading of a level from 1 to 6.
    public static func heading(_ level: Int) -> Tag {
        [H1, H2, H3, H4, H5, H6][min(max(level, 1), 6) - 1]
    }
}
