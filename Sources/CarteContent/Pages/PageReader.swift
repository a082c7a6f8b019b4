import CCMark
import CarteFiles
import CarteSite

/// Reads `pages/` and `welcome.md`.
struct PageReader {
    static let endings = ["md", "markdown"]

    static let orders = -9999...9999

    let prose: ProseReader
    let hasFrontPage: Bool
    private var reader: Reader { prose.reader }

    /// The address of a file in `pages/`: its name, or an id made from a name that can't be one.
    static func slug(of path: String) -> String {
        (path.pathComponents.dropLast() + [path.fileStem])
            .map { (try? Identifier.validate($0)) == nil ? Identifier.make($0) : $0 }
            .joined(separator: "/")
    }

    /// Reads one file of `pages/`. Returns nil for a page that is hidden or a draft.
    func page(_ file: MarkdownFile, path: String, at position: Position) -> TextPage? {
        var prose = prose
        prose.folder = path.pathComponents.dropFirst().dropLast()
        let fields = reader.fields(file.frontMatter, PageKey.self)
        let slug = Self.slug(of: path.pathComponents.dropFirst().joined(separator: "/"))
        let isDraft = reader.diagnostics.leniently { reader.flag(fields?[.draft]) } == true
        guard !isDraft, fields.map(reader.isHidden) != true else {
            prose.addresses.hide(Route.page(slug).address.file)
            return nil
        }
        var body = prose.translated(file.body, at: position)
        // The template sets the title, so an opening heading isn't shown twice.
        let heading = body.openingHeading
        let title =
            reader.words(fields?[.title]) ?? heading
            ?? reader.translation.of(path.titleFromFileName)
        if title == heading { body.blocks.removeFirst() }
        var page = TextPage(slug: slug, title: title, content: prose.pageProse(body))
        page.description = reader.words(fields?[.description])
        reader.diagnostics.leniently {
            page.order = reader.integer(fields?[.order], in: Self.orders)
            let isProminent = page.order != nil || (hasFrontPage && !slug.contains("/"))
            page.place = place(fields?[.nav]) ?? (isProminent ? .header : .footer)
        }
        return page
    }

    private func place(_ value: Value?) -> TextPage.Place? {
        value?.asFlag.map { $0 ? .header : .footer } ?? reader.keyword(value)
    }

    /// Splits `welcome.md` into cards. A card starts after each `---`, and at each heading or the
    /// picture just above it.
    func welcome(_ body: Markdown, at position: Position) -> Welcome? {
        var cards: [[MarkdownNode]] = [[]]
        for block in prose.translated(body, at: position).blocks where !block.isComment {
            if block.type == CMARK_NODE_THEMATIC_BREAK {
                cards.append([])
                continue
            }
            if block.headingLevel > 0 {
                let picture = cards.last?.last?.children.map(\.type) == [CMARK_NODE_IMAGE]
                cards.append(picture ? [cards[cards.count - 1].removeLast()] : [])
            }
            cards[cards.count - 1].append(block)
        }
        let shown = cards.filter { !$0.isEmpty }.map { prose.prose(Markdown(blocks: $0, text: "")) }
        return shown.isEmpty
            ? nil : Welcome(cards: shown, source: body.text.words.joined(separator: " "))
    }
}
