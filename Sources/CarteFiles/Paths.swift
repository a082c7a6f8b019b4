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

    /// In lower case, without the dot.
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

    /// For real paths: whether this is `folder` or lies in it.
    func isWithin(_ folder: String) -> Bool {
        pathComponents.starts(with: folder.pathComponents)
    }

    /// File-name order, with runs of digits compared as numbers and letter case only breaking ties.
    package func precedesNaturally(_ other: String) -> Bool {
        func isDigit(_ byte: UInt8) -> Bool { byte &- UInt8(ascii: "0") < 10 }
        /// Takes a run of digits off the front, and gives it without its leading zeros.
        func number(from name: inout ArraySlice<UInt8>) -> ArraySlice<UInt8> {
            let digits = name.prefix(while: isDigit)
            name = name[digits.endIndex...]
            return digits.drop { $0 == UInt8(ascii: "0") }
        }

        var left = Array(lowercased().utf8)[...]
        var right = Array(other.lowercased().utf8)[...]
        while let first = left.first, let second = right.first {
            if isDigit(first), isDigit(second) {
                let mine = number(from: &left)
                let theirs = number(from: &right)
                if mine.count != theirs.count { return mine.count < theirs.count }
                if mine != theirs { return mine.lexicographicallyPrecedes(theirs) }
            } else {
                if first != second { return first < second }
                left.removeFirst()
                right.removeFirst()
            }
        }
        return left.count == right.count ? self < other : left.isEmpty
    }
}
