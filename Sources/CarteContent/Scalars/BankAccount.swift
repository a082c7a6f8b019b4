import CarteSite

/// Checks the details of a bank account, and returns them in the form that a transfer's QR code
/// needs.
enum BankAccount {
    /// The IBAN that messages and the manual show. Its check digits are right, but it is no shop's.
    static let exampleIBAN = "DE89 3704 0044 0532 0130 00"
    /// The most characters that EPC069-12 allows in the account holder's name.
    private static let longestHolder = 70

    /// Checks an IBAN against ISO 13616: a country, two check digits, and the account.
    static func iban(_ text: String) throws(Fault) -> String {
        let compact = compact(text)
        let iban = Array(compact.trimmingPrefix("IBAN").trimmingPrefix(":"))
        guard (15...34).contains(iban.count), iban.allSatisfy(isLetterOrDigit),
            iban[..<2].allSatisfy(\.isLetter), iban[2..<4].allSatisfy(\.isNumber)
        else {
            throw Fault(
                "\(text.quoted) is not an IBAN. Copy it from your bank, like \(exampleIBAN)"
            )
        }
        // A valid IBAN leaves 1 when divided by 97, once its first four characters are moved to the
        // end and its letters are read as numbers (A is 10).
        let remainder = (iban[4...] + iban[..<4]).reduce(0) { remainder, character in
            let value = Int(String(character), radix: 36) ?? 0
            return (remainder * (value < 10 ? 10 : 100) + value) % 97
        }
        guard remainder == 1 else {
            throw Fault(
                "a character in the IBAN \(text.quoted) is wrong or missing (its check digits "
                    + "don't match). "
                    + "Copy it from your bank again")
        }
        return String(iban)
    }

    /// Checks a BIC against ISO 9362, where the fifth and sixth characters name the country.
    static func bic(_ text: String) throws(Fault) -> String {
        let bic = Array(compact(text))
        guard bic.count == 8 || bic.count == 11, bic.allSatisfy(isLetterOrDigit),
            bic[4..<6].allSatisfy(\.isLetter)
        else {
            throw Fault("\(text.quoted) is not a BIC. Write it like COBADEFFXXX, or leave it out")
        }
        return String(bic)
    }

    static func holder(_ text: String) throws(Fault) -> String {
        guard text.oneLine.unicodeScalars.count <= longestHolder else {
            throw Fault(
                "this name is too long for the payment QR code. "
                    + "Shorten it to \(longestHolder) characters"
            )
        }
        return text.oneLine
    }

    /// Removes spaces, hyphens and invisible characters, because people write account numbers in
    /// groups and copy them from web pages.
    private static func compact(_ text: String) -> String {
        let kept = text.withPlainDigits.uppercased().unicodeScalars.filter {
            !$0.properties.isWhitespace && !$0.properties.isDefaultIgnorableCodePoint && $0 != "-"
        }
        return String(kept)
    }

    private static func isLetterOrDigit(_ character: Character) -> Bool {
        character.isASCII && (character.isLetter || character.isNumber)
    }
}
