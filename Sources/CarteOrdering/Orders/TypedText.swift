/// Cleans up text that customers type. `Scripts/core/rules/text.js` is the JavaScript port of this.
extension String {
    /// The text on one line with single spaces, so that it can't pose as another part of the order.
    package var oneLine: String {
        let words = unicodeScalars.split { scalar in
            switch scalar.properties.generalCategory {
            case .control, .spaceSeparator, .lineSeparator, .paragraphSeparator: true
            // These control characters change the direction of the text that follows.
            default:
                (0x202A...0x202E).contains(scalar.value) || (0x2066...0x2069).contains(scalar.value)
            }
        }
        return words.map(String.init).joined(separator: " ")
    }

    /// The text with ASCII in place of the full-width characters that East Asian keyboards type,
    /// and of Arabic, Persian, Hindi, Bengali and Thai digits.
    var narrowed: String {
        let scalars = unicodeScalars.map { scalar in
            switch scalar.value {
            case 0xFF01...0xFF5E: Unicode.Scalar(UInt8(scalar.value - 0xFEE0))
            case 0x660...0x669, 0x6F0...0x6F9, 0xE50...0xE59:
                Unicode.Scalar(UInt8(0x30 + scalar.value % 16))
            case 0x966...0x96F, 0x9E6...0x9EF: Unicode.Scalar(UInt8(0x30 + scalar.value % 16 - 6))
            default: scalar
            }
        }
        return String(UnicodeScalarView(scalars))
    }
}

extension Unicode.Scalar {
    var isLetterOrNumber: Bool {
        switch properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter:
            true
        case .decimalNumber, .letterNumber, .otherNumber: true
        default: false
        }
    }
}
