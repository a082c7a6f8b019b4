import CarteSupport

/// Generated files that were written again after the last build.
/// A new build has to replace them, or an old price could stay up, so it keeps a copy and says so.
struct EditedFiles {
    private let root: String
    private let paths: [String]

    /// - Parameter staged: The new site. A file that is the same there loses nothing.
    init(in old: Inventory, at root: String, before staged: String) {
        // No file that a build writes is newer than its manifest.
        let built =
            old.generatedFiles.first { $0.path == Manifest.fileName }?.status.writeTime ?? .max
        self.root = root
        paths = old.generatedFiles.filter { $0.status.writeTime > built }.map(\.path).filter {
            path in
            (try? FileSystem.read(root + "/" + path)) != (try? FileSystem.read(staged + "/" + path))
        }
    }

    /// - Returns: What to tell the owner.
    func keepCopies(shownAs shownRoot: String) throws -> [String] {
        guard let first = paths.min() else { return [] }
        let folder = FileSystem.cacheFolder("replaced") + "/" + SHA256(root.utf8).shortName
        for path in paths {
            try FileSystem.makeFolders((folder + "/" + path).parentFolder)
            try FileSystem.remove(folder + "/" + path)
            try FileSystem.copy(root + "/" + path, to: folder + "/" + path)
        }
        let others = paths.count == 1 ? "" : " and \(counted(paths.count - 1, "other file"))"
        return [
            "replaced \(shownRoot)/\(first)\(others), written since the last build. Copies are in \(folder). "
                + "To publish a file of your own, put it in the content's static/"
        ]
    }
}
