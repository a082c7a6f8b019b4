import CCMark
import CarteSite

/// Some blocks of CommonMark, parsed by libcmark.
package struct Markdown {
    var blocks: [MarkdownNode]
    /// The text as written, by which translations are looked up.
    var text: String

    /// Parses a file, or the body of one.
    init(_ source: Source) throws(Fault) { try self.init(source, isVerbatim: true) }

    /// Parses a field's text. Escapes hide where its lines are, so all faults point at the field.
    init(_ text: String, at position: Position) throws(Fault) {
        try self.init(Source(bytes: Array(text.utf8), start: position), isVerbatim: false)
    }

    init(blocks: [MarkdownNode], text: String) {
        self.blocks = blocks
        self.text = text
    }

    private init(_ source: Source, isVerbatim: Bool) throws(Fault) {
        guard source.bytes.count <= Limits.markdownBytes else {
            throw Fault(
                "this Markdown is longer than the limit of \(Limits.markdownBytes >> 20) MB. Split it up"
            )
        }
        let document = MarkdownDocument(source, isVerbatim: isVerbatim)
        guard let root = document.root else { throw Fault("this text can't be read as Markdown") }
        try Self.checkDepth(root, in: document)
        self.init(
            blocks: MarkdownNode(pointer: root, document: document).children, text: source.text)
    }

    /// Walks without recursion, so that everything later may recurse.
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
            guard open.count <= Limits.nesting else {
                let offset =
                    MarkdownNode(pointer: node, document: document).position.offset
                    - document.source.start.offset
                throw Fault(
                    "this Markdown is nested more than \(Limits.nesting) deep. Flatten it",
                    at: Int(offset))
            }
            open.append(node)
            next = cmark_node_first_child(node)
        }
    }
}

extension String {
    /// With letters in place of `&eacute;` and its like, by libcmark's table of them.
    package var withEntitiesDecoded: String {
        guard utf8.contains(UInt8(ascii: "&")) else { return self }
        return replacing(#/&#?[A-Za-z0-9]{1,32};/#) { entity in
            // Between letters, so that a space isn't trimmed.
            let document = MarkdownDocument(
                Source(bytes: Array("a\(entity.0)a".utf8), start: Position(file: 0, offset: 0)),
                isVerbatim: false)
            let text = document.root.map { MarkdownNode(pointer: $0, document: document).plainText }
            return String(
                String.UnicodeScalarView((text ?? "").unicodeScalars.dropFirst().dropLast()))
        }
    }
}
