import CSystem
import CarteSite
import Foundation

/// A call to the system that failed.
package struct SystemFault: Error, CustomStringConvertible {
    package let action: String
    package let path: String
    package let code: Int32

    package init(_ action: String, _ path: String, code: Int32 = errno) {
        self.action = action
        self.path = path
        self.code = code
    }

    package var reason: String { String(cString: strerror(code)).lowercased() }
    package var description: String { "can't \(action) \(path): \(reason)" }
}

/// The few file operations that Carte needs, on POSIX calls, which are several times faster than
/// `FileManager`.
package enum FileSystem {
    package enum Kind: Sendable { case file, folder, link, other }

    package struct Status: Sendable {
        package let kind: Kind
        package let size: Int
        package let access: Access
        package let inode: UInt64
        /// When its contents were last written, in nanoseconds.
        package let writeTime: Int
        /// How many names the file has.
        package let linkCount: Int
        fileprivate let changeTime: Int

        /// Changes whenever the file does.
        package var stamp: [Int] { [Int(truncatingIfNeeded: inode), size, changeTime] }
    }

    /// Of the path itself, not of what it links to. Nil when there is nothing.
    package static func status(_ path: String) -> Status? {
        var info = stat()
        guard lstat(path, &info) == 0 else { return nil }
        let kind: Kind =
            switch info.st_mode & S_IFMT {
            case S_IFREG: .file
            case S_IFDIR: .folder
            case S_IFLNK: .link
            default: .other
            }
        return Status(
            kind: kind,
            size: Int(info.st_size),
            access: Access(owner: info.st_uid, group: info.st_gid, mode: info.st_mode & 0o7777),
            inode: UInt64(info.st_ino),
            writeTime: carte_write_time(&info),
            linkCount: Int(info.st_nlink),
            changeTime: carte_change_time(&info))
    }

    /// Also true for a folder or file that is mounted from the same disk.
    package static func isMountPoint(_ path: String) -> Bool { carte_is_mount_point(path) }

    /// What a symbolic link holds. Nil for anything else.
    package static func linkTarget(_ path: String) -> String? {
        var target = [CChar](repeating: 0, count: Int(PATH_MAX))
        let length = readlink(path, &target, target.count)
        guard length >= 0 else { return nil }
        return String(decoding: target[..<length].map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    /// Swaps two paths in one step. False where the system can't.
    package static func exchange(_ first: String, _ second: String) -> Bool {
        carte_exchange(first, second) == 0
    }

    /// Replaces a file that is there.
    package static func move(_ source: String, over destination: String) throws(SystemFault) {
        guard rename(source, destination) == 0 else { throw SystemFault("write", destination) }
    }

    /// It is a fault if something is there.
    package static func move(_ source: String, to destination: String) throws(SystemFault) {
        guard carte_rename_unless_taken(source, destination) == 0 else {
            throw SystemFault("write", destination)
        }
    }

    /// Runs `body` while no other carte holds the folder.
    package static func takingTurns<Result>(in folder: String, _ body: () throws -> Result) rethrows
        -> Result
    {
        let lock = open(folder, O_RDONLY | O_CLOEXEC)
        flock(lock, LOCK_EX)
        defer { close(lock) }
        return try body()
    }

    /// Absolute and free of links. Nil when the path doesn't exist.
    package static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    package static func names(in folder: String) throws(SystemFault) -> [String] {
        guard let stream = opendir(folder) else { throw SystemFault("read", folder) }
        defer { closedir(stream) }
        var names: [String] = []
        while let entry = readdir(stream) {
            let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
            let name = String(cString: start.assumingMemoryBound(to: CChar.self))
            if name != ".", name != ".." { names.append(name) }
        }
        return names
    }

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

    /// Makes a new file. It is a fault if one is there already.
    /// - Parameter folder: An open one, which the path starts from.
    package static func create(_ path: String, bytes: [UInt8], in folder: Int32 = AT_FDCWD) throws(SystemFault) {
        let descriptor = openat(folder, path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
        guard descriptor >= 0 else { throw SystemFault("write", path) }
        guard write(bytes, to: descriptor) else {
            defer { close(descriptor) }
            throw SystemFault("write", path)
        }
        guard close(descriptor) == 0 else { throw SystemFault("write", path) }
    }

    /// Returns false, with `errno` set, unless all of it was written.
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
    package static func draftName(for path: String) -> String {
        "\(path.parentFolder)/.carte-\(UUID().uuidString.prefix(13))~"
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

    package static func makeFolders(_ path: String) throws(SystemFault) {
        if mkdir(path, 0o777) == 0 || errno == EEXIST { return }
        guard errno == ENOENT, path.parentFolder != path else {
            throw SystemFault("make the folder", path)
        }
        try makeFolders(path.parentFolder)
        guard mkdir(path, 0o777) == 0 || errno == EEXIST else {
            throw SystemFault("make the folder", path)
        }
    }

    /// Removes a file, or a folder with all that it holds. Links are removed, never followed.
    package static func remove(_ path: String) throws(SystemFault) {
        if unlink(path) == 0 || errno == ENOENT { return }
        guard status(path)?.kind == .folder else { throw SystemFault("remove", path) }
        chmod(path, 0o700)
        for name in try names(in: path) { try remove(path + "/" + name) }
        guard rmdir(path) == 0 else { throw SystemFault("remove", path) }
    }
}
