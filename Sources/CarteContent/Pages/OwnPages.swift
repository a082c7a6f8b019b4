import CarteSite

/// Reads the owner's own pages: `pages/`, `welcome.md` and `home.md`.
extension ContentReader {
    /// Pages with an `order` come first, and the rest stay in the order of their files.
    func pages(_ edition: Edition) -> [TextPage] {
        let reader = pageReader(edition)
        let pages = folder.files(in: "pages", endings: PageReader.endings).compactMap {
            file -> TextPage? in
            guard let (markdown, start) = markdown(file),
                let page = reader.page(markdown, path: file.path, at: start)
            else { return nil }
            addresses.claim(freePath: Route.page(page.slug).address.file, at: start)
            return page
        }
        return pages.sorted { ($0.order ?? .max) < ($1.order ?? .max) }
    }

    func welcome(_ edition: Edition) -> Welcome? {
        guard let source = folder.file(named: "welcome.md").flatMap(folder.source),
            let markdown = diagnostics.attempt(at: source.start, { try Markdown(source) })
        else { return nil }
        return pageReader(edition).welcome(markdown, at: source.start)
    }

    func frontPage(
        _ edition: Edition, menu: [Category], isMenuIncomplete: Bool, offers: [Promotion]
    ) -> FrontPage? {
        guard let (markdown, start) = folder.file(named: "home.md").flatMap(markdown) else {
            return nil
        }
        let finder = DishFinder(
            menu, reader: edition.reader, addresses: addresses, isIncomplete: isMenuIncomplete)
        return FrontPageReader(edition: edition, menu: menu, finder: finder, offers: offers)
            .frontPage(markdown, at: start)
    }

    private func pageReader(_ edition: Edition) -> PageReader {
        PageReader(prose: edition.prose, hasFrontPage: edition.settings.hasFrontPage)
    }

    private func markdown(_ file: ContentFolder.File) -> (file: MarkdownFile, start: Position)? {
        guard let source = folder.source(of: file) else { return nil }
        return MarkdownFile(source, diagnostics: diagnostics).map { ($0, source.start) }
    }
}
