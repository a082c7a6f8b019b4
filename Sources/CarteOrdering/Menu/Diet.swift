/// A way of eating that a dish suits.
public struct Diet: Hashable, Sendable {
    /// The id that filters go by, such as `vegan`. It is the same in every language.
    public let id: String
    /// The diet's name, in the page's language.
    public let name: String

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}
