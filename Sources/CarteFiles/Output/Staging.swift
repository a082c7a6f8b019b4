import CSystem
import CarteSupport
import Foundation
import Synchronization

/// A new site that waits to take the old one's place.
struct StagedSite {
    let manifest: Manifest
    let oldManifest: Manifest
    let paths: [String]
    /// The paths at which the old site has the same bytes.
    let unchanged: Set<String>
}

/// Makes the new site beside the output. A file whose bytes are unchanged is the old file itself.
final class Staging: Sendable {
    /// A file that the output has already.
    struct Unchanged {
        let file: OutputFile
        let writeTime: Int
    }

    /// The manifest of the site in the output.
    let old: Manifest
    private let work: WorkFolder
    /// The open folder, from which the system finds a file in fewer steps than from the top.
    private let staged: Int32

    init(in work: WorkFolder) throws {
        self.work = work
        old = try Manifest(in: work.root)
        staged = open(work.site, O_RDONLY | O_CLOEXEC)
    }

    deinit { close(staged) }

    /// Writes each file that the output lacks, or has with other bytes.
    /// - Returns: The files that the output has already.
    func writeChanges(among files: [OutputFile]) throws -> [Unchanged] {
        let unchanged = Mutex<[Unchanged]>([])
        try files.forEachOnAllCores { file in
            let isListed = !old.isEmpty && old.contains(file.path)
            let writeTime: Int?
            switch file.contents {
            case .rendered(let render):
                let bytes = try render()
                writeTime = isListed ? time(of: file.path, ifItHolds: bytes) : nil
                if writeTime == nil { try create(file.path, bytes: bytes) }
            case .copy(let source):
                writeTime = isListed ? time(of: file.path, ifCopyOf: source) : nil
                if writeTime == nil { try FileSystem.copy(source, to: makePlace(for: file.path)) }
            }
            guard let writeTime else { return }
            unchanged.withLock { $0.append(Unchanged(file: file, writeTime: writeTime)) }
        }
        return unchanged.withLock { $0 }
    }

    /// Whether these files are as a build leaves them: older than the manifest, and behind no link.
    func areAsBuilt(_ files: [Unchanged]) -> Bool {
        let built = FileSystem.status(inOutput(Manifest.fileName))?.writeTime ?? 0
        var folders: Set<String> = ["."]
        for unchanged in files {
            guard unchanged.writeTime <= built else { return false }
            var folder = unchanged.file.path.parentFolder
            while folders.insert(folder).inserted { folder = folder.parentFolder }
        }
        let kinds = Array(folders).mapOnAllCores { FileSystem.status(self.inOutput($0))?.kind }
        return kinds.allSatisfy { $0 == .folder }
    }

    /// Gives each old file a second name in the new site.
    /// Where that fails, or it was written meanwhile, it is made again with its old time.
    /// - Returns: The paths at which the output is still right.
    func carryOver(_ files: [Unchanged]) throws -> Set<String> {
        let kept = Mutex(Set(files.map(\.file.path)))
        try files.forEachOnAllCores { unchanged in
            let file = unchanged.file
            let path = try makePlace(for: file.path)
            let isLinked = linkat(AT_FDCWD, inOutput(file.path), staged, file.path, 0) == 0
            let isUntouched =
                FileSystem.status(inOutput(file.path))?.writeTime == unchanged.writeTime
            guard !isLinked || !isUntouched else { return }
            if !isUntouched { kept.withLock { _ = $0.remove(file.path) } }
            unlink(path)
            switch file.contents {
            case .rendered(let render): try FileSystem.create(path, bytes: render())
            case .copy(let source): try FileSystem.copy(source, to: path)
            }
            FileSystem.setWriteTime(of: path, to: unchanged.writeTime)
        }
        return kept.withLock { $0 }
    }

    func write(_ manifest: Manifest) throws {
        try create(Manifest.fileName, bytes: manifest.bytes)
    }

    private func create(_ file: String, bytes: [UInt8]) throws(SystemFault) {
        // Most pages are the first file of a folder whose parent is there.
        if mkdirat(staged, file.parentFolder, 0o777) != 0 { _ = try makePlace(for: file) }
        do {
            try FileSystem.create(file, bytes: bytes, in: staged)
        } catch {
            throw SystemFault(error.action, work.site + "/" + file, code: error.code)
        }
    }

    private func makePlace(for file: String) throws(SystemFault) -> String {
        let path = work.site + "/" + file
        try FileSystem.makeFolders(path.parentFolder)
        return path
    }

    /// When the output's file was written, if it is a plain one with these bytes.
    private func time(of file: String, ifItHolds bytes: [UInt8]) -> Int? {
        let descriptor = open(inOutput(file), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_size == bytes.count else { return nil }
        let isSame = withUnsafeTemporaryAllocation(byteCount: bytes.count + 1, alignment: 1) {
            buffer in
            guard let held = buffer.baseAddress else { return false }
            return read(descriptor, held, buffer.count) == bytes.count
                && memcmp(held, bytes, bytes.count) == 0
        }
        return isSame ? carte_write_time(&status) : nil
    }

    private func time(of file: String, ifCopyOf source: String) -> Int? {
        guard let status = FileSystem.status(inOutput(file)), status.kind == .file,
            FileManager.default.contentsEqual(
                atPath: inOutput(file), andPath: FileSystem.realPath(source) ?? source)
        else { return nil }
        return status.writeTime
    }

    private func inOutput(_ file: String) -> String { work.root + "/" + file }
}
