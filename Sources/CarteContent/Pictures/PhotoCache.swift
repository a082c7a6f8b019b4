import CarteSite
import Foundation

/// Converted photos, by the digest of their originals. Any of it may be deleted at any time between builds.
struct PhotoCache: Sendable {
    struct Copy {
        let path: String
        let width: Int
        let height: Int
    }

    let folder: String

    init() {
        let environment = ProcessInfo.processInfo.environment
        let places = [
            environment["CARTE_CACHE"], environment["XDG_CACHE_HOME"].map { $0 + "/carte" },
            environment["HOME"].map { $0 + "/.cache/carte" },
        ]
        // The number goes up whenever the widths or the quality change.
        let folders = places.compactMap { $0?.isEmpty == false ? $0.map { $0 + "/photos-1" } : nil }
        let usable = folders.first { (try? FileSystem.makeFolders($0)) != nil && access($0, W_OK) == 0 }
        folder = usable ?? "\(NSTemporaryDirectory())/carte-\(getuid())/photos-1"
    }

    /// Narrowest first, and each width once. Nil unless all are there.
    func copies(of digest: String) -> [Copy]? {
        var copies: [Copy] = []
        for width in PhotoConverter.widths {
            let path = self.path(of: digest, width: width)
            guard let header = (try? FileSystem.read(path, limit: 32)).flatMap(PhotoHeader.init) else { return nil }
            if header.width != copies.last?.width {
                copies.append(Copy(path: path, width: header.width, height: header.height))
            }
        }
        return copies
    }

    func path(of digest: String, width: Int) -> String { "\(folder)/\(digest).\(width).webp" }

    /// The digest of a file that hasn't been touched since it was last read, which saves reading it again.
    func knownDigest(of file: String) -> String? {
        (try? FileSystem.read(note(for: file), limit: 12)).map { String($0[...]) }
    }

    func remember(_ digest: String, in note: String) { try? FileSystem.replace(note, bytes: Array(digest.utf8)) }

    func note(for file: String) -> String {
        let real = FileSystem.realPath(file) ?? file
        return "\(folder)/seen/" + SHA256("\(real) \(FileSystem.status(real)?.stamp ?? [])".utf8).shortName
    }
}
