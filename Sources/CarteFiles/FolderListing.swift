import CarteSupport
import Foundation

/// The files of a content folder.
/// No link leads out of it, and what editors leave behind is passed over.
package struct FolderListing {
    package struct File {
        /// The file's path from the top of the folder, such as `menu/drinks.md`.
        package let path: String
        /// The file's path as the user would type it, such as `content/menu/drinks.md`.
        package let location: String

        package init(path: String, location: String) {
            self.path = path
            self.location = location
        }
    }

    /// The folder's files, in file-name order.
    package private(set) var files: [File] = []
    /// What can't be listed, with how to fix it.
    package private(set) var faults: [(location: String, message: String)] = []

    private let passedOver: String?

    /// A folder that doesn't exist is empty.
    /// - Parameter other: A folder to pass over, should it lie within this one.
    package init(_ root: String, without other: String? = nil) {
        passedOver = other.flatMap(FileSystem.realPath)
        if let real = FileSystem.realPath(root) { list(root, as: "", within: real) }
        files.sort { $0.path.precedesNaturally($1.path) }
    }

    /// The folder's files, together with some that aren't written yet.
    package func files(adding paths: [String], under root: String) -> [File] {
        let new = paths.filter { path in !files.contains { $0.path == path } }
        guard !new.isEmpty else { return files }
        let all = files + new.map { File(path: $0, location: root + "/" + $0) }
        return all.sorted { $0.path.precedesNaturally($1.path) }
    }

    private mutating func list(_ folder: String, as prefix: String, within realRoot: String) {
        let names: [String]
        do {
            names = try FileSystem.names(in: folder)
        } catch {
            return faults.append((folder, "can't be read: \(error.reason)"))
        }
        var seen: Set<String> = []
        for name in names.sorted()
        where !Self.isLitter(name, isStatic: prefix.lowercased().hasPrefix("static/")) {
            let location = folder + "/" + name
            let path = prefix + name.composed
            if FileSystem.status(location) == nil {
                faults.append((location, "this file's name is not in UTF-8. Rename it"))
            } else if !seen.insert(name).inserted {
                faults.append(
                    (
                        location,
                        "two files here have this name, with its accents encoded in two ways. Keep one"
                    ))
            } else {
                add(File(path: path, location: location), isAtTop: prefix.isEmpty, within: realRoot)
            }
        }
    }

    private mutating func add(_ file: File, isAtTop: Bool, within realRoot: String) {
        let location = file.location
        guard let real = FileSystem.realPath(location), real.isWithin(realRoot) else {
            return faults.append(
                (
                    location,
                    "this link leads to nothing inside the content folder. Put the file itself here"
                ))
        }
        switch FileSystem.status(real)?.kind {
        case .file:
            files.append(file)
        case .folder where real == passedOver:
            break
        // Only top folders may be links: deeper ones can multiply a listing without end.
        case .folder
        where FileSystem.status(location)?.kind == .folder || (isAtTop && real != realRoot):
            list(location, as: file.path + "/", within: realRoot)
        case .folder:
            faults.append(
                (
                    location,
                    "this link to a folder could lead in circles. Put the folder itself here"
                ))
        default:
            faults.append((location, "this is not an ordinary file. Remove it"))
        }
    }

    /// Whether a file is one that editors and systems leave behind.
    /// In `static/`, other dot files such as `.htaccess` are the owner's, and are kept.
    package static func isLitter(_ name: String, isStatic: Bool = false) -> Bool {
        let names = [
            ".ds_store", "thumbs.db", "desktop.ini", "__macosx", ".git", ".gitkeep", "icon\r",
        ]
        return names.contains(name.lowercased())
            || ["._", "~$", ".~lock.", ".#"].contains(where: name.hasPrefix)
            || ["~", ".swp", ".swo", ".swx"].contains(where: name.hasSuffix)
            || (name.hasPrefix("#") && name.hasSuffix("#"))
            || (name.hasPrefix(".") && !isStatic)
    }

    /// Whether a folder holds nothing that would be read, as after an `init` that was killed.
    package static func holdsOnlyLitter(_ folder: String) -> Bool {
        guard let names = try? FileSystem.names(in: folder) else { return false }
        return names.allSatisfy { isLitter($0) || holdsOnlyLitter(folder + "/" + $0) }
    }
}

extension String {
    /// The text in Unicode's NFC, in which an accent and its letter are one character.
    package var composed: String {
        utf8.contains { $0 >= 0xCC } ? precomposedStringWithCanonicalMapping : self
    }
}
