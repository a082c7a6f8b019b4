/// Something in a dish that a customer may have to avoid.
public struct Allergen: Hashable, Sendable {
    public let id: String
    public let name: String

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}

/// A way of eating that a dish suits.
public struct Diet: Hashable, Sendable {
    public let id: String
    public let name: String

    package init(id: String, name: String) {
        self.id = id
        self.name = name
    }
}
