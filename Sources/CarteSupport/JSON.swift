/// JSON to be written. Members keep their order, and the text is safe inside a `<script>`.
package enum JSON: Sendable, ExpressibleByDictionaryLiteral, ExpressibleByStringLiteral {
    case text(String)
    case integer(Int)
    /// A number in plain notation, which never passes through floating point, or other finished JSON.
    case decimal(String)
    case flag(Bool)
    case list([JSON])
    case object([(key: String, value: JSON?)])

    /// A member whose value is nil is left out.
    package init(dictionaryLiteral members: (String, JSON?)...) { self = .object(members) }
    package init(stringLiteral text: String) { self = .text(text) }

    package static let null = JSON.decimal("null")

    package static func texts(_ texts: [String]) -> JSON { .list(texts.map(JSON.text)) }
    /// A flag that is written only when it is true.
    package static func mark(_ isSet: Bool) -> JSON? { isSet ? .flag(true) : nil }

    /// The JSON on one line.
    package var bytes: [UInt8] { bytes(indent: nil) }
    package var string: String { String(decoding: bytes, as: UTF8.self) }
    /// The JSON with indents, for files that people edit.
    package var readable: String { String(decoding: bytes(indent: 0), as: UTF8.self) + "\n" }

    private func bytes(indent: Int?) -> [UInt8] {
        var output: [UInt8] = []
        write(to: &output, indent: indent)
        return output
    }

    private func write(to output: inout [UInt8], indent: Int?) {
        let inner = indent.map { $0 + 2 }
        var isEmpty = true
        func startLine(_ indent: Int?) {
            if let indent { output += [.newline] + repeatElement(.space, count: indent) }
        }
        func startElement() {
            if !isEmpty { output.append(UInt8(ascii: ",")) }
            isEmpty = false
            startLine(inner)
        }
        switch self {
        case .text(let text): Self.quote(text, to: &output, forScript: indent == nil)
        case .integer(let number): output += String(number).utf8
        case .decimal(let number): output += number.utf8
        case .flag(let flag): output += (flag ? "true" : "false").utf8
        case .list(let elements):
            output.append(UInt8(ascii: "["))
            for element in elements {
                startElement()
                element.write(to: &output, indent: inner)
            }
            if !isEmpty { startLine(indent) }
            output.append(UInt8(ascii: "]"))
        case .object(let members):
            output.append(UInt8(ascii: "{"))
            for case (let key, let value?) in members {
                startElement()
                Self.quote(key, to: &output, forScript: indent == nil)
                output += (indent == nil ? ":" : ": ").utf8
                value.write(to: &output, indent: inner)
            }
            if !isEmpty { startLine(indent) }
            output.append(UInt8(ascii: "}"))
        }
    }

    private static func quote(_ text: String, to output: inout [UInt8], forScript: Bool) {
        func isSpecial(_ byte: UInt8) -> Bool {
            byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
                || (forScript && byte == UInt8(ascii: "<"))
        }
        var text = text
        output.append(UInt8(ascii: "\""))
        text.withUTF8 { bytes in
            var rest = bytes[...]
            while let index = rest.firstIndex(where: isSpecial) {
                output += Bytes(rebasing: rest[..<index])
                output += escape(for: rest[index]).utf8
                rest = rest[(index + 1)...]
            }
            output += Bytes(rebasing: rest)
        }
        output.append(UInt8(ascii: "\""))
    }

    private static func escape(for byte: UInt8) -> String {
        switch Unicode.Scalar(byte) {
        case "\"": "\\\""
        case "\\": "\\\\"
        case "\n": "\\n"
        default: "\\u00" + String(Int(byte) + 256, radix: 16).dropFirst()
        }
    }
}
