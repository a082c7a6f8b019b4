import CarteSite

/// Reads `home.md`.
struct FrontPageReader {
    private static let mostDishes = 24

    let edition: Edition
    let menu: [Category]
    let finder: DishFinder
    let offers: [Promotion]

    private var reader: Reader { edition.reader }
    private var prose: ProseReader { edition.prose }

    func frontPage(_ file: MarkdownFile, at position: Position) -> FrontPage {
        let settings = edition.settings
        let fields = reader.fields(file.frontMatter, FrontPageKey.self)
        var body = prose.translated(file.body, at: position)
        body.blocks.removeAll(where: \.isComment)
        let opening = fields?[.image] == nil ? takeOpeningPicture(from: &body) : nil
        let heading = body.openingHeading
        let headline = reader.words(fields?[.title]) ?? heading ?? settings.profile.name
        if headline == heading { body.blocks.removeFirst() }

        var page = FrontPage(headline: headline)
        page.story = body.blocks.isEmpty ? nil : prose.pageProse(body)
        page.description = reader.words(fields?[.description]) ?? settings.profile.description
        page.picture =
            prose.pictures.picture(fields?[.image], reader: reader)
            ?? opening.flatMap { prose.pictures.picture(named: $0.url, at: $0.position) }
            ?? settings.appearance.cover
        page.dishes = finder.places(ofItemsIn: fields?[.dishes], atMost: Self.mostDishes).map {
            menu[$0]
        }
        page.promotions = promotions(named: fields?[.offers])
        return page
    }

    /// Removes and returns a single picture that stands first, or right under the headline.
    private func takeOpeningPicture(from body: inout Markdown) -> MarkdownNode? {
        let place = body.blocks.first?.headingLevel == 1 ? 1 : 0
        let run = body.blocks.dropFirst(place).prefix { !$0.lonePictures.isEmpty }
        guard run.flatMap(\.lonePictures).count == 1 else { return nil }
        return body.blocks.remove(at: place).lonePictures.first
    }

    private func promotions(named list: Value?) -> [Promotion] {
        let open = offers.filter { $0.offer.code == nil }
        guard let list, list.asFlag != true else { return open }
        guard list.asFlag != false, list.scalar?.keyForm != "none" else { return [] }
        return reader.list(list).compactMap { entry in
            guard let id = reader.text(entry) else { return nil }
            if let offer = open.first(where: { $0.id == id || $0.id == Identifier.make(id) }) {
                return offer
            }
            reader.diagnostics.error(
                "there is no offer \(id.quoted) that needs no code. "
                    + id.suggestion(from: open.map(\.id)), at: entry.position)
            return nil
        }
    }
}
