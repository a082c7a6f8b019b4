import CarteSite
import Foundation

/// Replaces the site in a folder, so that it is wholly the old or wholly the new, and the owner's
/// own files stay.
package struct OutputFolder {
    /// Absolute, and free of links.
    private let root: String
    private let shownAs: String

    /// - Parameter sources: The folders of the content, which the output must keep clear of.
    package init(_ path: String, sources: [String]) throws(Refusal) {
        root = Self.resolve(path)
        shownAs = path
        for content in sources.map(Self.resolve)
        where content.isWithin(root) || root.isWithin(content) {
            throw Refusal(
                "the output \(path.quoted) \(content.isWithin(root) ? "holds" : "lies within") the content. "
                    + "Name a folder of its own with --output")
        }
        if let kind = FileSystem.status(root)?.kind, kind != .folder {
            throw Refusal("the output \(path.quoted) is not a folder. Name one with --output")
        }
    }

    /// - Returns: What to tell the owner.
    package func publish(_ files: [OutputFile]) throws -> [String] {
        try FileSystem.makeFolders(root.parentFolder)
        // The parent is what builds take turns in, since the output itself is swapped away.
        return try FileSystem.takingTurns(in: root.parentFolder) {
            let exists = FileSystem.status(root) != nil
            guard !exists || access(root, W_OK) == 0 else { throw SystemFault("write to", shownAs) }
            let leftovers = try WorkFolder(beside: root).clear() + WorkFolder(inside: root).clear()

            let mayBeSwapped = !exists || canBeRenamed
            let work = mayBeSwapped ? WorkFolder(beside: root) : WorkFolder(inside: root)
            try work.make()
            // What can't be removed now, the next build reports.
            defer { _ = try? work.clear() }
            // First, so that new files inherit from it as they would from the output.
            let isAlike = !exists || Access.copy(from: root, to: work.site)

            let manifest = Manifest(paths: files.map(\.path))
            try write(files, to: work.site)
            try write([OutputFile(Manifest.fileName, bytes: manifest.bytes)], to: work.site)
            if (try? FileSystem.move(work.site, to: root)) != nil { return leftovers }
            return try leftovers
                + replaceSite(
                    from: work, paths: files.map(\.path), manifest: manifest,
                    maySwap: mayBeSwapped && isAlike)
        }
    }

    /// A shell that stands in the folder would be left in the removed one.
    private var canBeRenamed: Bool {
        access(root.parentFolder, W_OK) == 0
            && !FileSystem.isMountPoint(root)
            && FileSystem.realPath(".")?.isWithin(root) != true
    }

    private func replaceSite(
        from work: WorkFolder, paths: [String], manifest: Manifest, maySwap: Bool
    ) throws
        -> [String]
    {
        let old = try Inventory(of: root, before: work.site)
        if let obstacle = old.obstacle {
            throw refusal(of: obstacle, hasManifest: !old.manifest.isEmpty)
        }
        let notes = try EditedFiles(in: old, at: root, before: work.site).keepCopies(
            shownAs: shownAs)
        let ownership = Ownership(old: old, staged: work.site)
        ownership.handOver(paths + [Manifest.fileName])

        // Preparing fails on a file system without links, which leaves the other way.
        var swap = maySwap && old.canBeCarried ? try? Swap(preparing: work, over: old) : nil
        ownership.keep()
        return try Interruption.deferred {
            if try swap?.perform() == true { return notes + (swap?.notes ?? []) }
            try InPlaceUpdate(work: work, old: old, manifest: manifest).perform(paths: paths)
            return notes
        }
    }

    private func refusal(of obstacle: String, hasManifest: Bool) -> Refusal {
        let lostManifest =
            " If it did, then \(shownAs)/\(Manifest.fileName), by which it knows its files, has been removed or left "
            + "out of a copy. Put that back, or keep what is yours and empty the folder"
        return Refusal(
            "\(shownAs)/\(obstacle) is in the way of the site, and carte didn't write it. "
                + "Move it away, or name another folder with --output"
                + (hasManifest ? "" : "." + lostManifest))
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

    /// The real path, also of what doesn't exist yet.
    private static func resolve(_ path: String) -> String {
        if let real = FileSystem.realPath(path) { return real }
        let start = path.hasPrefix("/") ? "" : FileSystem.realPath(".") ?? "."
        return path.pathComponents.reduce(start) { folder, name in
            let next =
                name == ".." ? folder.parentFolder : name == "." ? folder : folder + "/" + name
            return FileSystem.realPath(next) ?? next
        }
    }
}
