import CarteSite
import Foundation
import Synchronization

/// A new site that waits to take the old one's place.
struct StagedSite {
    let manifest: Manifest
    let oldManifest: Manifest
    let paths: [String]
    /// Those of the paths at which the old site has the same bytes.
    let unchanged: Set<String>
}

/// Makes the new site beside the output. A file whose bytes are unchanged is the old file itself.
final class Staging: Sendable {
    /// That of the site in the output.
    let old: Manifest
    private let work: WorkFolder
    /// Open folders, from which the system finds a file in fewer steps than from the top.
    private let staged: Int32
    private let output: Int32

    init(in work: WorkFolder) throws {
        self.work = work
        old = try Manifest(in: work.root)
        staged = open(work.site, O_RDONLY | O_CLOEXEC)
        output = open(work.root, O_RDONLY | O_CLOEXEC)
    }

    deinit {
        close(staged)
        close(output)
    }

    /// Writes each file that the output lacks, or has with other bytes.
    /// - Returns: The others.
    func writeChanges(among files: [OutputFile]) throws -> [OutputFile] {
        let unchanged = Mutex<[OutputFile]>([])
        try files.forEachOnAllCores { file in
            let isListed = !old.isEmpty && old.contains(file.path)
            switch file.contents {
            case .rendered(let render):
                let bytes = try render()
                guard isListed, holds(bytes, at: file.path) else {
                    return try create(file.path, bytes: bytes)
                }
            case .copy(let source):
                guard isListed, holdsCopy(of: source, at: file.path) else {
                    return try FileSystem.copy(source, to: makePlace(for: file.path))
                }
            }
            unchanged.withLock { $0.append(file) }
        }
        return unchanged.withLock { $0 }
    }

    /// Gives each old file a second name in the new site, or else makes it again with its old time.
    func carryOver(_ files: [OutputFile]) throws {
        try files.forEachOnAllCores { file in
            let path = try makePlace(for: file.path)
            guard linkat(output, file.path, staged, file.path, 0) != 0 else { return }
            switch file.contents {
            case .rendered(let render): try FileSystem.create(path, bytes: render())
            case .copy(let source): try FileSystem.copy(source, to: path)
            }
            guard let time = FileSystem.status(inOutput(file.path))?.writeTime else { return }
            let written = timespec(tv_sec: time / 1_000_000_000, tv_nsec: time % 1_000_000_000)
            utimensat(AT_FDCWD, path, [written, written], 0)
        }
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

    private func holds(_ bytes: [UInt8], at file: String) -> Bool {
        compare(file, size: bytes.count) { piece, offset in
            bytes[offset...].withUnsafeBufferPointer { $0.hasPrefix(piece) }
        }
    }

    private func holdsCopy(of source: String, at file: String) -> Bool {
        let original = open(source, O_RDONLY | O_CLOEXEC)
        guard original >= 0 else { return false }
        defer { close(original) }
        return compare(file, size: Int(lseek(original, 0, SEEK_END))) { piece, offset in
            withUnsafeTemporaryAllocation(of: UInt8.self, capacity: piece.count) { buffer in
                pread(original, buffer.baseAddress, buffer.count, off_t(offset)) == piece.count
                    && Bytes(buffer).hasPrefix(piece)
            }
        }
    }

    /// Whether the output has a plain file of this size, each piece of which `matches`.
    private func compare(_ file: String, size: Int, matches: (Bytes, _ offset: Int) -> Bool) -> Bool {
        let descriptor = openat(output, file, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG,
            status.st_size == size
        else { return false }
        var matched = 0
        _ = FileSystem.readPieces(from: descriptor) { piece in
            guard matches(piece, matched) else { return false }
            matched += piece.count
            return matched < size
        }
        return matched == size
    }

    private func inOutput(_ file: String) -> String { work.root + "/" + file }
}

extension Bytes {
    fileprivate func hasPrefix(_ other: Bytes) -> Bool {
        guard let own = baseAddress, let others = other.baseAddress else { return other.isEmpty }
        return count >= other.count && memcmp(own, others, other.count) == 0
    }
}
