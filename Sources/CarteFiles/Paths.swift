import Foundation

/// Paths are cut at bytes, since a combining mark after a `/` would join it into one `Character`.
extension String {
    package var parentFolder: String {
        guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
        return slash == startIndex ? "/" : String(Substring(utf8[..<slash]))
    }

    package var lastComponent: String { pathComponents.last ?? "" }

    package var pathComponents: [String] {
        utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) }
    }

    /// The file's extension, in lower case and without the dot.
    package var fileExtension: String {
        let name = lastComponent
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map {
            name[$0...].dropFirst().lowercased()
        } ?? ""
    }

    /// The file's name without its extension.
    package var fileStem: String {
        let name = lastComponent
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(name[..<$0]) } ?? name
    }

    /// Whether this path is `folder` or lies in it. Both must be real paths.
    package func isWithin(_ folder: String) -> Bool {
        pathComponents.starts(with: folder.pathComponents)
    }

    /// File-name order, with runs of digits compared as numbers and letter case only breaking ties.
    package func precedesNaturally(_ other: String) -> Bool {
        let order = lowercased().compare(other.lowercased(), options: [.numeric, .literal])
        return order == .orderedSame ? self < other : order == .orderedAscending
    }
}
