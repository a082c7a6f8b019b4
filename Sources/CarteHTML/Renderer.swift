/// Turns nodes into bytes.
/// This is the only place that writes markup, and so the only one that escapes.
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

    package mutating func write(_ node: Node) {
        switch node.kind {
        case .empty: break
        case .text(let text): escape(text)
        case .phrase(let phrase): escape(phrase.text(in: translations))
        case .rendered(let bytes): output.append(bytes)
        case .group(let nodes):
            nodes.withUnsafeBufferPointer { for index in $0.indices { write($0[index]) } }
        case .element(let element): write(element)
        }
    }

    private mutating func write(_ element: Node.Element) {
        output.append(ascii: "<")
        output.append(literal: element.tag.name)
        element.attributes.withUnsafeBufferPointer { for index in $0.indices { write($0[index]) } }
        output.append(ascii: ">")
        guard !element.tag.isVoid else { return }
        write(element.content)
        output.append(literal: "</")
        output.append(literal: element.tag.name)
        output.append(ascii: ">")
    }

    private mutating func write(_ attribute: Attribute) {
        if case .absent = attribute.value { return }
        switch attribute.family {
        case .plain: output.append(ascii: " ")
        case .data: output.append(literal: " data-")
        case .aria: output.append(literal: " aria-")
        }
        output.append(literal: attribute.name)
        if case .flag = attribute.value { return }
        output.append(literal: "=\"")
        switch attribute.value {
        case .absent, .flag: break
        case .text(let text): escape(text)
        case .phrase(let phrase): escape(phrase.text(in: translations))
        case .address(let address): write(address)
        case .sourceSet(let sources):
            for (index, source) in sources.enumerated() {
                if index > 0 { output.append(literal: ", ") }
                write(source.address)
                escape(" \(source.width)w")
            }
        }
        output.append(ascii: "\"")
    }

    private mutating func write(_ address: Address) {
        links.append(address)
        escape(address.base == .site ? siteRoot : languageRoot)
        if address.base == .menu { escape(menuFolder) }
        escape(address.file.percentEncoded(keeping: "/-_.~", keepingUnicode: true))
        escape(address.suffix)
    }

    private mutating func escape(_ text: String) {
        var text = text
        text.withUTF8 { bytes in
            var start = 0
            for (index, byte) in bytes.enumerated() where byte <= UInt8(ascii: ">") {
                let entity: StaticString
                switch byte {
                case UInt8(ascii: "&"): entity = "&amp;"
                case UInt8(ascii: "<"): entity = "&lt;"
                case UInt8(ascii: ">"): entity = "&gt;"
                case UInt8(ascii: "\""): entity = "&quot;"
                default: continue
                }
                output.append(UnsafeBufferPointer(rebasing: bytes[start..<index]))
                output.append(literal: entity)
                start = index + 1
            }
            output.append(UnsafeBufferPointer(rebasing: bytes[start...]))
        }
    }
}
