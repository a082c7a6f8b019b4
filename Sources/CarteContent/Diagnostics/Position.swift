/// A place in a file that `Diagnostics` knows. It is small because every value has one.
struct Position: Hashable, Comparable {
    let file: Int32
    /// In bytes of the decoded text.
    let offset: Int32

    func advanced(by bytes: Int) -> Position { Position(file: file, offset: offset + Int32(bytes)) }

    static func < (left: Position, right: Position) -> Bool { (left.file, left.offset) < (right.file, right.offset) }
}

/// Text from a file, as UTF-8 with `\n` line ends.
struct Source {
    let bytes: [UInt8]
    let start: Position

    subscript(range: Range<Int>) -> Source {
        Source(bytes: Array(bytes[range]), start: start.advanced(by: range.lowerBound))
    }

    var text: String { String(decoding: bytes, as: UTF8.self) }

    var lineStarts: [Int] { [0] + bytes.indices.filter { bytes[$0] == .newline }.map { $0 + 1 } }
}

/// Why some text can't be read, with the mend.
struct Fault: Error, Equatable {
    let message: String
    /// Where, in bytes from the start of the text.
    var offset = 0

    init(_ message: String, at offset: Int = 0) {
        self.message = message
        self.offset = offset
    }
}
