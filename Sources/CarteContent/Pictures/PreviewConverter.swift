import CarteFiles
import CarteSite
import Foundation

/// Makes the JPEG copies for link previews. A copy that can't be made is silently left out, because
/// a site with only SVG pictures must build without `vipsthumbnail`.
struct PreviewConverter: Sendable {
    private static let size = "1200x1200"
    private static let format = "[Q=80,strip,background=255]"
    private static let mostInABatch = 16

    let cache: PhotoCache

    /// Converts the files, and returns the path of each one's cached JPEG copy.
    func convert(_ files: [String]) -> [String: String] {
        let copies = Dictionary(uniqueKeysWithValues: Set(files).map { ($0, copy(of: $0)) })
        let waiting = copies.filter { FileSystem.status($0.value) == nil }.keys.sorted()
        if !waiting.isEmpty, FileSystem.program(named: "vipsthumbnail") != nil {
            let drawings = waiting.filter(isDrawing)
            let photos = waiting.filter { !isDrawing($0) }
            let batches = photos.batches(of: Self.mostInABatch)
            cache.working {
                try? (batches + drawings.map { [$0] }).forEachOnAllCores { batch in
                    try? run(batch, copies: copies)
                }
            }
        }
        return copies.filter { FileSystem.status($0.value) != nil }
    }

    private func isDrawing(_ file: String) -> Bool { file.fileExtension == "svg" }

    /// The path of a file's JPEG copy. A photo in the cache is identified by its name, which
    /// already holds its original's digest, and any other file by its contents.
    private func copy(of file: String) -> String {
        let bytes = file.hasPrefix(cache.folder) ? nil : try? FileSystem.read(file)
        let digest = SHA256(bytes ?? Array(file.lastComponent.utf8)).shortName
        return "\(cache.folder)/\(digest).jpg"
    }

    private func run(_ batch: [String], copies: [String: String]) throws {
        let names = batch.indices.map { "\($0).\(batch[$0].fileExtension)" }
        // Only an SVG gains from being enlarged. The `>` tells the tool to only shrink.
        let size = batch.contains(where: isDrawing) ? Self.size : Self.size + ">"
        try cache.inWorkFolder(linking: batch, as: names) { work in
            try Vips.thumbnail(names + ["--size", size, "-o", "%s.jpg" + Self.format], in: work)
            for (index, file) in batch.enumerated() {
                rename("\(work)/\(index).jpg", copies[file] ?? "")
            }
        }
    }
}
