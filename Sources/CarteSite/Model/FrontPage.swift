/// What `home.md` holds.
public struct FrontPage: Sendable {
    /// The file's title or first heading, or else the shop's name.
    public let headline: String
    /// All that follows the headline, with its galleries. Nil when nothing follows it.
    public package(set) var story: Prose?
    /// A sentence under the headline, and for search engines.
    public package(set) var description: String?
    /// The large photo.
    public package(set) var picture: Picture?
    /// The dishes that the owner chose, in their order.
    public package(set) var dishes: [Item] = []
    /// The offers that the owner chose, or else all that need no code.
    public package(set) var promotions: [Promotion] = []

    package init(headline: String) { self.headline = headline }
}
