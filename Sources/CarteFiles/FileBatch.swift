import Foundation

/// Changes to the owner's files, made all together or not at all.
///
/// Everything is first written aside, so that a full disk is met before anything has changed.
package struct FileBatch {
    private struct Change {
        let path: String
        let bytes: [UInt8]
        let draft: String
    }

    private var creations: [Change] = []
    private var replacements: [Change] = []
    private var removals: [String] = []

    package init() {}

    package var isEmpty: Bool { creations.isEmpty && replacements.isEmpty && removals.isEmpty }

    /// What the new files will hold, by their paths.
    package var newFiles: [(path: String, bytes: [UInt8])] { creations.map { ($0.path, $0.bytes) } }

    /// Adds a new file. The batch fails if its path is taken when it is committed.
    package mutating func create(_ path: String, text: String) {
        create(path, bytes: Array(text.utf8))
    }

    package mutating func create(_ path: String, bytes: [UInt8]) {
        creations.append(Change(path: path, bytes: bytes, draft: FileSystem.draftName(for: path)))
    }

    /// Replaces a file's text. The file keeps its owner and mode, and every link to it keeps
    /// working.
    package mutating func replace(_ path: String, text: String) {
        replace(path, bytes: Array(text.utf8))
    }

    package mutating func replace(_ path: String, bytes: [UInt8]) {
        let real = FileSystem.realPath(path) ?? path
        replacements.append(
            Change(path: real, bytes: bytes, draft: FileSystem.draftName(for: real)))
    }

    package mutating func remove(_ path: String) { removals.append(path) }

    package func commit() throws {
        try Interruption.deferred {
            let newFolders = missingFolders
            var created: [String] = []
            do {
                defer { for change in creations + replacements { unlink(change.draft) } }
                for change in creations + replacements { try Self.writeDraft(of: change) }
                for change in creations {
                    try FileSystem.move(change.draft, to: change.path)
                    created.append(change.path)
                }
                for change in replacements { try Self.putInPlace(change) }
            } catch {
                for path in created { unlink(path) }
                for folder in newFolders { rmdir(folder) }
                throw error
            }
            for path in removals { try FileSystem.remove(path) }
        }
    }

    /// The folders that the new files need and that don't exist yet, the deepest first.
    private var missingFolders: [String] {
        let folders = creations.flatMap { change in
            sequence(first: change.path.parentFolder, next: \.parentFolder).prefix {
                FileSystem.status($0) == nil
            }
        }
        return Set(folders).sorted(by: >)
    }

    private static func writeDraft(of change: Change) throws(SystemFault) {
        try FileSystem.makeFolders(change.path.parentFolder)
        do {
            try FileSystem.create(change.draft, bytes: change.bytes)
        } catch {
            throw SystemFault("write", change.path, code: error.code)
        }
        // Unlike the site, these files can't be made again after a power cut.
        let descriptor = open(change.draft, O_RDONLY | O_CLOEXEC)
        fsync(descriptor)
        close(descriptor)
    }

    private static func putInPlace(_ change: Change) throws(SystemFault) {
        if let old = FileSystem.status(change.path), old.linkCount > 1 {
            return try overwrite(change, oldSize: old.size)
        }
        Access.copy(from: change.path, to: change.draft)
        try FileSystem.move(change.draft, over: change.path)
    }

    /// Writes into the file itself, since a rename would part it from its hard links.
    /// What it grows by is written first, so that a full disk leaves it as it was.
    private static func overwrite(_ change: Change, oldSize: Int) throws(SystemFault) {
        let descriptor = open(change.path, O_WRONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw SystemFault("write", change.path) }
        defer { close(descriptor) }

        lseek(descriptor, 0, SEEK_END)
        guard FileSystem.write(Array(change.bytes.dropFirst(oldSize)), to: descriptor) else {
            let fault = SystemFault("write", change.path)
            ftruncate(descriptor, off_t(oldSize))
            throw fault
        }
        lseek(descriptor, 0, SEEK_SET)
        guard FileSystem.write(change.bytes, to: descriptor),
            ftruncate(descriptor, off_t(change.bytes.count)) == 0
        else {
            throw SystemFault("write", change.path)
        }
    }
}
