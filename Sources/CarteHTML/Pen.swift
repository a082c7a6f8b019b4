import CarteSupport

/// Writes bytes into room that was set aside for them.
/// All text reaches a page through `write(escaping:)`.
struct Pen {
    /// The most bytes that one byte of text can take in a page: `"` becomes `&quot;`.
    static let maxEscapedSize = 6

    var next: UnsafeMutablePointer<UInt8>
    let end: UnsafeMutablePointer<UInt8>

    var room: Int { end - next }

    mutating func write(byte: UInt8) {
        precondition(room > 0)
        next.pointee = byte
        next += 1
    }

    mutating func write(ascii scalar: Unicode.Scalar) { write(byte: UInt8(ascii: scalar)) }

    @inline(__always)
    mutating func write(_ bytes: Bytes) {
        guard let start = bytes.baseAddress else { return }
        precondition(room >= bytes.count)
        next.initialize(from: start, count: bytes.count)
        next += bytes.count
    }

    /// Inlined, so that a literal of known length needs no call to copy it.
    @inline(__always)
    mutating func write(literal: StaticString) {
        write(Bytes(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
    }

    mutating func write(text: String) {
        var text = text
        text.withUTF8 { write($0) }
    }

    mutating func write(escaping text: String) {
        var text = text
        text.withUTF8 { write(escaping: $0) }
    }

    mutating func write(escaping bytes: Bytes) {
        // A local copy of the pen stays in registers during the loop.
        var pen = self
        for byte in bytes {
            switch byte {
            case UInt8(ascii: "&"): pen.write(literal: "&amp;")
            case UInt8(ascii: "<"): pen.write(literal: "&lt;")
            case UInt8(ascii: ">"): pen.write(literal: "&gt;")
            case UInt8(ascii: "\""): pen.write(literal: "&quot;")
            default: pen.write(byte: byte)
            }
        }
        self = pen
    }

    /// Percent-encodes the ASCII that the path of a link can't hold.
    mutating func write(path: Bytes) {
        for byte in path {
            if byte >= 0x80 || byte.isAlphanumeric || byte.isPathMark {
                write(byte: byte)
            } else {
                for part in byte.percentEncoded { write(byte: part) }
            }
        }
    }
}

extension UInt8 {
    var isAlphanumeric: Bool { (self | 0x20) &- 0x61 < 26 || self &- 0x30 < 10 }

    var percentEncoded: [UInt8] {
        let digits = Array("0123456789ABCDEF".utf8)
        return [UInt8(ascii: "%"), digits[Int(self >> 4)], digits[Int(self & 15)]]
    }

    fileprivate var isPathMark: Bool {
        switch Unicode.Scalar(self) {
        case "/", "-", "_", ".", "~": true
        default: false
        }
    }
}
