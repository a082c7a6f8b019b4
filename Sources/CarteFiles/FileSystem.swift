import CSystem
import Foundation

/// The few file operations that Carte needs, on POSIX calls, which are several times faster than
/// `FileManager`.
package enum FileSystem {
    package enum Kind: Sendable { case file, folder, link, other }

    package struct Status: Sendable {
        package let kind: Kind
        package let size: Int
        package let access: Access
        let inode: UInt64
        let device: dev_t
        /// When its contents were last written, in nanoseconds.
        let writeTime: Int
        /// How many names the file has.
        let linkCount: Int
        fileprivate let changeTime: Int

        /// A value that changes whenever the file does.
        package var stamp: [Int] { [Int(truncatingIfNeeded: inode), size, changeTime] }
    }

    /// The status of the path itself, not of what it links to. Nil when there is nothing.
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
            device: info.st_dev,
            writeTime: carte_write_time(&info),
            linkCount: Int(info.st_nlink),
            changeTime: carte_change_time(&info))
    }

    static func setWriteTime(of path: String, to nanoseconds: Int) {
        let (seconds, rest) = nanoseconds.quotientAndRemainder(dividingBy: 1_000_000_000)
        let time = timespec(tv_sec: seconds, tv_nsec: rest)
        utimensat(AT_FDCWD, path, [time, time], 0)
    }

    /// Whether something is mounted at this path, even a folder or file from the same disk.
    static func isMountPoint(_ path: String) -> Bool { carte_is_mount_point(path) }

    /// What a symbolic link holds. Nil for anything else.
    static func linkTarget(_ path: String) -> String? {
        try? FileManager.default.destinationOfSymbolicLink(atPath: path)
    }

    /// Swaps two paths in one step. False where the system can't.
    static func exchange(_ first: String, _ second: String) -> Bool {
        carte_exchange(first, second) == 0
    }

    /// Renames a file, and replaces any file at the destination.
    package static func move(_ source: String, over destination: String) throws(SystemFault) {
        guard rename(source, destination) == 0 else { throw SystemFault("write", destination) }
    }

    /// Renames a file or folder, and fails if the destination is taken.
    package static func move(_ source: String, to destination: String) throws(SystemFault) {
        guard carte_rename_unless_taken(source, destination) == 0 else {
            throw SystemFault("write", destination)
        }
    }

    /// The absolute path, with its links followed. Nil when the path doesn't exist.
    package static func realPath(_ path: String) -> String? {
        guard let resolved = realpath(path, nil) else { return nil }
        defer { free(resolved) }
        return String(cString: resolved)
    }

    /// The real path, also of what doesn't exist yet.
    package static func resolved(_ path: String) -> String {
        if let real = realPath(path) { return real }
        let start = path.hasPrefix("/") ? "" : realPath(".") ?? "."
        return path.pathComponents.reduce(start) { folder, name in
            let next =
                name == ".." ? folder.parentFolder : name == "." ? folder : folder + "/" + name
            return realPath(next) ?? next
        }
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
