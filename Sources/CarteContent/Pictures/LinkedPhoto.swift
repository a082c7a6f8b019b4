import CarteSite

/// A photo that the content names by a link. `carte pull` keeps a copy of it in the content.
package enum LinkedPhoto {
    package static let folder = "images/linked"

    /// The path of a link's copy. It ends in `.jpg` whatever the server sent, so Carte always
    /// encodes it again. It can never be published as an SVG, whose scripts would run on the origin
    /// where the board keeps its keys.
    package static func path(for link: String) -> String {
        "\(folder)/\(SHA256(link.utf8).shortName).jpg"
    }
}

extension ContentReader {
    /// Each link to a photo in the content that has been read so far, with where it first stands.
    package var photoLinks: [(link: String, position: Position)] {
        pictures.links.map { ($0, $1) }.sorted { $0.position < $1.position }
    }

    /// Converts fetched photos for the next build.
    /// - Returns: The fault of each photo, or nil for a photo that can be shown.
    package func faults(inPhotos photos: [[UInt8]]) -> [Fault?] {
        guard !photos.isEmpty else { return [] }
        let cache = pictures.photos.cache
        let files = photos.map { bytes in
            Result { () throws(Fault) in try cache.keep(original: bytes) }
        }
        let converter = PhotoConverter(cache: cache, progress: photoProgress)
        let results = converter.convert(Array(Set(files.compactMap { try? $0.get() })))
        return files.map { file in
            if case .failure(let fault) = file.flatMap({ results[$0] ?? .success("") }) {
                fault
            } else {
                nil
            }
        }
    }
}
