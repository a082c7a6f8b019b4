/// The pictures that chat apps show with a link. Many take only JPEG and PNG.
package struct LinkPreviews: Sendable {
    /// For a page that has none of its own.
    package var shops: Address?
    /// By the address of the picture that the item's page shows.
    package var items: [Address: Address] = [:]

    package init() {}

    func picture(forItemWith picture: Picture?) -> Address? {
        picture.flatMap { items[$0.address] } ?? shops
    }
}
