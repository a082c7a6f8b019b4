/// A way of eating that a dish suits.
public struct Diet: Hashable, Sendable {
    /// Such as `vegan`, in every language. Filters go by it.
    public let id: String
    /// In the page's language.
    public let name: String

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}
