import Foundation

/// Gives the new site the owners, groups and modes of the old one, whoever runs the build.
struct Ownership {
    let old: Inventory
    let new: StagedSite
    /// The new site, whose top is like the output already.
    let staged: String

    /// When root builds into someone else's folder, new files become theirs, or they couldn't build
    /// there again.
    func handOver() {
        guard let top = FileSystem.status(staged)?.access, top.owner != geteuid() else { return }
        var done: Set<String> = ["."]
        for file in new.paths + [Manifest.fileName] {
            let first = isOldFile(file) ? file.parentFolder : file
            for path in sequence(first: first, next: \.parentFolder) {
                guard done.insert(path).inserted else { break }
                lchown(staged + "/" + path, top.owner, top.group)
            }
        }
    }

    private func isOldFile(_ path: String) -> Bool {
        new.unchanged.contains(path) && FileSystem.status(staged + "/" + path)?.linkCount != 1
    }

    /// Each file and folder becomes like the one that it replaces.
    func keep() {
        for entries in [old.generatedFiles, old.sharedFolders] {
            // All new files were made with the same access, and so were all new folders. So the
            // first one tells which of the others need a change.
            var fresh: Access?
            for entry in entries where entry.status.access != fresh {
                let path = staged + "/" + entry.path
                guard let successor = FileSystem.status(path), successor.kind == entry.status.kind,
                    successor.inode != entry.status.inode
                else { continue }
                fresh = fresh ?? successor.access
                entry.status.access.apply(to: path)
            }
        }
    }
}
