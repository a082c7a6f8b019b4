/// Something in a dish that the law may want named, such as a preservative.
public struct Additive: Hashable, Sendable {
    /// The mark that the shop prints for this additive, if it has one.
    public let code: String?
    /// The additive's name, in the page's language.
    public let name: String

    package init(code: String?, name: String) {
        self.code = code
        self.name = name
    }
}
