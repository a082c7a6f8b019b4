import CarteFiles
import CarteSite
import Foundation

/// Converted photos, by the digest of their originals.
/// Any of it may be deleted at any time between builds.
struct PhotoCache: Sendable {
    struct Copy {
        let path: String
        let width: Int
        let height: Int
    }

    let folder: String

    init() {
        // The number goes up whenever the widths or the quality change.
        folder = FileSystem.cacheFolder("photos-1")
        clearAbandonedWork()
    }

    /// The fault of a photo that can't be written to the cache.
    var writeFault: Fault { Fault("could not be kept in the cache at \(folder)") }

    private static let workPrefix = "work-"

    /// Runs `body` in a temporary folder that has a link to each file. Call it inside `working`.
    /// The links have plain names, because the tool reads brackets in a name as options.
    func inWorkFolder(linking files: [String], as names: [String], _ body: (String) throws -> Void)
        throws
    {
        let work = "\(folder)/\(Self.workPrefix)\(UUID().uuidString)"
        try FileSystem.makeFolders(work)
        defer { try? FileSystem.remove(work) }
        for (file, name) in zip(files, names) {
            symlink(FileSystem.realPath(file) ?? file, "\(work)/\(name)")
        }
        try body(work)
    }

    /// Runs `body` under a shared lock, so that other builds don't delete its work folders. Ctrl-C
    /// is deferred, so that those folders aren't left behind.
    func working(_ body: () -> Void) {
        try? FileSystem.makeFolders(folder)
        withExtendedLifetime(FolderLock(folder, isShared: true)) { Interruption.deferred(body) }
    }

    /// Deletes the work folders of killed builds. While no build holds the lock, all are abandoned.
    private func clearAbandonedWork() {
        let lock = open(folder, O_RDONLY | O_CLOEXEC)
        defer { close(lock) }
        guard flock(lock, LOCK_EX | LOCK_NB) == 0 else { return }
        for name in (try? FileSystem.names(in: folder)) ?? [] where name.hasPrefix(Self.workPrefix)
        {
            try? FileSystem.remove(folder + "/" + name)
        }
    }

    /// A photo's cached copies, narrowest first and each width once. Nil if any is missing or
    /// truncated.
    func copies(of digest: String) -> [Copy]? {
        var copies: [Copy] = []
        for width in PhotoConverter.widths {
            let path = self.path(of: digest, width: width)
            guard let start = try? FileSystem.read(path, limit: 32),
                let header = PhotoHeader(start),
                WebP.statedSize(of: start) == FileSystem.status(path)?.size
            else { return nil }
            if header.width != copies.last?.width {
                copies.append(Copy(path: path, width: header.width, height: header.height))
            }
        }
        return copies
    }

    /// - Returns: The path of a file with these bytes.
    func keep(original bytes: [UInt8]) throws(Fault) -> String {
        let path = "\(folder)/originals/\(SHA256(bytes).shortName)"
        guard
            FileSystem.status(path)?.size == bytes.count
                || (try? FileSystem.replace(path, bytes: bytes)) != nil
        else { throw writeFault }
        return path
    }

    func path(of digest: String, width: Int) -> String { "\(folder)/\(digest).\(width).webp" }

    /// The digest of a file that hasn't been touched since it was last read, which saves reading it
    /// again.
    func knownDigest(of file: String) -> String? {
        (try? FileSystem.read(note(for: file), limit: 12)).map { String($0[...]) }
    }

    func remember(_ digest: String, in note: String) {
        try? FileSystem.replace(note, bytes: Array(digest.utf8))
    }

    func note(for file: String) -> String {
        let real = FileSystem.realPath(file) ?? file
        return "\(folder)/seen/"
            + SHA256("\(real) \(FileSystem.status(real)?.stamp ?? [])".utf8).shortName
    }
}
