import CarteSupport
import Foundation

/// What an output folder holds before a build replaces it.
struct Inventory {
    struct Entry {
        let path: String
        let status: FileSystem.Status
    }

    let manifest: Manifest
    /// The files that the manifest lists as carte's.
    private(set) var generatedFiles: [Entry] = []
    /// Folders that hold files of carte's, or are about to. Each comes after those within it.
    private(set) var sharedFolders: [Entry] = []
    /// What carte didn't write. A folder that is wholly the owner's stands for all that it holds.
    private(set) var foreignEntries: [Entry] = []
    /// Whether all that the owner keeps in the output can be moved to another folder.
    private(set) var canBeCarried = true

    private let root: String
    private let staged: String

    /// - Parameter staged: Where the new site waits.
    init(of root: String, listedIn manifest: Manifest, before staged: String) throws {
        self.root = root
        self.manifest = manifest
        self.staged = staged
        for name in try FileSystem.names(in: root) where name != WorkFolder.innerName {
            visit(name)
        }
    }

    /// The first thing of the owner's that stands where the new site needs the place.
    var obstacle: String? {
        foreignEntries.first { entry in
            FileSystem.status(staged + "/" + entry.path) != nil || errno == ENOTDIR
        }?.path
    }

    private mutating func visit(_ path: String) {
        let location = root + "/" + path
        guard let status = FileSystem.status(location) else {
            // The entry has just gone, or else its name isn't UTF-8 and was garbled in reading.
            if path.unicodeScalars.contains("\u{FFFD}") { canBeCarried = false }
            return
        }
        let entry = Entry(path: path, status: status)
        if status.kind == .file, manifest.contains(path) { return generatedFiles.append(entry) }
        if FileSystem.isMountPoint(location) { canBeCarried = false }
        guard status.kind == .folder else { return foreignEntries.append(entry) }

        let generatedBefore = generatedFiles.count
        let foreignBefore = foreignEntries.count
        // A folder that can't be listed, or has just gone, is the owner's business.
        for name in (try? FileSystem.names(in: location)) ?? [] { visit(path + "/" + name) }
        if generatedFiles.count > generatedBefore
            || FileSystem.status(staged + "/" + path)?.kind == .folder
        {
            return sharedFolders.append(entry)
        }
        foreignEntries.removeSubrange(foreignBefore...)
        foreignEntries.append(entry)
        // Moving a folder rewrites its `..`.
        if access(location, W_OK) != 0, errno == EACCES { canBeCarried = false }
    }
}
