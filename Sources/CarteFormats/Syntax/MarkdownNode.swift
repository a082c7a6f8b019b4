import CCMark

/// Owns a tree of libcmark's.
final class MarkdownDocument {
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

package struct MarkdownNode: @unchecked Sendable {
    let pointer: OpaquePointer
    let document: MarkdownDocument

    package var type: cmark_node_type { cmark_node_get_type(pointer) }
    package var literal: String { string(cmark_node_get_literal) }
    package var url: String { string(cmark_node_get_url) }
    package var title: String { string(cmark_node_get_title) }
    package var fenceInfo: String { string(cmark_node_get_fence_info) }
    /// The level of a heading, or zero for any other node.
    package var headingLevel: Int { Int(cmark_node_get_heading_level(pointer)) }
    package var isBulletList: Bool { cmark_node_get_list_type(pointer) == CMARK_BULLET_LIST }
    package var isTightList: Bool { cmark_node_get_list_tight(pointer) == 1 }
    package var listStart: Int { Int(cmark_node_get_list_start(pointer)) }

    package var isComment: Bool {
        (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE)
            && literal.trimmed.hasPrefix("<!--") && literal.trimmed.hasSuffix("-->")
    }

    package var children: [MarkdownNode] {
        var children: [MarkdownNode] = []
        var next = cmark_node_first_child(pointer)
        while let child = next {
            children.append(MarkdownNode(pointer: child, document: document))
            next = cmark_node_next(child)
        }
        return children
    }

    package var position: Position {
        document.source.start.advanced(by: document.isVerbatim ? start : 0)
    }

    /// The position of a byte of the node's `source`.
    package func position(atOffset offset: Int) -> Position {
        position.advanced(by: document.isVerbatim ? offset : 0)
    }

    /// A block as written, to the end of its last line.
    package var source: Source {
        document.source[
            start..<max(
                start, document.offset(line: cmark_node_get_end_line(pointer) + 1, column: 1))]
    }

    /// The node's text without its Markdown syntax.
    package var plainText: String {
        var text = ""
        appendPlainText(to: &text)
        return text
    }

    private func appendPlainText(to text: inout String) {
        guard !isComment else { return }
        if type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK { text += " " }
        text += literal
        let holdsBlocks =
            type == CMARK_NODE_LIST || type == CMARK_NODE_ITEM || type == CMARK_NODE_BLOCK_QUOTE
        var next = cmark_node_first_child(pointer)
        while let child = next {
            MarkdownNode(pointer: child, document: document).appendPlainText(to: &text)
            next = cmark_node_next(child)
            if holdsBlocks, next != nil { text += " " }
        }
    }

    /// The first picture in this node, which is taken out of the tree.
    package func takeFirstImage() -> (url: String, position: Position)? {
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
