import CarteFiles
import Foundation

/// A file's bytes as tidy UTF-8: no byte order mark, `\n` line ends, plain spaces, composed accents
/// and no control characters.
package struct DecodedText {
    package let bytes: [UInt8]
    /// The offset of the first non-ASCII character, if the file had to be read as Windows-1252.
    private(set) var legacyOffset: Int?

    package init(_ raw: [UInt8]) throws(Fault) {
        guard !Self.isTidyASCII(raw) else {
            bytes = raw
            return
        }
        var text =
            Self.utf16Encoding(of: raw).map { String(bytes: raw, encoding: $0) }
            ?? String(validating: raw, as: UTF8.self)
        if text == nil, Self.utf16Encoding(of: raw) == nil {
            text = String(bytes: raw, encoding: .windowsCP1252)
            legacyOffset = Self.tidied(Array(raw.prefix { $0 < 0x80 })).count
        }
        guard let text, !text.utf8.contains(0) else {
            throw Fault(
                "this is not a text file, or it is damaged, or in an old encoding. "
                    + "Save it as text in UTF-8 (in Excel: \"CSV UTF-8\")")
        }
        bytes = Self.tidied(Array(text.utf8))
    }

    /// Recognises UTF-16 by its byte order mark, or by the zero byte in each ASCII character.
    private static func utf16Encoding(of raw: [UInt8]) -> String.Encoding? {
        if raw.starts(with: [0xFF, 0xFE]) { return .utf16LittleEndian }
        if raw.starts(with: [0xFE, 0xFF]) { return .utf16BigEndian }
        let zeros = raw.indices.prefix(400).filter { raw[$0] == 0 }
        guard zeros.count * 10 >= min(raw.count, 400) else { return nil }
        let even = zeros.count { $0.isMultiple(of: 2) }
        return even * 2 > zeros.count ? .utf16BigEndian : .utf16LittleEndian
    }

    /// Whether the bytes are only printable ASCII, tabs and newlines. The loop has no early exit,
    /// so that the processor can check many bytes at a time.
    private static func isTidyASCII(_ bytes: [UInt8]) -> Bool {
        let others = bytes.reduce(0 as UInt8) { found, byte in
            let isPrintable = byte &- 0x20 < 0x5F
            let isTabOrNewline = byte &- 0x09 < 2
            return found | (isPrintable == isTabOrNewline ? 1 : 0)
        }
        return others == 0
    }

    package static func tidied(_ bytes: [UInt8]) -> [UInt8] {
        guard !isTidyASCII(bytes) else { return bytes }
        var text = String.UnicodeScalarView()
        var previous: Unicode.Scalar = " "
        for scalar in String(decoding: bytes, as: UTF8.self).unicodeScalars {
            switch scalar {
            case "\u{FEFF}", "\u{200B}": break
            case "\n" where previous == "\r": break
            case "\r": text.append("\n")
            case "\u{A0}", "\u{202F}", "\u{2007}", "\u{2009}": text.append(" ")
            default: text.append(scalar)
            }
            previous = scalar
        }
        return Array(String(text).printable.composed.utf8)
    }
}
