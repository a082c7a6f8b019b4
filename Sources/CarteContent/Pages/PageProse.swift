import CCMark
import CarteSite

extension ProseReader {
    /// Renders the text of a whole page. Unlike a description, it may hold tables and galleries.
    func pageProse(_ markdown: Markdown) -> Prose {
        var nodes: [Node] = []
        var texts: [String] = []
        var rest = markdown.blocks[...]
        while let block = rest.first {
            let run = rest.prefix { !$0.lonePictures.isEmpty }
            let pictures = run.flatMap(\.lonePictures)
            if pictures.count > 1 {
                nodes.append(gallery(of: pictures))
                rest = rest.dropFirst(run.count)
                continue
            }
            var table = PipeTable(block)
            if let count = table?.cellCount, count > Limits.pageTableCells {
                reader.diagnostics.caution(
                    "this is shown as plain text, since it has \(count) cells and the limit for a table is "
                        + "\(Limits.pageTableCells). Split it up", at: block.position)
                table = nil
            } else if table == nil, PipeTable.isMeant(by: block) {
                reader.diagnostics.caution(
                    "this is shown as plain text. To make a table, put a row like |---|---| under "
                        + "the first row, with the same number of cells",
                    at: block.position)
            }
            nodes.append(table?.node(prose: self) ?? render([block]))
            texts.append(table?.plainText ?? block.plainText)
            rest = rest.dropFirst()
        }
        return Prose(body: Node(nodes), plainText: texts.joined(separator: " ").trimmed)
    }

    private func gallery(of pictures: [MarkdownNode]) -> Node {
        Div(.class("gallery")) {
            // The pictures are requested wider than their tiles, because the tiles crop them.
            for picture in pictures { image(picture, sizes: "(min-width: 44rem) 44rem, 100vw") }
        }
    }
}

extension Markdown {
    /// The text of the first block, if that is a top-level heading.
    var openingHeading: String? { blocks.first?.headingLevel == 1 ? blocks[0].plainText : nil }
}

extension MarkdownNode {
    /// The pictures of a paragraph that holds nothing else.
    var lonePictures: [MarkdownNode] {
        guard type == CMARK_NODE_PARAGRAPH else { return [] }
        let pictures = children.filter { $0.type == CMARK_NODE_IMAGE }
        let hasWords = children.contains {
            $0.type != CMARK_NODE_IMAGE && !($0.children.isEmpty && $0.plainText.trimmed.isEmpty)
        }
        return hasWords ? [] : pictures
    }
}
