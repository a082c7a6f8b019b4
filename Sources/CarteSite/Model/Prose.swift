/// The owner's Markdown, with its links and pictures checked.
public struct Prose: Component, Sendable {
    public let body: Node
    public let plainText: String

    package init(body: Node, plainText: String) {
        self.body = body
        self.plainText = plainText
    }
}

/// A page from `pages/`.
public struct TextPage: Sendable {
    public let slug: String
    public let title: String
    public let content: Prose
    package var description: String?

    package init(slug: String, title: String, content: Prose) {
        self.slug = slug
        self.title = title
        self.content = content
    }
}

/// The cards from `welcome.md`.
public struct Welcome: Sendable {
    public let cards: [Prose]
    /// Changes with the text, so that a returning customer sees a new welcome once.
    public let revision: String

    package init(cards: [Prose], source: String) {
        self.cards = cards
        revision = SHA256(source.utf8).shortName
    }
}
