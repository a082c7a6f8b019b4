#if canImport(Darwin)
    import Darwin
#else
    import Glibc
#endif

/// Makes a page of nodes, by filling their gaps with its own links and its language's phrases.
package struct Renderer: ~Copyable {
    private let siteRoot: String
    private let languageRoot: String
    private let menuFolder: String
    private let translations: [String: String]
    private var output = ByteBuffer()
    /// Every place in the site that the rendered nodes point to.
    package private(set) var links: [Address] = []

    /// The roots lead from the page to the top of the site and of its language, such as `../../`.
    package init(
        siteRoot: String = "", languageRoot: String? = nil, menuFolder: String = "",
        translations: [String: String] = [:]
    ) {
        self.menuFolder = menuFolder
        self.siteRoot = siteRoot
        self.languageRoot = languageRoot ?? siteRoot
        self.translations = translations
        links.reserveCapacity(16)
    }

    package var bytes: [UInt8] { output.bytes }

    /// Shows what is rendered, without a copy.
    package mutating func withCString<Failure>(_ look: (UnsafePointer<CChar>) throws(Failure) -> Void)
        throws(Failure)
    {
        try output.withCString(look)
    }

    package mutating func write(_ node: Node) {
        var rest = node.markup.bytes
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
        extendLifetime(node)
    }

    private mutating func writeLink(_ fields: consuming Bytes, from base: Address.Base) {
        let file = fields.take(upTo: Gap.bar)
        let suffix = fields.take(upTo: Gap.bar)
        let root = base == .site ? siteRoot : languageRoot
        let folder = base == .menu ? menuFolder : ""
        let size = root.utf8.count + folder.utf8.count + file.count + suffix.count
        links.append(Address(file: file.text, base: base))
        output.append(atMost: size * Pen.mostGrowth) { pen in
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
        let key = english.text
        var text = translations[key] ?? key
        if !values.isEmpty { text = Phrase.fill(text, with: values) }
        text.withUTF8 { write(escaping: $0) }
    }

    private mutating func write(escaping text: Bytes) {
        output.append(atMost: text.count * Pen.mostGrowth) { $0.write(escaping: text) }
    }
}

extension Bytes {
    fileprivate var text: String { String(decoding: self, as: UTF8.self) }

    /// Takes off what stands before the byte, and the byte. Without one, it takes all.
    fileprivate mutating func take(upTo byte: UInt8) -> Bytes {
        guard let start = baseAddress else { return self }
        let found = memchr(start, Int32(byte), count)
        let length = found.map { UnsafeRawPointer($0) - UnsafeRawPointer(start) } ?? count
        defer { self = Bytes(rebasing: self[Swift.min(length + 1, count)...]) }
        return Bytes(start: start, count: length)
    }
}
