import CarteFiles
import Foundation

/// A file's bytes as tidy UTF-8: no mark, `\n` line ends, plain spaces, composed accents and no
/// control characters.
package struct DecodedText {
    package let bytes: [UInt8]
    /// Set when the file had to be taken for Windows-1252: where its first such character stands.
    private(set) var legacyOffset: Int?

    package init(_ raw: [UInt8]) throws(Fault) {
        guard !Self.isTidyASCII(raw) else {
            bytes = raw
            return
        }
        var bytes = raw
        if let isBigEndian = Self.utf16Order(of: raw) {
            let units = stride(from: 0, to: raw.count - 1, by: 2).map { index in
                let first = UInt16(raw[index])
                let second = UInt16(raw[index + 1])
                return isBigEndian ? first << 8 | second : second << 8 | first
            }
            guard raw.count.isMultiple(of: 2), let text = String(validating: units, as: UTF16.self)
            else {
                throw Fault("this file is damaged UTF-16. \(Self.mend)")
            }
            bytes = Array(text.utf8)
        } else if !raw.allSatisfy({ $0 < 0x80 }), String(validating: raw, as: UTF8.self) == nil {
            bytes = try Self.windows1252(raw)
            legacyOffset = Self.tidied(Array(raw.prefix { $0 < 0x80 })).count
        }
        guard !bytes.contains(0) else { throw Fault("this is not a text file. \(Self.mend)") }
        self.bytes = Self.tidied(bytes)
    }

    private static let mend = "Save it as text in UTF-8 (in Excel: \"CSV UTF-8\")"

    /// By the mark, or else by the zeros that ASCII characters leave in every other byte.
    private static func utf16Order(of raw: [UInt8]) -> Bool? {
        if raw.starts(with: [0xFF, 0xFE]) { return false }
        if raw.starts(with: [0xFE, 0xFF]) { return true }
        let zeros = raw.indices.prefix(400).filter { raw[$0] == 0 }
        let even = zeros.count { $0.isMultiple(of: 2) }
        guard zeros.count * 10 >= min(raw.count, 400),
            min(even, zeros.count - even) * 5 < zeros.count
        else {
            return nil
        }
        return even * 2 > zeros.count
    }

    /// It goes on to the end, which a processor does many bytes at a time.
    private static func isTidyASCII(_ bytes: [UInt8]) -> Bool {
        let others = bytes.reduce(0 as UInt8) { found, byte in
            let isPrintable = byte &- 0x20 < 0x5F
            let isTabOrNewline = byte &- 0x09 < 2
            return found | (isPrintable == isTabOrNewline ? 1 : 0)
        }
        return others == 0
    }

    static func tidied(_ bytes: [UInt8]) -> [UInt8] {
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

    /// Any bytes decode as Windows-1252, so this refuses what doesn't then look like a Western
    /// language.
    private static func windows1252(_ raw: [UInt8]) throws(Fault) -> [UInt8] {
        let upper = Array("€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".unicodeScalars)
        let scalars = raw.map {
            (0x80..<0xA0).contains($0) ? upper[Int($0) - 0x80] : Unicode.Scalar($0)
        }
        let common = Set("€„…‘’“”•–—™¡¿«»£¥¢©®°´·½¼¾ºªµ§×\u{A0}\u{AD}Œœ".unicodeScalars)
        func isLetter(_ index: Int) -> Bool {
            raw.indices.contains(index) && (raw[index].isLetter || raw[index] >= 0xC0)
        }
        let isMixed = String(decoding: raw, as: UTF8.self).unicodeScalars.contains {
            (0xA0..<0x180).contains($0.value)
        }
        var accentsInARow = 0
        for (index, scalar) in scalars.enumerated() {
            accentsInARow = raw[index] >= 0xC0 ? accentsInARow + 1 : 0
            guard raw[index] >= 0x80 else { continue }
            let isOddSign =
                raw[index] < 0xC0 && !common.contains(scalar)
                && (isLetter(index - 1) || isLetter(index + 1))
            let isCapitalInWord =
                (0xC0..<0xDF).contains(raw[index]) && raw[index] != 0xD7 && index > 0
                && (0x61...0x7A).contains(raw[index - 1])
            if scalar == "?" || isOddSign || isCapitalInWord || isMixed || accentsInARow > 3 {
                throw Fault(
                    "this file is in an old encoding that would garble its letters. \(mend)")
            }
        }
        return Array(String(String.UnicodeScalarView(scalars)).utf8)
    }
}
