import CarteSupport
import Foundation

/// Reads and writes what files hold.
extension FileSystem {
    /// Reads a file or a pipe to its end, or up to `limit` bytes.
    package static func read(_ path: String, limit: Int = .max) throws(SystemFault) -> [UInt8] {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemFault("read", path) }
        defer { close(descriptor) }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(min(status(path)?.size ?? 0, limit))
        let isRead = readPieces(from: descriptor) { piece in
            bytes += piece.prefix(limit - bytes.count)
            return bytes.count < limit
        }
        guard isRead else { throw SystemFault("read", path) }
        return bytes
    }

    /// Reads until the end, or until `take` gives false. Returns false, with `errno` set, on failure.
    static func readPieces(from descriptor: Int32, take: (Bytes) -> Bool) -> Bool {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
            while true {
                let count = Foundation.read(descriptor, buffer.baseAddress, buffer.count)
                guard count > 0, take(Bytes(rebasing: buffer[..<count])) else { return count >= 0 }
            }
        }
    }

    /// Reads until the end, and hands over each whole line as it arrives.
    package static func readLines(from descriptor: Int32, take: (String) -> Void) {
        var rest: [UInt8] = []
        _ = readPieces(from: descriptor) { piece in
            var lines = (rest + piece).split(
                separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            rest = Array(lines.removeLast())
            for line in lines { take(String(decoding: line, as: UTF8.self)) }
            return true
        }
    }

    /// Makes a new file. It is a fault if one is there already.
    /// - Parameter folder: The descriptor of the folder that the path starts from.
    package static func create(_ path: String, bytes: [UInt8], in folder: Int32 = AT_FDCWD)
        throws(SystemFault)
    {
        let descriptor = openat(folder, path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw SystemFault("write", path) }
        guard write(bytes, to: descriptor) else {
            defer { close(descriptor) }
            throw SystemFault("write", path)
        }
        guard close(descriptor) == 0 else { throw SystemFault("write", path) }
    }

    /// Writes the bytes. Returns false, with `errno` set, unless all of them were written.
    package static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
        var written = 0
        while written < bytes.count {
            let count = bytes[written...].withUnsafeBytes {
                Foundation.write(descriptor, $0.baseAddress, $0.count)
            }
            guard count >= 0 else { return false }
            written += count
        }
        return true
    }

    /// Copies to a new file, a piece at a time.
    package static func copy(_ source: String, to path: String) throws(SystemFault) {
        let input = open(source, O_RDONLY | O_CLOEXEC)
        guard input >= 0 else { throw SystemFault("read", source) }
        defer { close(input) }
        let output = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard output >= 0 else { throw SystemFault("write", path) }
        defer { close(output) }
        var fault: SystemFault?
        let isRead = readPieces(from: input) { piece in
            if !write(Array(piece), to: output) { fault = SystemFault("write", path) }
            return fault == nil
        }
        if let fault { throw fault }
        guard isRead else { throw SystemFault("read", source) }
    }

    /// Where a file is written before it takes its name. Reading passes over such names.
    static func draftName(for path: String) -> String {
        "\(path.parentFolder)/\(draftPrefix)\(UUID().uuidString.prefix(13))~"
    }

    private static let draftPrefix = ".carte-"

    /// Removes the drafts that a killed run left in a folder or below it.
    /// The caller must hold the folder's lock, so that no draft is a living run's.
    package static func removeDrafts(in folder: String) {
        for name in (try? names(in: folder)) ?? [] {
            let path = folder + "/" + name
            if name.hasPrefix(draftPrefix), name.hasSuffix("~") {
                unlink(path)
            } else if !name.hasPrefix("."), status(path)?.kind == .folder {
                removeDrafts(in: path)
            }
        }
    }

    /// Writes one of Carte's own files aside and renames it into place, so that it is never
    /// partial.
    /// The owner's files go through `FileBatch`.
    package static func replace(_ path: String, bytes: [UInt8]) throws(SystemFault) {
        let draft = draftName(for: path)
        try makeFolders(path.parentFolder)
        defer { unlink(draft) }
        try create(draft, bytes: bytes)
        try move(draft, over: path)
    }
}
