import CarteSupport
import Foundation

/// Puts the new site in the old one's place in one step, and takes the owner's files across, even
/// while they change.
///
/// Before the step, each file of the owner's gets a hard link in the new site, and each folder a
/// *stand-in*: a symbolic link to where the folder is about to be.
/// After it, the folders change places with their stand-ins, so a repository is never in two
/// places.
/// Whatever was written or removed meanwhile follows.
/// A journal lets the next build finish.
struct Swap {
    private let work: WorkFolder
    /// The inode of each linked file, by path.
    private var linked: [String: UInt64] = [:]
    private var standIns: [String] = []
    /// The folders that the site itself had. Nil when finishing another build's swap.
    private var siteFolders: Set<String>?
    /// What to tell the owner.
    private(set) var notes: [String] = []

    private var journal: String { work.path + "/journal" }

    init(preparing work: WorkFolder, over old: Inventory) throws {
        self.work = work
        siteFolders = Set(old.sharedFolders.map(\.path))
        for entry in old.foreignEntries {
            let staged = inWork(entry.path)
            try FileSystem.makeFolders(staged.parentFolder)
            if entry.status.kind != .folder,
                linkat(AT_FDCWD, inOutput(entry.path), AT_FDCWD, staged, 0) == 0
            {
                linked[entry.path] = FileSystem.status(staged)?.inode
            } else if symlink(standInTarget(for: entry.path), staged) == 0 {
                standIns.append(entry.path)
            } else {
                throw SystemFault("keep", inOutput(entry.path))
            }
        }
        // Once it has changed places, a stand-in leads through this to the output, for a program
        // that is still using it.
        let mirror = work.path + "/" + work.path.lastComponent
        try FileSystem.makeFolders(mirror)
        symlink(work.root, mirror + "/" + work.site.lastComponent)
    }

    /// Takes up the swap of a build that was killed. Fails if there is no such swap.
    init?(recordedIn work: WorkFolder) throws {
        self.work = work
        guard FileSystem.status(journal) != nil else { return nil }
        for record in try FileSystem.read(journal).split(separator: 0) {
            let halves = record.split(separator: UInt8(ascii: " "), maxSplits: 1).map {
                String(decoding: $0, as: UTF8.self)
            }
            guard halves.count == 2 else { continue }
            if let inode = UInt64(halves[0]) {
                linked[halves[1]] = inode
            } else {
                standIns.append(halves[1])
            }
        }
        bringBackFolders()
    }

    /// Makes the swap. Returns false, with nothing changed, on a file system that can't exchange
    /// folders.
    mutating func perform() throws -> Bool {
        let records = linked.map { "\($1) \($0)\0" } + standIns.map { "- \($0)\0" }
        try FileSystem.replace(journal, bytes: Array(records.joined().utf8))
        guard FileSystem.exchange(work.site, work.root) else {
            try FileSystem.remove(journal)
            return false
        }
        bringBackFolders()
        followLateChanges()
        try emptyOldSite()
        return true
    }

    /// Removes what carte wrote, and what the output holds already.
    /// The rest came late, and is moved to the output.
    mutating func emptyOldSite() throws {
        if FileSystem.status(work.site) != nil { try empty("", manifest: Manifest(in: work.site)) }
        try FileSystem.remove(journal)
    }

    private func bringBackFolders() {
        for path in standIns where isStandIn(inOutput(path), for: path) {
            if FileSystem.exchange(inWork(path), inOutput(path)) { continue }
            // The folder was removed meanwhile. If not, emptying the old site moves it.
            unlink(inOutput(path))
        }
    }

    /// Some linked files were removed or replaced between the linking and the swap.
    private func followLateChanges() {
        for (path, inode) in linked {
            let latest = FileSystem.status(inWork(path))
            guard latest?.inode != inode, FileSystem.status(inOutput(path))?.inode == inode else {
                continue
            }
            if latest == nil {
                unlink(inOutput(path))
            } else {
                rename(inWork(path), inOutput(path))
            }
        }
    }

    /// - Parameter prefix: A folder of the old site with its `/`, or nothing for the top.
    private mutating func empty(_ prefix: String, manifest: Manifest) throws {
        let folder = inWork(prefix)
        if access(folder, W_OK) != 0 { chmod(folder, 0o700) }
        // A program that stands in the folder can go on adding to it.
        for _ in 0..<100 {
            var subfolders: [String] = []
            for path in try FileSystem.names(in: folder).map({ prefix + $0 })
            where path != Manifest.fileName {
                guard let status = FileSystem.status(inWork(path)) else { continue }
                if status.kind == .folder, siteFolders?.contains(path) ?? true {
                    subfolders.append(path)
                } else if isSpare(path, status: status, manifest: manifest) {
                    try FileSystem.remove(inWork(path))
                } else if status.kind == .folder, FileSystem.status(inOutput(path))?.kind == .folder
                {
                    subfolders.append(path)
                } else {
                    try rescue(path)
                }
            }
            for path in subfolders { try empty(path + "/", manifest: manifest) }
            // The manifest goes last, since it tells the next build which files are carte's.
            if prefix.isEmpty { unlink(inWork(Manifest.fileName)) }
            if rmdir(folder) == 0 { return }
        }
        throw Refusal(
            "the site is written, but files of yours are left in \(folder). Move them to \(work.root)"
        )
    }

    private func isSpare(_ path: String, status: FileSystem.Status, manifest: Manifest) -> Bool {
        if status.inode == linked[path] { return true }
        return status.kind == .file ? manifest.contains(path) : isStandIn(inWork(path), for: path)
    }

    /// Moves a file that the owner wrote during the build to the output. If its name is taken
    /// there, both files are kept.
    private mutating func rescue(_ path: String) throws {
        let wanted = inOutput(path)
        if let outdated = linked[path], FileSystem.status(wanted)?.inode == outdated {
            return try FileSystem.move(inWork(path), over: wanted)
        }
        try FileSystem.makeFolders(wanted.parentFolder)
        for number in 0... {
            let destination = number == 0 ? wanted : "\(wanted).kept-\(number)"
            do {
                try FileSystem.move(inWork(path), to: destination)
                if number > 0 {
                    notes.append(
                        "\(wanted) was written twice during the build. One is now \(destination)")
                }
                return
            } catch {
                if error.code == ENOENT, FileSystem.status(inWork(path)) == nil { return }
                guard error.code == EEXIST else { throw error }
            }
        }
    }

    private func standInTarget(for path: String) -> String {
        let up = String(repeating: "../", count: path.pathComponents.count)
        return "\(up)\(work.path.lastComponent)/\(work.site.lastComponent)/\(path)"
    }

    private func isStandIn(_ location: String, for path: String) -> Bool {
        FileSystem.linkTarget(location) == standInTarget(for: path)
    }

    private func inWork(_ path: String) -> String { work.site + "/" + path }
    private func inOutput(_ path: String) -> String { work.root + "/" + path }
}
