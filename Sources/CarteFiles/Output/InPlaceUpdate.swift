import Foundation

/// Moves the new site into the output file by file, where the two can't be swapped.
///
/// No file is ever partial, and the manifest covers both sites until the old one is gone.
struct InPlaceUpdate {
    let work: WorkFolder
    let old: Inventory
    let new: StagedSite

    func perform() throws {
        let manifest = new.manifest
        let manifestPath = inOutput(Manifest.fileName)
        let interim = work.path + "/interim"
        try FileSystem.create(interim, bytes: manifest.union(old.manifest).bytes)
        try FileSystem.move(interim, over: manifestPath)

        for file in old.generatedFiles where !manifest.contains(file.path) {
            unlink(inOutput(file.path))
        }
        // Folders that the new site lacks are removed. `rmdir` leaves any that isn't empty.
        for folder in old.sharedFolders
        where FileSystem.status(staged(folder.path))?.kind != .folder {
            rmdir(inOutput(folder.path))
        }
        for path in new.paths
        where !new.unchanged.contains(path) || FileSystem.status(inOutput(path)) == nil {
            try makeFolder(path.parentFolder)
            try place(path)
        }
        try FileSystem.move(staged(Manifest.fileName), over: manifestPath)
        // Files that were copied to another disk are no later edits.
        utimes(manifestPath, nil)
    }

    private func makeFolder(_ path: String) throws {
        guard path != ".", FileSystem.status(inOutput(path)) == nil else { return }
        try makeFolder(path.parentFolder)
        try FileSystem.makeFolders(inOutput(path))
        Access.copy(from: staged(path), to: inOutput(path))
    }

    private func place(_ path: String) throws {
        do {
            try move(staged(path), to: path)
        } catch  where error.code == EXDEV {
            // Another disk is mounted on this part of the output.
            let draft = FileSystem.draftName(for: inOutput(path))
            defer { unlink(draft) }
            try FileSystem.copy(staged(path), to: draft)
            Access.copy(from: staged(path), to: draft)
            try move(draft, to: path)
        }
    }

    /// At a path that is new to the site, anything that has appeared since the inventory is the
    /// owner's.
    private func move(_ source: String, to path: String) throws(SystemFault) {
        if old.manifest.contains(path) {
            try FileSystem.move(source, over: inOutput(path))
        } else {
            try FileSystem.move(source, to: inOutput(path))
        }
    }

    private func staged(_ path: String) -> String { work.site + "/" + path }
    private func inOutput(_ path: String) -> String { work.root + "/" + path }
}
