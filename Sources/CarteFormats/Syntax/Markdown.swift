import CCMark

/// Some blocks of CommonMark, parsed by libcmark.
package struct Markdown: Sendable {
    package var blocks: [MarkdownNode]
    /// The text as written, by which translations are looked up.
    package var text: String

    /// Parses a file, or the body of one.
    package init(_ source: Source) throws(Fault) { try self.init(source, isVerbatim: true) }

    /// Parses a field's text. Escapes hide where its lines are, so all faults point at the field.
    package init(_ text: String, at position: Position) throws(Fault) {
        try self.init(Source(bytes: Array(text.utf8), start: position), isVerbatim: false)
    }

    package init(blocks: [MarkdownNode], text: String) {
        self.blocks = blocks
        self.text = text
    }

    private init(_ source: Source, isVerbatim: Bool) throws(Fault) {
        guard source.bytes.count <= FormatLimits.markdownBytes else {
            throw Fault(
                "this Markdown is longer than the limit of \(FormatLimits.markdownBytes >> 20) MB. Split it up"
            )
        }
        let document = MarkdownDocument(source, isVerbatim: isVerbatim)
        guard let root = document.root else { throw Fault("this text can't be read as Markdown") }
        try Self.checkDepth(root, in: document)
        self.init(
            blocks: MarkdownNode(pointer: root, document: document).children, text: source.text)
    }

    /// Refuses Markdown that is nested too deeply. This walk doesn't recurse, and makes it safe for
    /// later code to do so.
    private static func checkDepth(_ root: OpaquePointer, in document: MarkdownDocument)
        throws(Fault)
    {
        var open = [root]
        var next = cmark_node_first_child(root)
        while let parent = open.last {
            guard let node = next else {
                next = cmark_node_next(parent)
                open.removeLast()
                continue
            }
            guard open.count <= FormatLimits.nesting else {
                let offset =
                    MarkdownNode(pointer: node, document: document).position.offset
                    - document.source.start.offset
                throw Fault(
                    "this Markdown is nested more than \(FormatLimits.nesting) deep. Flatten it",
                    at: Int(offset))
            }
            open.append(node)
            next = cmark_node_first_child(node)
        }
    }
}
