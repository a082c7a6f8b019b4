/// A place in the site. It becomes a relative link only when a page is rendered.
public struct Address: Hashable, Sendable {
    /// The folder that `file` is in.
    package enum Base: UInt8, Sendable {
        case site
        /// The top of the page's language. Each language has its own copy of such a file.
        case language
        /// The top of the language, or `menu/` where the shop has a front page.
        case menu
    }

    /// The file that a link leads to, such as `item/burger/index.html`.
    package let file: String
    package let base: Base
    /// A query or a fragment with its `?` or `#`, ready for a link.
    package var suffix = ""

    package init(file: String, base: Base = .site) {
        self.file = file
        self.base = base
    }

    package func adding(suffix: String) -> Address {
        var address = self
        address.suffix = suffix
        return address
    }
}

extension String {
    /// Percent-encodes each ASCII character except letters, digits and those in `kept`. Characters
    /// beyond ASCII are encoded too, unless `keepingUnicode` is set.
    package func percentEncoded(keeping kept: StaticString, keepingUnicode: Bool = false) -> String
    {
        let kept = UnsafeBufferPointer(start: kept.utf8Start, count: kept.utf8CodeUnitCount)
        func isKept(_ byte: UInt8) -> Bool {
            byte.isAlphanumeric || (byte >= 0x80 ? keepingUnicode : kept.contains(byte))
        }
        guard !utf8.allSatisfy(isKept) else { return self }
        let bytes = utf8.flatMap { isKept($0) ? [$0] : $0.percentEncoded }
        return String(decoding: bytes, as: UTF8.self)
    }

    package var asURLPath: String { percentEncoded(keeping: "/-_.~") }

    /// Whether this is a link to another site or app, with a scheme that can't run a script.
    package var isSafeOutsideLink: Bool {
        guard let colon = utf8.firstIndex(of: UInt8(ascii: ":")) else { return hasPrefix("//") }
        let scheme = self[..<colon].lowercased()
        let isWellFormed = !scheme.isEmpty && scheme.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
        return isWellFormed && !["javascript", "vbscript", "data", "file", "blob"].contains(scheme)
    }
}
