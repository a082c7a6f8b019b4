import Foundation

/// Where a build makes the new site, and where the old one lands.
/// A mark inside proves that it is carte's.
struct WorkFolder {
    static let innerName = ".carte-work"
    private static let mark = "made-by-carte"

    let path: String
    /// The output folder that this work folder is for.
    let root: String

    init(beside root: String) {
        self.root = root
        path = "\(root.parentFolder)/.\(root.lastComponent)\(Self.innerName)"
    }

    init(inside root: String) {
        self.root = root
        path = root + "/" + Self.innerName
    }

    var site: String { path + "/site" }

    /// When the folder was made, by the clock of its disk.
    var startTime: Int { FileSystem.status(path + "/" + Self.mark)?.writeTime ?? 0 }

    func make() throws {
        guard mkdir(path, 0o777) == 0 else {
            guard errno == EEXIST else { throw SystemFault("make the folder", path) }
            throw Refusal(
                "\(path) stands where carte works, and carte didn't write it. Give it another name")
        }
        try FileSystem.create(path + "/" + Self.mark, bytes: [])
        try FileSystem.makeFolders(site)
    }

    /// Removes the folder, also one that a killed build left, after giving back whatever in it is
    /// the owner's.
    /// - Returns: What to tell the owner.
    @discardableResult
    func clear() throws -> [String] {
        guard FileSystem.status(path)?.kind == .folder else { return [] }
        var notes: [String] = []
        if FileSystem.status(path + "/" + Self.mark) != nil {
            if var unfinished = try Swap(recordedIn: self) {
                try unfinished.emptyOldSite()
                notes = unfinished.notes
            }
            for name in try FileSystem.names(in: path) where name != Self.mark {
                try FileSystem.remove(path + "/" + name)
            }
            try FileSystem.remove(path + "/" + Self.mark)
        }
        // Without the mark, this takes only an empty folder, as a build leaves that is killed at
        // once.
        rmdir(path)
        return notes
    }
}
