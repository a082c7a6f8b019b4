import CarteFiles
import CarteSite
import Foundation

/// Reads the owner's Markdown, checking its links and pictures and making them relative.
struct ProseReader: MarkdownResolver {
    let reader: Reader
    let pictures: PictureLibrary
    let addresses: AddressBook
    /// The folder of the page being read, within `pages/`.
    var folder: [String] = []
    private var diagnostics: Diagnostics { reader.diagnostics }

    func prose(_ value: Value?) -> Prose? {
        guard let value else { return nil }
        if case .prose(let markdown) = value.kind {
            return prose(translated(markdown, at: value.position))
        }
        return reader.words(value).flatMap { parse($0, at: value.position) }.map(prose)
    }

    func prose(_ markdown: Markdown) -> Prose {
        Prose(
            body: render(markdown.blocks),
            plainText: markdown.blocks.map(\.plainText).joined(separator: " ").trimmed)
    }

    func translated(_ markdown: Markdown, at position: Position) -> Markdown {
        let source = markdown.text.trimmed
        let text = source.isEmpty ? source : reader.translation.of(source)
        return text == source ? markdown : parse(text, at: position) ?? markdown
    }

    func parse(_ text: String, at position: Position) -> Markdown? {
        diagnostics.attempt(at: position) { try Markdown(text, at: position) }
    }

    func html(_ node: MarkdownNode) -> Node {
        if !node.literal.hasPrefix("</") {
            diagnostics.warn(
                "HTML is shown as plain text. Use Markdown instead, or put \\ before the <",
                at: node.position)
        }
        return Node(node.literal)
    }

    func image(_ node: MarkdownNode) -> Node {
        image(node, sizes: "(min-width: 44rem) 42rem, 100vw")
    }

    func image(_ node: MarkdownNode, sizes: String) -> Node {
        let title = node.title.isEmpty ? nil : node.title
        return pictures.picture(named: node.url, at: node.position)?
            .image(alt: node.plainText, sizes: sizes, title: title)
            ?? Node(node.plainText)
    }

    func link(_ node: MarkdownNode, around content: Node) -> Node {
        let url = node.url
        let target: Attribute
        if url.hasPrefix("#") {
            target = .href(fragment: url.dropFirst().asLink)
        } else if url.hasPrefix("//") || url.prefix(while: { !"/?#".contains($0) }).contains(":") {
            guard url.isSafeOutsideLink else {
                diagnostics.warn(
                    "this link could run a script, and is shown as plain text. Use https://",
                    at: node.position)
                return content
            }
            target = .href(outside: url.asLink)
        } else {
            guard let address = address(url, at: node.position) else { return content }
            target = .href(address)
        }
        return Link(target, Attribute("title", node.title.isEmpty ? nil : node.title)) { content }
    }

    /// Resolves a link within the site. It may name a page by its address or by its file, from the
    /// top of the site or relative to the current page.
    private func address(_ url: String, at position: Position) -> Address? {
        let written = url.prefix { $0 != "?" && $0 != "#" }
        let suffix = url.dropFirst(written.count).asLink
        var parts = (written.removingPercentEncoding ?? String(written)).composed.pathComponents
            .drop {
                $0 == ".." || $0 == "."
            }
        if let file = pictures.staticFile(named: parts.joined(separator: "/")) {
            return file.adding(suffix: suffix)
        }
        if parts.first == "images" {
            return pictures.picture(named: String(written), at: position)?.address
        }

        if parts.last == "index.html" { parts.removeLast() }
        if let name = parts.last, PageReader.endings.contains(name.fileExtension) {
            let ups = written.split(separator: "/").count { $0 == ".." }
            let start = written.hasPrefix("/") || parts.first == "pages" ? [] : folder.dropLast(ups)
            parts =
                PageReader.slug(of: (start + parts.drop { $0 == "pages" }).joined(separator: "/"))
                .pathComponents[...]
        }
        let path = parts.joined(separator: "/")
        let address =
            path.fileExtension.isEmpty
            ? Route(folder: path.isEmpty ? "" : path + "/").address
            : Address(file: path, base: path == "menu.json" ? .language : .site)
        addresses.expect(address, writtenAs: url, at: position)
        return address.adding(suffix: suffix)
    }
}

extension StringProtocol {
    /// The text with the characters that a URL can't hold percent-encoded.
    var asLink: String { String(self).percentEncoded(keeping: "-_.~!*'();:@&=+$,/?#%") }
}
