import CSystem
import Foundation

/// Whose a file is, and who may use it.
package struct Access: Equatable, Sendable {
    package var owner: uid_t
    package var group: gid_t
    package var mode: mode_t

    /// Gives a file or folder as much of this as is allowed. Returns whether that was all of it.
    @discardableResult
    package func apply(to path: String) -> Bool {
        let isOwned = lchown(path, owner, group) == 0
        // Only root may give a file away, but anyone may choose among their own groups.
        if !isOwned { lchown(path, .max, group) }
        return chmod(path, mode) == 0 && isOwned
    }

    /// Makes `destination` like `source` in owner, group, mode and access control lists.
    /// Returns whether all of that was allowed.
    @discardableResult
    static func copy(from source: String, to destination: String) -> Bool {
        guard let access = FileSystem.status(source)?.access else { return false }
        carte_copy_attributes(source, destination)
        return access.apply(to: destination)
    }
}
