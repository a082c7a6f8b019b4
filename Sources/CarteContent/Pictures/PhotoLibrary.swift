import CarteFiles
import CarteSite

/// The photos that the content names. Their originals are never published.
final class PhotoLibrary {
    static let endings = ["jpg", "jpeg", "png", "webp", "gif", "avif", "heic", "heif"]

    private(set) lazy var cache = PhotoCache()
    private var converted: [String: Result<String, Fault>] = [:]
    private var waiting: Set<String> = []

    /// The picture for a photo, and the files to publish for it. If the photo isn't converted yet,
    /// this queues it for `convertWaiting` and returns nil.
    func picture(of file: ContentFolder.File) throws(Fault) -> (
        picture: Picture, files: [OutputFile]
    )? {
        let digest = try converted[file.location]?.get() ?? cache.knownDigest(of: file.location)
        guard let digest, let copies = cache.copies(of: digest), let largest = copies.last else {
            guard converted[file.location] == nil else {
                throw cache.writeFault
            }
            waiting.insert(file.location)
            return nil
        }
        let stem = "images/\(Identifier.make(file.path.fileStem)).\(digest)"
        let files = copies.map { OutputFile("\(stem).\($0.width).webp", copying: $0.path) }
        let sources = zip(files, copies).map { (address: Address(file: $0.path), width: $1.width) }
        return (
            Picture(
                address: sources[sources.count - 1].address, size: (largest.width, largest.height),
                sources: sources),
            files
        )
    }

    /// Converts the queued photos, and returns whether there were any.
    func convertWaiting(progress: @escaping @Sendable (Int, Int) -> Void) -> Bool {
        guard !waiting.isEmpty else { return false }
        converted.merge(PhotoConverter(cache: cache, progress: progress).convert(waiting.sorted()))
        { $1 }
        waiting = []
        return true
    }
}
