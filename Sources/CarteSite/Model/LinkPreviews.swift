/// The pictures that chat apps show with a link. Many take only JPEG and PNG.
package struct LinkPreviews: Sendable {
    /// The shop's own preview, for pages that have no picture of their own.
    package var shops: Address?
    /// The items' previews, keyed by the address of the picture that the item's page shows.
    package var items: [Address: Address] = [:]

    package init() {}

    func picture(forItemWith picture: Picture?) -> Address? {
        picture.flatMap { items[$0.address] } ?? shops
    }
}
