import CSystem
import Foundation

/// Notices changes in a content folder.
///
/// The system's events only wake it.
/// What counts is whether the files differ from the last look, so saving by rename, new folders,
/// editors' litter and disks that send no events all need no special case.
package final class ContentWatcher {
    private let roots: [String]
    private let events = carte_watcher()
    private var lastLook: [String: [Int]] = [:]

    package init(folders: [String]) {
        roots = folders
        lastLook = look()
    }

    deinit { close(events) }

    /// Whether the files have changed since the last call. It waits about a quarter of a second for
    /// a change.
    package func hasChanged() -> Bool {
        // A save is often several steps, so wait until they pause.
        if isWoken(withinMilliseconds: 250) {
            for _ in 0..<50 { guard isWoken(withinMilliseconds: 10) else { break } }
        }
        let now = look()
        defer { lastLook = now }
        return now != lastLook
    }

    private func isWoken(withinMilliseconds timeout: Int32) -> Bool {
        var request = pollfd(fd: events, events: Int16(POLLIN), revents: 0)
        guard poll(&request, 1, timeout) > 0 else { return false }
        var discarded = [UInt8](repeating: 0, count: 1 << 14)
        while read(events, &discarded, discarded.count) > 0 {}
        return true
    }

    private func look() -> [String: [Int]] {
        var stamps: [String: [Int]] = [:]
        func visit(_ folder: String) {
            carte_watch(events, folder)
            for name in (try? FileSystem.names(in: folder)) ?? []
            where !FolderListing.isLitter(name, isStatic: true) {
                let path = folder + "/" + name
                guard let status = FileSystem.status(path) else { continue }
                if status.kind == .folder { visit(path) } else { stamps[path] = status.stamp }
            }
        }
        for root in roots { visit(root) }
        return stamps
    }
}
