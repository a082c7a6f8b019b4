/// The owner's Markdown, with its links and pictures checked.
public struct Prose: Component, Sendable {
    /// The text as markup. Any HTML that the owner typed is escaped.
    public let body: Node
    /// The text without markup, for a description or a search.
    public let plainText: String

    package init(body: Node, plainText: String) {
        self.body = body
        self.plainText = plainText
    }
}

/// A page from `pages/`.
public struct TextPage: Sendable {
    /// Where the link to a page is shown. A page in the header is also listed in the footer.
    package enum Place: String, CaseIterable, Sendable { case header, footer, none }
    /// The page's part of its address.
    public let slug: String
    /// The text of the page's heading and of links to it.
    public let title: String
    /// All that follows the title.
    public let content: Prose
    package var description: String?
    package var place = Place.footer
    package var order: Int?

    package init(slug: String, title: String, content: Prose) {
        self.slug = slug
        self.title = title
        self.content = content
    }
}

/// The cards from `welcome.md`.
public struct Welcome: Sendable {
    /// The cards, in the order in which they are shown.
    public let cards: [Prose]
    /// A hash of the text. When it changes, a returning customer sees the new welcome once.
    public let revision: String

    package init(cards: [Prose], source: String) {
        self.cards = cards
        revision = SHA256(source.utf8).shortName
    }
}
