/// Something in a dish that the law may want named, such as a preservative.
public struct Additive: Hashable, Sendable {
    /// The shop's own mark for it, if it has one.
    public let code: String?
    /// In the page's language.
    public let name: String

    package init(code: String?, name: String) {
        self.code = code
        self.name = name
    }
}
