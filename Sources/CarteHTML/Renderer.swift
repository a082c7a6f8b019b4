import CarteSupport

#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Turns nodes into a page's bytes, by filling their gaps with the page's links and its language's
/// phrases.
package struct Renderer: ~Copyable {
    /// Where a page stands, and so what its links start with.
    package struct Place {
        /// The path from the page to the top of the site, such as `../../`.
        package var siteRoot: String
        /// The path from the page to the top of its language.
        var languageRoot: String
        /// The path from the top of the site to the top of the page's language, such as `de/`.
        package var languageFolder = ""
        /// The path from the top of the language to the menu.
        package var menuFolder = ""

        package init(root: String = "") {
            siteRoot = root
            languageRoot = root
        }
    }

    private let place: Place
    private let translations: [String: String]
    private let published: Set<String>?
    private var output = ByteBuffer(capacity: 8 << 10)
    /// The first file that the page links to and that the site doesn't publish.
    package private(set) var missingFile: String?

    package init(
        at place: Place = Place(), translations: [String: String] = [:],
        published: Set<String>? = nil
    ) {
        self.place = place
        self.translations = translations
        self.published = published
    }

    package var bytes: [UInt8] { output.bytes }

    package mutating func write(_ node: Node) {
        write(node.markup.bytes)
        extendLifetime(node)
    }

    /// Writes an empty element, with `content` before its end tag. Building the element around its
    /// content instead would copy the whole page.
    package mutating func write(inside element: Node, _ content: (inout Renderer) -> Void) {
        let bytes = element.markup.bytes
        let endTag = bytes.lastIndex(of: UInt8(ascii: "<")) ?? bytes.count
        write(Bytes(rebasing: bytes[..<endTag]))
        content(&self)
        write(Bytes(rebasing: bytes[endTag...]))
        extendLifetime(element)
    }

    private mutating func write(_ markup: Bytes) {
        var rest = markup
        output.reserve(rest.count + rest.count / 4)
        while !rest.isEmpty {
            output.append(rest.take(upTo: Gap.edge))
            let gap = rest.take(upTo: Gap.edge)
            guard let kind = gap.first else { continue }
            let fields = Bytes(rebasing: gap.dropFirst())
            if let base = Address.Base(rawValue: kind) {
                writeLink(fields, from: base)
            } else {
                writePhrase(fields)
            }
        }
    }

    private mutating func writeLink(_ fields: consuming Bytes, from base: Address.Base) {
        let file = fields.take(upTo: Gap.bar)
        let suffix = fields.take(upTo: Gap.bar)
        let root = base == .site ? place.siteRoot : place.languageRoot
        let folder = base == .menu ? place.menuFolder : ""
        let top = base == .site ? "" : place.languageFolder + folder
        if missingFile == nil, published?.contains(top + file.text) == false {
            missingFile = top + file.text
        }
        let size = root.utf8.count + folder.utf8.count + file.count + suffix.count
        output.append(atMost: size * Pen.maxEscapedSize) { pen in
            pen.write(escaping: root)
            pen.write(escaping: folder)
            pen.write(path: file)
            pen.write(escaping: suffix)
        }
    }

    private mutating func writePhrase(_ fields: consuming Bytes) {
        let english = fields.take(upTo: Gap.bar)
        guard !translations.isEmpty || !fields.isEmpty else { return write(escaping: english) }
        var values: [(key: String, value: String)] = []
        while !fields.isEmpty {
            values.append((fields.take(upTo: Gap.bar).text, fields.take(upTo: Gap.bar).text))
        }
        var text = Phrase.text(english.text, values: values, in: translations)
        text.withUTF8 { write(escaping: $0) }
    }

    private mutating func write(escaping text: Bytes) {
        output.append(atMost: text.count * Pen.maxEscapedSize) { $0.write(escaping: text) }
    }
}

extension Bytes {
    fileprivate var text: String { String(decoding: self, as: UTF8.self) }

    /// Removes and returns the bytes before `byte`, and drops `byte` too. If `byte` isn't found,
    /// all the bytes are returned.
    fileprivate mutating func take(upTo byte: UInt8) -> Bytes {
        guard let start = baseAddress else { return self }
        let found = memchr(start, Int32(byte), count)
        let length = found.map { UnsafeRawPointer($0) - UnsafeRawPointer(start) } ?? count
        defer { self = Bytes(rebasing: self[Swift.min(length + 1, count)...]) }
        return Bytes(start: start, count: length)
    }
}
