/// JSON to be written. Members keep their order, and the text is safe inside a `<script>`.
package enum JSON: Sendable, ExpressibleByDictionaryLiteral, ExpressibleByStringLiteral {
    case text(String)
    case integer(Int)
    /// A number in plain notation, which never passes through floating point.
    case decimal(String)
    case flag(Bool)
    case list([JSON])
    case object([(key: String, value: JSON?)])

    /// A member whose value is nil is left out.
    package init(dictionaryLiteral members: (String, JSON?)...) { self = .object(members) }
    package init(stringLiteral text: String) { self = .text(text) }

    package static let null = JSON.decimal("null")

    package static func texts(_ texts: [String]) -> JSON { .list(texts.map(JSON.text)) }
    package static func money(_ amount: Money) -> JSON { .integer(amount.minorUnits) }
    /// True, or left out.
    package static func mark(_ isSet: Bool) -> JSON? { isSet ? .flag(true) : nil }

    /// On one line.
    package var bytes: [UInt8] { bytes(indent: nil) }
    package var string: String { String(decoding: bytes, as: UTF8.self) }
    /// Indented, for files that people edit.
    package var readable: String { String(decoding: bytes(indent: 0), as: UTF8.self) + "\n" }

    private func bytes(indent: Int?) -> [UInt8] {
        var output = ByteBuffer()
        write(to: &output, indent: indent)
        return output.bytes
    }

    private func write(to output: inout ByteBuffer, indent: Int?) {
        let inner = indent.map { $0 + 2 }
        var isEmpty = true
        func startLine(_ indent: Int?) {
            if let indent { output.append(text: "\n" + String(repeating: " ", count: indent)) }
        }
        func startElement() {
            if !isEmpty { output.append(ascii: ",") }
            isEmpty = false
            startLine(inner)
        }
        switch self {
        case .text(let text): Self.quote(text, to: &output, forScript: indent == nil)
        case .integer(let number): output.append(text: String(number))
        case .decimal(let number): output.append(text: number)
        case .flag(let flag): output.append(literal: flag ? "true" : "false")
        case .list(let elements):
            output.append(ascii: "[")
            for element in elements {
                startElement()
                element.write(to: &output, indent: inner)
            }
            if !isEmpty { startLine(indent) }
            output.append(ascii: "]")
        case .object(let members):
            output.append(ascii: "{")
            for case (let key, let value?) in members {
                startElement()
                Self.quote(key, to: &output, forScript: indent == nil)
                output.append(literal: indent == nil ? ":" : ": ")
                value.write(to: &output, indent: inner)
            }
            if !isEmpty { startLine(indent) }
            output.append(ascii: "}")
        }
    }

    private static func quote(_ text: String, to output: inout ByteBuffer, forScript: Bool) {
        func isSpecial(_ byte: UInt8) -> Bool {
            byte < 0x20 || byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\")
                || (forScript && byte == UInt8(ascii: "<"))
        }
        var text = text
        output.append(ascii: "\"")
        text.withUTF8 { bytes in
            var rest = bytes[...]
            while let index = rest.firstIndex(where: isSpecial) {
                output.append(Bytes(rebasing: rest[..<index]))
                output.append(text: escape(for: rest[index]))
                rest = rest[(index + 1)...]
            }
            output.append(Bytes(rebasing: rest))
        }
        output.append(ascii: "\"")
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
