/// Paths are cut at bytes, since a combining mark after a `/` would join it into one `Character`.
extension String {
    package var parentFolder: String {
        guard let slash = utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
        return slash == startIndex ? "/" : String(Substring(utf8[..<slash]))
    }

    package var lastComponent: String { pathComponents.last ?? "" }

    package var pathComponents: [String] { utf8.split(separator: UInt8(ascii: "/")).map { String(Substring($0)) } }

    /// In lower case, without the dot.
    package var fileExtension: String {
        let name = lastComponent
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { name[$0...].dropFirst().lowercased() } ?? ""
    }

    /// The file's name without its extension.
    package var fileStem: String {
        let name = lastComponent
        return name.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(name[..<$0]) } ?? name
    }

    /// For real paths: whether this is `folder` or lies in it.
    package func isWithin(_ folder: String) -> Bool { pathComponents.starts(with: folder.pathComponents) }

    /// File-name order, with runs of digits compared as numbers and letter case only breaking ties.
    func precedesNaturally(_ other: String) -> Bool {
        var (left, right) = (Array(lowercased().utf8)[...], Array(other.lowercased().utf8)[...])
        while let first = left.first, let second = right.first {
            if first.isDigit, second.isDigit {
                let runs = (left.prefix(while: \.isDigit), right.prefix(while: \.isDigit))
                let (mine, theirs) = (runs.0.drop { $0 == "0" }, runs.1.drop { $0 == "0" })
                if mine.count != theirs.count { return mine.count < theirs.count }
                if mine != theirs { return mine.lexicographicallyPrecedes(theirs) }
                (left, right) = (left.dropFirst(runs.0.count), right.dropFirst(runs.1.count))
            } else {
                if first != second { return first < second }
                (left, right) = (left.dropFirst(), right.dropFirst())
            }
        }
        return left.count == right.count ? self < other : left.isEmpty
    }
}
