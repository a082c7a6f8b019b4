import CSystem
import CarteContent
import CarteSite
import Foundation

/// Replaces the site in a folder, so that it is wholly the old or wholly the new, and the owner's own files stay.
struct OutputFolder {
    private static let innerStage = ".carte-build"

    /// Absolute, and free of links.
    private let root: String
    private let shownAs: String

    init(_ path: String, content: String) throws(Refusal) {
        root = Self.resolve(path)
        shownAs = path
        let content = Self.resolve(content)
        guard !content.isWithin(root), !root.isWithin(content) else {
            throw Refusal(
                "the output \(path.quoted) \(content.isWithin(root) ? "holds" : "lies within") the content. "
                    + "Name a folder of its own with --output")
        }
        if let kind = FileSystem.status(root)?.kind, kind != .folder {
            throw Refusal("the output \(path.quoted) is not a folder. Name one with --output")
        }
    }

    func publish(_ files: [OutputFile]) throws {
        try FileSystem.makeFolders(root.parentFolder)
        // Builds take turns. The parent is what gets locked, since the output itself is swapped away.
        let lock = open(root.parentFolder, O_RDONLY | O_CLOEXEC)
        flock(lock, LOCK_EX)
        defer { close(lock) }

        let status = FileSystem.status(root)
        guard status == nil || access(root, W_OK) == 0 else { throw SystemFault("write to", shownAs) }
        let canSwap = status.map(canSwap) ?? true
        let stage =
            canSwap ? "\(root.parentFolder)/.\(root.lastComponent)\(Self.innerStage)" : "\(root)/\(Self.innerStage)"
        try FileSystem.remove(stage)
        try FileSystem.makeFolders(stage)
        // After a swap this is the old site. What can't be removed now, the next build reports.
        defer { try? FileSystem.remove(stage) }

        let manifest = Manifest(paths: files.map(\.path))
        try write(files, to: stage)
        try FileSystem.create(stage + "/" + Manifest.fileName, bytes: manifest.bytes)
        guard let status else { return try move(stage, to: root) }

        let old = try Inventory(of: root, skipping: Self.innerStage)
        try refuseOverwriting(old.owners, with: stage)
        if canSwap, old.canBeCarried {
            try carry(old.owners, to: stage)
            chmod(stage, status.permissions)
            if carte_exchange(stage, root) == 0 { return }
        }
        try moveOneByOne(files, from: stage, manifest: manifest, over: old)
    }

    /// A mount point can't be renamed, and a shell that stands in the folder would be left in the removed one.
    private func canSwap(_ status: FileSystem.Status) -> Bool {
        status.device == FileSystem.status(root.parentFolder)?.device && access(root.parentFolder, W_OK) == 0
            && !carte_is_mount_point(root) && FileSystem.realPath(".")?.isWithin(root) != true
    }

    private func write(_ files: [OutputFile], to stage: String) throws {
        do {
            try files.forEachOnAllCores { file in
                let path = stage + "/" + file.path
                try FileSystem.makeFolders(path.parentFolder)
                switch file.contents {
                case .rendered(let render): try FileSystem.create(path, bytes: render())
                case .copy(let source): try FileSystem.copy(source, to: path)
                }
            }
        } catch let fault as SystemFault where fault.path.hasPrefix(stage) {
            throw Refusal(
                "can't write \(shownAs)\(fault.path.dropFirst(stage.count)): \(fault.reason). The old site is unchanged"
            )
        }
    }

    private func refuseOverwriting(_ entries: [Inventory.Entry], with stage: String) throws(Refusal) {
        for entry in entries {
            guard let rival = FileSystem.status(stage + "/" + entry.path),
                rival.kind != .folder || entry.status.kind != .folder
            else { continue }
            throw Refusal(
                "\(shownAs)/\(entry.path) is in the way of the site, and carte didn't write it. "
                    + "Move it away, or name another folder with --output")
        }
    }

    /// Links rather than moves, so that the owner's files are in the output at every moment.
    private func carry(_ entries: [Inventory.Entry], to stage: String) throws {
        for entry in entries {
            let (own, staged) = (root + "/" + entry.path, stage + "/" + entry.path)
            if entry.status.kind == .folder {
                try FileSystem.makeFolders(staged)
            } else if linkat(AT_FDCWD, own, AT_FDCWD, staged, 0) != 0 {
                try FileManager.default.copyItem(atPath: own, toPath: staged)
            }
        }
        for entry in entries.reversed() where entry.status.kind == .folder {
            chmod(stage + "/" + entry.path, entry.status.permissions)
        }
    }

    /// No file is ever partial, and the manifest covers both sites until the old one is gone.
    private func moveOneByOne(_ files: [OutputFile], from stage: String, manifest: Manifest, over old: Inventory) throws
    {
        let (manifestPath, interim) = (root + "/" + Manifest.fileName, stage + "/" + Self.innerStage)
        try FileSystem.create(interim, bytes: manifest.union(old.manifest).bytes)
        try move(interim, to: manifestPath)
        for path in old.cartes where !manifest.contains(path) {
            try FileSystem.remove(root + "/" + path)
            for folder in sequence(first: path.parentFolder, next: \.parentFolder) {
                guard folder != ".", rmdir(root + "/" + folder) == 0 else { break }
            }
        }
        for file in files {
            try FileSystem.makeFolders((root + "/" + file.path).parentFolder)
            try move(stage + "/" + file.path, to: root + "/" + file.path)
        }
        try move(stage + "/" + Manifest.fileName, to: manifestPath)
    }

    private func move(_ source: String, to destination: String) throws(SystemFault) {
        guard rename(source, destination) == 0 else { throw SystemFault("write", destination) }
    }

    /// The real path, also of what doesn't exist yet.
    private static func resolve(_ path: String) -> String {
        if let real = FileSystem.realPath(path) { return real }
        let start = path.hasPrefix("/") ? "" : FileSystem.realPath(".") ?? "."
        return path.pathComponents.reduce(start) { folder, name in
            let next = name == ".." ? folder.parentFolder : name == "." ? folder : folder + "/" + name
            return FileSystem.realPath(next) ?? next
        }
    }
}
