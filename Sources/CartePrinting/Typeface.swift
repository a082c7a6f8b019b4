import CarteFiles
import CarteSite
import Foundation

/// The signs that a printer has, and how wide it prints them.
package final class Typeface {
    private let encoding: PrinterEncoding
    /// The converter to the printer's character set. Nil for UTF-8, which has every sign.
    private let converter: iconv_t?
    private var known: [Character: [UInt8]?] = [:]

    package init(_ encoding: PrinterEncoding) throws(Refusal) {
        self.encoding = encoding
        guard encoding != .utf8 else {
            converter = nil
            return
        }
        // Japanese printers have Microsoft's extension of Shift JIS, with signs such as ㈱ and ①.
        let name = encoding == .shiftJIS ? "CP932" : encoding.rawValue
        guard let opened = iconv_open(name, "UTF-8"), Int(bitPattern: opened) != -1 else {
            throw Refusal(
                "this system can't write \(encoding.rawValue). Install its iconv modules, or use utf-8"
            )
        }
        converter = opened
    }

    deinit { if let converter { iconv_close(converter) } }

    /// The text with the nearest signs that the printer has in place of those that it lacks.
    func spell(_ text: String) -> String {
        guard converter != nil else { return text }
        return text.map { character in
            if character.isWhitespace { return " " }
            let nearest = character.spellings.first { $0.allSatisfy { bytes(of: $0) != nil } }
            return nearest ?? String(repeating: "?", count: character.columnWidth)
        }.joined()
    }

    /// In the older sets, a sign takes a column for each of its bytes.
    package func width(of character: Character) -> Int {
        converter == nil ? character.columnWidth : bytes(of: character)?.count ?? 1
    }

    package func width(of text: String) -> Int { text.reduce(0) { $0 + width(of: $1) } }

    /// - Parameter text: A text that `spell` has returned.
    func encode(_ text: String) -> [UInt8] {
        converter == nil ? Array(text.utf8) : text.flatMap { bytes(of: $0) ?? [UInt8(ascii: "?")] }
    }

    private func bytes(of character: Character) -> [UInt8]? {
        if let bytes = known[character] { return bytes }
        let bytes = converted(character)
        known[character] = bytes
        return bytes
    }

    private func converted(_ character: Character) -> [UInt8]? {
        // Japan's national set prints the yen sign in the backslash's place.
        if encoding == .shiftJIS, character == "¥" { return [0x5C] }
        if encoding == .shiftJIS, character == "\\" { return nil }
        guard let converter else { return nil }

        var input = character.utf8.map(CChar.init(bitPattern:))
        var output = [CChar](repeating: 0, count: 64)
        var unread = input.count
        var room = output.count
        input.withUnsafeMutableBufferPointer { input in
            output.withUnsafeMutableBufferPointer { output in
                var source = input.baseAddress
                var destination = output.baseAddress
                _ = iconv(converter, &source, &unread, &destination, &room)
            }
        }
        let bytes = output.dropLast(room).map(UInt8.init(bitPattern:))
        guard unread == 0, !bytes.isEmpty, bytes.allSatisfy({ $0 >= 0x20 }) else { return nil }
        // A printer would take a lone high byte for the first half of a sign.
        let isLoneLead =
            [.big5, .gbk, .eucKR].contains(encoding) && bytes.count == 1 && bytes[0] >= 0x80
        return isLoneLead ? nil : bytes
    }
}
