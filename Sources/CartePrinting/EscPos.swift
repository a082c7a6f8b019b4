/// The character sets that till printers have. UTF-8 needs a recent one.
package enum PrinterEncoding: String, CaseIterable {
    case utf8 = "utf-8"
    case cp437, cp858, cp852, cp866, cp1252, big5, gbk
    case shiftJIS = "shift-jis"
    case eucKR = "euc-kr"

    /// The commands that switch the printer to this character set.
    fileprivate var selection: [UInt8] {
        // FS . then ESC t
        func codePage(_ number: UInt8) -> [UInt8] { [0x1C, 0x2E, 0x1B, 0x74, number] }
        return switch self {
        case .utf8: [0x1C, 0x28, 0x43, 0x02, 0x00, 0x30, 0x02]  // FS ( C, function 48
        case .cp437: codePage(0)
        case .cp1252: codePage(16)
        case .cp866: codePage(17)
        case .cp852: codePage(18)
        case .cp858: codePage(19)
        case .big5, .gbk, .eucKR: [0x1C, 0x26]  // FS &
        // FS C, then ESC R for Japan's national signs
        case .shiftJIS: [0x1C, 0x43, 0x01, 0x1B, 0x52, 0x08]
        }
    }
}

extension Slip {
    /// The bytes for a printer that speaks ESC/POS. The rows hold no control characters, so all
    /// commands are ours.
    package func escPos(_ encoding: PrinterEncoding) -> [UInt8] {
        let reset: [UInt8] = [0x1B, 0x40]
        let feedAndCut: [UInt8] = [0x1D, 0x56, 0x42, 0x00]
        let boldOn: [UInt8] = [0x1B, 0x45, 1]
        let boldOff: [UInt8] = [0x1B, 0x45, 0]
        let body = rows.flatMap { row in
            let line = typeface.encode(row.text) + [0x0A]
            return row.isBold ? boldOn + line + boldOff : line
        }
        return reset + encoding.selection + body + feedAndCut
    }
}
