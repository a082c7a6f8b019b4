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
        let document = Document(source, isVerbatim: isVerbatim)
        guard let root = document.root else { throw Fault("this text can't be read as Markdown") }
        try Self.checkDepth(root, in: document)
        self.init(
            blocks: MarkdownNode(pointer: root, document: document).children, text: source.text)
    }

    /// Walks without recursion, so that everything later may recurse.
    private static func checkDepth(_ root: OpaquePointer, in document: Document) throws(Fault) {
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
            let document = Document(
                Source(bytes: Array("a\(entity.0)a".utf8), start: Position(file: 0, offset: 0)),
                isVerbatim: false)
            let text = document.root.map { MarkdownNode(pointer: $0, document: document).plainText }
            return String(
                String.UnicodeScalarView((text ?? "").unicodeScalars.dropFirst().dropLast()))
        }
    }
}

/// Owns a tree of libcmark's.
private final class Document {
    let root: OpaquePointer?
    let source: Source
    let isVerbatim: Bool
    lazy var lineStarts = source.lineStarts

    init(_ source: Source, isVerbatim: Bool) {
        self.source = source
        self.isVerbatim = isVerbatim
        root = source.bytes.withUnsafeBytes {
            cmark_parse_document(
                $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count, CMARK_OPT_DEFAULT)
        }
    }

    deinit { root.map(cmark_node_free) }

    func offset(line: Int32, column: Int32) -> Int {
        let line = Int(line)
        guard line >= 1, line <= lineStarts.count else { return line < 1 ? 0 : source.bytes.count }
        return min(lineStarts[line - 1] + max(Int(column) - 1, 0), source.bytes.count)
    }
}

struct MarkdownNode {
    fileprivate let pointer: OpaquePointer
    fileprivate let document: Document

    var type: cmark_node_type { cmark_node_get_type(pointer) }
    var literal: String { string(cmark_node_get_literal) }
    var url: String { string(cmark_node_get_url) }
    var title: String { string(cmark_node_get_title) }
    var fenceInfo: String { string(cmark_node_get_fence_info) }
    /// Zero for what is no heading.
    var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    var isBulletList: Bool { cmark_node_get_list_type(pointer) == CMARK_BULLET_LIST }
    var isTightList: Bool { cmark_node_get_list_tight(pointer) == 1 }
    var listStart: Int { Int(cmark_node_get_list_start(pointer)) }

    var isComment: Bool {
        (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE)
            && literal.trimmed.hasPrefix("<!--") && literal.trimmed.hasSuffix("-->")
    }

    var children: [MarkdownNode] {
        var children: [MarkdownNode] = []
        var next = cmark_node_first_child(pointer)
        while let child = next {
            children.append(MarkdownNode(pointer: child, document: document))
            next = cmark_node_next(child)
        }
        return children
    }

    var position: Position { document.source.start.advanced(by: document.isVerbatim ? start : 0) }

    /// Of a byte of its `source`.
    func position(atOffset offset: Int) -> Position {
        position.advanced(by: document.isVerbatim ? offset : 0)
    }

    /// A block as written, to the end of its last line.
    var source: Source {
        document.source[
            start..<max(
                start, document.offset(line: cmark_node_get_end_line(pointer) + 1, column: 1))]
    }

    /// The words without their marks.
    var plainText: String {
        var text = ByteBuffer()
        appendPlainText(to: &text)
        return text.string
    }

    private func appendPlainText(to text: inout ByteBuffer) {
        guard !isComment else { return }
        if type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK { text.append(ascii: " ") }
        text.append(text: literal)
        let holdsBlocks =
            type == CMARK_NODE_LIST || type == CMARK_NODE_ITEM || type == CMARK_NODE_BLOCK_QUOTE
        var next = cmark_node_first_child(pointer)
        while let child = next {
            MarkdownNode(pointer: child, document: document).appendPlainText(to: &text)
            next = cmark_node_next(child)
            if holdsBlocks, next != nil { text.append(ascii: " ") }
        }
    }

    /// The first picture in this node, which is taken out of the tree.
    func takeFirstImage() -> (url: String, position: Position)? {
        if type == CMARK_NODE_IMAGE {
            defer { cmark_node_free(pointer) }
            return (url, position)
        }
        for child in children {
            if let image = child.takeFirstImage() { return image }
        }
        return nil
    }

    private var start: Int {
        // Some inline nodes have no position of their own.
        var node = pointer
        while cmark_node_get_start_line(node) == 0, let parent = cmark_node_parent(node) {
            node = parent
        }
        return document.offset(
            line: cmark_node_get_start_line(node), column: cmark_node_get_start_column(node))
    }

    private func string(_ getter: (OpaquePointer?) -> UnsafePointer<CChar>?) -> String {
        getter(pointer).map { String(cString: $0) } ?? ""
    }
}
