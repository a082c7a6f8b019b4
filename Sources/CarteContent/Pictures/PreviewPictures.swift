import CarteFiles
import CarteSite

/// The pictures that chat apps show with a link.
extension PictureLibrary {
    /// Publishes the preview pictures. A shop without a `url` gets none.
    func linkPreviews(of shop: Shop) -> LinkPreviews {
        var previews = LinkPreviews()
        guard shop.profile.url != nil else { return previews }
        let candidates = [shop.frontPage?.picture, shop.appearance.cover, shop.appearance.logo]
        for case let picture? in candidates where previews.shops == nil {
            previews.shops = plainCopies(of: [picture.address])[picture.address]
        }
        let dishes = shop.items.compactMap(\.picture?.address)
        previews.items = plainCopies(of: dishes.filter { $0.file.fileExtension != "svg" })
        return previews
    }

    /// For each published picture, a JPEG or PNG, which may be the picture itself.
    private func plainCopies(of addresses: [Address]) -> [Address: Address] {
        let wanted = Set(addresses.map(\.file))
        var copies: [Address: Address] = [:]
        var others: [(address: Address, path: String, source: ContentFolder.File)] = []
        for (output, source) in published where wanted.contains(output.path) {
            let address = Address(file: output.path)
            if ["jpg", "jpeg", "png"].contains(output.path.fileExtension) {
                copies[address] = address
            } else if case .copy(let path) = output.contents {
                others.append((address, path, source))
            }
        }
        guard !others.isEmpty else { return copies }
        let converted = PreviewConverter(cache: photos.cache).convert(others.map(\.path))
        for (address, path, source) in others {
            guard let copy = converted[path] else { continue }
            let name = "images/\(Identifier.make(source.path.fileStem)).\(copy.lastComponent)"
            copies[address] = Address(file: name)
            publish(OutputFile(name, copying: copy), madeFrom: source)
        }
        return copies
    }
}
