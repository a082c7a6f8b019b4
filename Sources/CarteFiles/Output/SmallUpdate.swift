import CSystem
import Foundation

/// Renames a few changed files over their old versions, where the site keeps all its addresses.
///
/// A swap links every unchanged file into the new site and then removes the old one, which takes
/// longer than a first build. The renames are made by a process that outlives a killed build, so
/// the output still ends wholly old or wholly new.
struct SmallUpdate {
    static let mostFiles = 32

    private let work: WorkFolder
    /// The manifest comes first, since a file that is newer than it counts as the owner's edit.
    private let paths: [String]

    /// Plans the update. Fails unless each old file is as the last build left it, and can be
    /// replaced by one with the same owner and mode.
    /// - Parameter changed: The files that wait in the work folder, beside a new manifest.
    init?(of changed: [String], in work: WorkFolder) {
        self.work = work
        paths = [Manifest.fileName] + changed
        let built = FileSystem.status(work.root + "/" + Manifest.fileName)?.writeTime ?? 0
        for path in paths {
            let target = work.root + "/" + path
            guard let old = FileSystem.status(target),
                let new = FileSystem.status(work.site + "/" + path),
                old.kind == .file, old.writeTime <= built, old.access == new.access,
                old.device == new.device, !FileSystem.isMountPoint(target),
                !FileSystem.isMountPoint(target.parentFolder),
                FileSystem.realPath(target) == target, access(target.parentFolder, W_OK) == 0
            else { return nil }
        }
    }

    /// Makes the renames. Returns false, with nothing changed, if no process can be started.
    func perform() throws(SystemFault) -> Bool {
        // With the time at which the build began, any edit made since is newer than the manifest.
        for path in paths {
            FileSystem.setWriteTime(of: work.site + "/" + path, to: work.startTime)
        }
        let sources = paths.map { strdup(work.site + "/" + $0) }
        let destinations = paths.map { strdup(work.root + "/" + $0) }
        defer { for path in sources + destinations { free(path) } }
        let code = carte_rename_all(sources, destinations, Int32(paths.count))
        guard code <= 0 else { throw SystemFault("update", work.root, code: code) }
        return code == 0
    }
}
