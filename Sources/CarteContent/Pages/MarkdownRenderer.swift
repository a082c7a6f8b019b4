import CCMark
import CarteSite

/// Decides what becomes of the parts of Markdown that reach outside the text.
protocol MarkdownResolver {
    func link(_ node: MarkdownNode, around content: Node) -> Node
    func image(_ node: MarkdownNode) -> Node
    func html(_ node: MarkdownNode) -> Node
}

extension MarkdownResolver {
    /// Turns libcmark's tree into page nodes.
    func render(_ nodes: [MarkdownNode], isTight: Bool = false) -> Node {
        nodes.count == 1
            ? render(nodes[0], isTight: isTight) : Node(nodes.map { render($0, isTight: isTight) })
    }

    private func render(_ node: MarkdownNode, isTight: Bool) -> Node {
        var content: Node { render(node.children) }
        switch node.type {
        case CMARK_NODE_TEXT: return Node(node.literal)
        case CMARK_NODE_SOFTBREAK: return Node("\n")
        case CMARK_NODE_LINEBREAK: return LineBreak()
        case CMARK_NODE_CODE: return Code { node.literal }
        case CMARK_NODE_EMPH: return Emphasis { content }
        case CMARK_NODE_STRONG: return Strong { content }
        case CMARK_NODE_LINK: return link(node, around: content)
        case CMARK_NODE_IMAGE: return image(node)
        case CMARK_NODE_HTML_INLINE: return node.isComment ? .empty : html(node)
        case CMARK_NODE_HTML_BLOCK: return node.isComment ? .empty : Paragraph { html(node) }
        case CMARK_NODE_PARAGRAPH: return isTight ? content : Paragraph { content }
        case CMARK_NODE_HEADING: return Tag.heading(node.headingLevel)() { content }
        case CMARK_NODE_BLOCK_QUOTE: return Quote { content }
        case CMARK_NODE_THEMATIC_BREAK: return Rule()
        case CMARK_NODE_CODE_BLOCK:
            return Preformatted {
                Code(.class(node.fenceInfo.words.first.map { "language-" + $0 })) { node.literal }
            }
        case CMARK_NODE_LIST:
            let items = Node(
                node.children.map { item in
                    ListItem { render(item.children, isTight: node.isTightList) }
                })
            guard !node.isBulletList else { return List { items } }
            return NumberedList(
                Attribute("start", node.listStart == 1 ? nil : String(node.listStart))
            ) { items }
        default: return content
        }
    }
}
