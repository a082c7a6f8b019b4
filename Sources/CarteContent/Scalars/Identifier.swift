import CarteFiles
import CarteSite

/// Ids and slugs, which appear unchanged in addresses.
package enum Identifier {
    package static func validate(_ id: String) throws(Fault) {
        guard id.utf8.count <= Limits.idBytes else {
            throw Fault(
                "this id is too long for a web address. "
                    + "Keep it under \(Limits.idBytes) bytes (an English letter is one byte)"
            )
        }
        guard !id.isEmpty, id.unicodeScalars.allSatisfy({ $0 == "-" || isWordPart($0) }) else {
            throw Fault(
                "\(id.quoted) can't be an id: use only letters, digits, '-' and '_', as in \(make(id).quoted)"
            )
        }
    }

    package static func make(_ name: String) -> String {
        let words = name.lowercased().composed.unicodeScalars.split { !isWordPart($0) }
        let id = words.map(String.init).joined(separator: "-")
        if !id.isEmpty, id.utf8.count <= Limits.idBytes { return id }
        // A name of emoji alone, or a very long one, still gets an address of its own.
        return String(id.unicodeScalars.prefix(40)) + SHA256(name.utf8).shortName
    }

    private static func isWordPart(_ scalar: Unicode.Scalar) -> Bool {
        if scalar.isASCII {
            return UInt8(scalar.value).isLetter || UInt8(scalar.value).isDigit || scalar == "_"
        }
        switch scalar.properties.generalCategory {
        case .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter,
            .decimalNumber,
            .letterNumber, .spacingMark, .nonspacingMark, .enclosingMark:
            return !scalar.properties.isDefaultIgnorableCodePoint
        default:
            return false
        }
    }
}
