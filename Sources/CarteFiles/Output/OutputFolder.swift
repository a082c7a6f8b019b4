import CarteSupport
import Foundation

/// Replaces the site in a folder, so that it is wholly the old or wholly the new, and the owner's
/// own files stay.
package struct OutputFolder {
    /// The output folder's absolute path, with its links followed.
    private var root: String
    private let shownAs: String

    /// - Parameter sources: The folders of the content, which the output must keep clear of.
    package init(_ path: String, sources: [String]) throws(Refusal) {
        root = FileSystem.resolved(path)
        shownAs = path
        for content in sources.map(FileSystem.resolved)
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
    package mutating func publish(_ files: [OutputFile]) throws -> [String] {
        let locks = try lockFoldersAbove()
        return try withExtendedLifetime(locks) {
            let exists = FileSystem.status(root) != nil
            guard !exists || access(root, W_OK) == 0 else { throw SystemFault("write to", shownAs) }
            let leftovers = try WorkFolder(beside: root).clear() + WorkFolder(inside: root).clear()

            let mayBeSwapped = !exists || canBeRenamed
            let work = mayBeSwapped ? WorkFolder(beside: root) : WorkFolder(inside: root)
            try work.make()
            // What can't be removed now, the next build reports.
            defer { _ = try? work.clear() }
            // The output's access is copied first, so that new files inherit it.
            let isAlike = !exists || Access.copy(from: root, to: work.site)

            guard let new = try stage(files, in: work) else { return leftovers }
            if (try? FileSystem.move(work.site, to: root)) != nil { return leftovers }
            return try leftovers
                + replaceSite(with: new, in: work, maySwap: mayBeSwapped && isAlike)
        }
    }

    /// Builds take turns in the output's parent, since the output itself is swapped away.
    /// A branch's site may lie within another site, so each folder above is held against a swap too.
    private mutating func lockFoldersAbove() throws(SystemFault) -> [FolderLock] {
        let parent = root.parentFolder
        let folders = sequence(first: parent) { $0 == "/" ? nil : $0.parentFolder }
        var locks: [FolderLock] = []
        // The folders are locked from the top down, so that two builds can't wait for each other.
        for folder in folders.reversed() {
            try FileSystem.makeFolders(folder)
            locks.append(FolderLock(folder, isShared: folder != parent))
            // During another build's swap, the path leads through that build's work folder.
            let current = FileSystem.resolved(shownAs)
            guard current == root else {
                root = current
                locks = []
                return try lockFoldersAbove()
            }
        }
        return locks
    }

    /// Writes the new site into the work folder. Returns nil if nothing is left to swap, because
    /// the output was up to date or needed only a small update.
    private func stage(_ files: [OutputFile], in work: WorkFolder) throws -> StagedSite? {
        let staging = try Staging(in: work)
        let paths = files.map(\.path)
        let manifest = Manifest(paths: paths)
        do {
            let unchanged = try staging.writeChanges(among: files)
            let isNearlySame =
                files.count - unchanged.count <= SmallUpdate.mostFiles && manifest == staging.old
                && staging.areAsBuilt(unchanged)
            if isNearlySame, unchanged.count == files.count { return nil }
            // The manifest is written first. An edit to a file that is carried over is then either
            // seen now, or newer than the manifest.
            try staging.write(manifest)
            if isNearlySame {
                let changed = Set(paths).subtracting(unchanged.map(\.file.path))
                // Pages come last, so that a visitor who has the new page gets the new prices.
                let ordered = changed.sorted { !$0.hasSuffix(".html") && $1.hasSuffix(".html") }
                if try SmallUpdate(of: ordered, in: work)?.perform() == true { return nil }
            }
            let kept = try staging.carryOver(unchanged)
            return StagedSite(
                manifest: manifest, oldManifest: staging.old, paths: paths, unchanged: kept)
        } catch let fault as SystemFault where fault.path.hasPrefix(work.site) {
            let path = shownAs + fault.path.dropFirst(work.site.count)
            throw Refusal("can't write \(path): \(fault.reason). The old site is unchanged")
        }
    }

    /// Whether the output can be swapped. It can't while a shell is inside it, since that shell
    /// would be left in the removed folder.
    private var canBeRenamed: Bool {
        access(root.parentFolder, W_OK) == 0
            && !FileSystem.isMountPoint(root)
            && FileSystem.realPath(".")?.isWithin(root) != true
    }

    private func replaceSite(with new: StagedSite, in work: WorkFolder, maySwap: Bool) throws
        -> [String]
    {
        let old = try Inventory(of: root, listedIn: new.oldManifest, before: work.site)
        if let obstacle = old.obstacle {
            throw refusal(of: obstacle, hasManifest: !old.manifest.isEmpty)
        }
        let notes = try EditedFiles(in: old, at: root, before: work.site)
            .keepCopies(shownAs: shownAs)
        let ownership = Ownership(old: old, new: new, staged: work.site)
        ownership.handOver()

        // Preparing a swap fails on a file system without links. The site is then updated in place.
        var swap = maySwap && old.canBeCarried ? try? Swap(preparing: work, over: old) : nil
        ownership.keep()
        return try Interruption.deferred {
            if try swap?.perform() == true { return notes + (swap?.notes ?? []) }
            try InPlaceUpdate(work: work, old: old, new: new).perform()
            return notes
        }
    }

    private func refusal(of obstacle: String, hasManifest: Bool) -> Refusal {
        let lostManifest =
            " If carte did write it, then its list of files, \(shownAs)/\(Manifest.fileName), has been removed or left "
            + "out of a copy. Put that file back, or keep what is yours and empty the folder"
        return Refusal(
            "\(shownAs)/\(obstacle) is in the way of the site, and carte didn't write it. "
                + "Move it away, or name another folder with --output"
                + (hasManifest ? "" : "." + lostManifest))
    }
}
