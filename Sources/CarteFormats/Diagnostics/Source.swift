/// Text from a file, as UTF-8 with `\n` line ends.
package struct Source: Sendable {
    package let bytes: [UInt8]
    package let start: Position

    package init(bytes: [UInt8], start: Position) {
        self.bytes = bytes
        self.start = start
    }

    package subscript(range: Range<Int>) -> Source {
        Source(bytes: Array(bytes[range]), start: start.advanced(by: range.lowerBound))
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    var lineStarts: [Int] { [0] + bytes.indices.filter { bytes[$0] == .newline }.map { $0 + 1 } }
}
