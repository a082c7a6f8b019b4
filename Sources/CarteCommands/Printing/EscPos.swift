import CarteSite
import Foundation

/// The character sets that till printers have. UTF-8 needs a recent one.
enum PrinterEncoding: String, CaseIterable {
    case utf8 = "utf-8"
    case cp437, cp858, cp852, cp866, cp1252, big5, gbk
    case shiftJIS = "shift-jis"
    case eucKR = "euc-kr"

    /// The commands that make the printer read it.
    fileprivate var selection: [UInt8] {
        func codePage(_ number: UInt8) -> [UInt8] { [0x1C, 0x2E, 0x1B, 0x74, number] }  // FS . then ESC t
        return switch self {
        case .utf8: [0x1C, 0x28, 0x43, 0x02, 0x00, 0x30, 0x02]  // FS ( C, function 48
        case .cp437: codePage(0)
        case .cp1252: codePage(16)
        case .cp866: codePage(17)
        case .cp852: codePage(18)
        case .cp858: codePage(19)
        case .big5, .gbk, .eucKR: [0x1C, 0x26]  // FS &
        case .shiftJIS: [0x1C, 0x43, 0x01]  // FS C
        }
    }

    /// What the set lacks becomes as many question marks as it was wide, so that the columns hold.
    fileprivate func encode(_ text: String) throws(Refusal) -> [UInt8] {
        guard self != .utf8 else { return Array(text.utf8) }
        guard let converter = iconv_open(rawValue, "UTF-8"), Int(bitPattern: converter) != -1 else {
            throw Refusal("this system can't write \(rawValue). Install its iconv modules, or use utf-8")
        }
        defer { iconv_close(converter) }
        return text.flatMap { character in
            var (input, output) = (character.utf8.map(CChar.init(bitPattern:)), [CChar](repeating: 0, count: 64))
            var (unread, room) = (input.count, output.count)
            input.withUnsafeMutableBufferPointer { input in
                output.withUnsafeMutableBufferPointer { output in
                    var (from, to) = (input.baseAddress, output.baseAddress)
                    _ = iconv(converter, &from, &unread, &to, &room)
                }
            }
            let bytes = output.dropLast(room).map(UInt8.init(bitPattern:))
            let isFaithful = unread == 0 && bytes.count == character.columnWidth && !bytes.contains { $0 < 0x20 }
            return isFaithful ? bytes : Array(repeating: UInt8(ascii: "?"), count: character.columnWidth)
        }
    }
}

extension Slip {
    /// The bytes for a printer that speaks ESC/POS. The rows hold no control characters, so all commands are ours.
    func escPos(_ encoding: PrinterEncoding) throws -> [UInt8] {
        let (reset, feedAndCut): ([UInt8], [UInt8]) = ([0x1B, 0x40], [0x1D, 0x56, 0x42, 0x00])
        let (boldOn, boldOff): ([UInt8], [UInt8]) = ([0x1B, 0x45, 1], [0x1B, 0x45, 0])
        let body = try rows.flatMap { row in
            let line = try encoding.encode(row.text) + [0x0A]
            return row.isBold ? boldOn + line + boldOff : line
        }
        return reset + encoding.selection + body + feedAndCut
    }
}
