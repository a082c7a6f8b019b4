/// Everything that a content folder holds, read and checked.
package struct Site: Sendable {
    /// The shop in its own language.
    package let shop: Shop
    /// The shop in each further language.
    package var translations: [Shop] = []
    /// Static files and pictures, published as they are.
    package var files: [OutputFile] = []
    package var ownerStyles: String?
    package var linkPreviews = LinkPreviews()
    /// How many texts each further language still lacks.
    package var untranslated: [(language: String, count: Int)] = []

    package init(shop: Shop) { self.shop = shop }

    package var editions: [Shop] { [shop] + translations }
}
