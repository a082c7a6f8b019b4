import CarteContent

/// What an output folder holds before a build replaces it.
struct Inventory {
    struct Entry {
        let path: String
        let status: FileSystem.Status
    }

    let manifest: Manifest
    private(set) var cartes: [String] = []
    /// Files and links that carte didn't write, with the folders that hold them or hold nothing. Parents come first.
    private(set) var owners: [Entry] = []
    /// False when something inside can't be carried to a new folder: another disk, or a name that isn't UTF-8.
    private(set) var canBeCarried = true

    init(of root: String, skipping skipped: String) throws {
        manifest = try Manifest(in: root)
        guard let status = FileSystem.status(root) else { return }
        for name in try FileSystem.names(in: root) where name != skipped { try visit(name, in: root, on: status) }
    }

    private mutating func visit(_ path: String, in root: String, on disk: FileSystem.Status) throws {
        guard let status = FileSystem.status(root + "/" + path) else {
            canBeCarried = false
            return
        }
        if status.kind == .folder, status.device != disk.device { canBeCarried = false }
        guard status.kind == .folder else {
            if manifest.contains(path) { cartes.append(path) } else { owners.append(Entry(path: path, status: status)) }
            return
        }
        owners.append(Entry(path: path, status: status))
        let (count, names) = (owners.count, try FileSystem.names(in: root + "/" + path))
        for name in names { try visit(path + "/" + name, in: root, on: disk) }
        if owners.count == count, !names.isEmpty { owners.removeLast() }
    }
}
