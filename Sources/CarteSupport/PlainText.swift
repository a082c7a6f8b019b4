/// Text for terminals and receipt printers.
extension String {
    /// The text with a space in place of each control character, which a terminal or printer would
    /// obey.
    package var withoutControls: String {
        let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
            let category = scalar.properties.generalCategory
            return category == .control || category == .lineSeparator
                || category == .paragraphSeparator ? " " : scalar
        }
        return String(UnicodeScalarView(scalars))
    }

    package var columnWidth: Int { reduce(0) { $0 + $1.columnWidth } }

    /// The text in quotes for a message, cut short when it is long.
    package var quoted: String {
        "'" + (unicodeScalars.count > 80 ? String(unicodeScalars.prefix(70)) + "…" : self) + "'"
    }
}

/// A count with its noun, for a message: "1 item", "2 items".
package func counted(_ count: Int, _ thing: String, _ things: String? = nil) -> String {
    "\(count) \(count == 1 ? thing : things ?? thing + "s")"
}

extension Character {
    /// The columns that the character takes: two for the wide characters of East Asia and for
    /// emoji, and none for an invisible one.
    package var columnWidth: Int {
        guard !isASCII, let first = unicodeScalars.first else { return 1 }
        switch first.value {
        case 0x1100...0x115F, 0x2E80...0x303E, 0x3041...0xA4CF, 0xA960...0xA97F, 0xAC00...0xD7A3,
            0xF900...0xFAFF,
            0xFE10...0xFE19, 0xFE30...0xFE6F, 0xFF00...0xFF60, 0xFFE0...0xFFE6, 0x20000...0x3FFFD:
            return 2
        default:
            if first.properties.isEmojiPresentation || unicodeScalars.contains("\u{FE0F}") {
                return 2
            }
            return first.properties.isDefaultIgnorableCodePoint ? 0 : 1
        }
    }
}
