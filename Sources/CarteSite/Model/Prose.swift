/// The owner's Markdown, with its links and pictures checked.
public struct Prose: Component, Sendable {
    /// As markup. HTML that the owner typed is text in it.
    public let body: Node
    /// Without markup, for a description or a search.
    public let plainText: String

    package init(body: Node, plainText: String) {
        self.body = body
        self.plainText = plainText
    }
}

/// A page from `pages/`.
public struct TextPage: Sendable {
    /// Where the links to a page stand. One in the header is in the footer too.
    package enum Place: String, CaseIterable, Sendable { case header, footer, none }
    /// Its part of an address.
    public let slug: String
    /// For its heading and for links to it.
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
    /// Shown one after another.
    public let cards: [Prose]
    /// Changes with the text, so that a returning customer sees a new welcome once.
    public let revision: String

    package init(cards: [Prose], source: String) {
        self.cards = cards
        revision = SHA256(source.utf8).shortName
    }
}
