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
struct Staging {
    let work: WorkFolder
    /// That of the site in the output.
    let old: Manifest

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
                    return try FileSystem.create(makePlace(for: file.path), bytes: bytes)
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
            guard linkat(AT_FDCWD, inOutput(file.path), AT_FDCWD, path, 0) != 0 else { return }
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
        try FileSystem.create(makePlace(for: Manifest.fileName), bytes: manifest.bytes)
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
        let descriptor = open(inOutput(file), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)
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
