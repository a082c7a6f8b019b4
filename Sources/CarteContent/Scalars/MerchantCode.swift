import CarteSite

/// Checks the text of a shop's own payment code, in EMVCo's format for codes that a merchant shows.
/// It is a row of fields, each with a two-digit id, a two-digit length and a value.
enum MerchantCode {
    /// ISO 4217's numbers, for the currencies that such codes are issued in.
    private static let currencies = [
        "032": "ARS", "050": "BDT", "068": "BOB", "096": "BND", "104": "MMK", "116": "KHR",
        "144": "LKR", "156": "CNY", "170": "COP", "344": "HKD", "356": "INR", "360": "IDR",
        "392": "JPY", "404": "KES", "410": "KRW", "418": "LAK", "458": "MYR", "480": "MUR",
        "484": "MXN", "524": "NPR", "566": "NGN", "586": "PKR", "604": "PEN", "608": "PHP",
        "702": "SGD", "704": "VND", "710": "ZAR", "764": "THB", "818": "EGP", "826": "GBP",
        "834": "TZS", "840": "USD", "901": "TWD", "936": "GHS", "949": "TRY", "978": "EUR",
        "986": "BRL",
    ]
    /// The most characters that the format allows.
    private static let longest = 512

    /// - Parameter currency: The ISO 4217 code of the shop's currency.
    /// - Returns: The code without the line breaks that copying may have put into it.
    static func checked(_ written: String, currency: String) throws(Fault) -> String {
        let text = written.filter { !$0.isNewline }.trimmed
        let again = "Scan your printed code with a QR reader, and copy all of its text"
        guard text.hasPrefix("000201"), text.unicodeScalars.count <= longest else {
            throw Fault(
                "this is not the text of a payment code, which starts with 000201. \(again)")
        }
        guard let fields = fields(in: text), let last = fields.last, last.id == "63",
            last.value.count == 4, UInt16(last.value, radix: 16) == checksum(of: text.dropLast(4))
        else {
            throw Fault(
                "a character in this code is wrong or missing (its checksum doesn't match). "
                    + "\(again)")
        }
        let number = fields.first { $0.id == "53" }?.value ?? ""
        guard currencies[number] == currency else {
            let named = currencies[number] ?? "a currency that Carte doesn't know"
            throw Fault(
                "this code asks for \(named), and the shop sells in \(currency). "
                    + "Use a code in the shop's currency, or correct 'currency'")
        }
        if fields.contains(where: isLinkToOnePixCharge) {
            throw Fault(
                "this Pix code is for one payment, whose amount your bank has set. Use your fixed code"
            )
        }
        return text
    }

    /// Splits a code into its fields. Returns nil if their lengths don't add up.
    private static func fields(in text: String) -> [(id: String, value: String)]? {
        var rest = Array(text.unicodeScalars)[...]
        var fields: [(id: String, value: String)] = []
        func take(_ count: Int) -> String {
            defer { rest = rest.dropFirst(count) }
            return String(String.UnicodeScalarView(rest.prefix(count)))
        }
        while !rest.isEmpty {
            let id = take(2)
            guard let length = UInt8(take(2)).map(Int.init), length <= rest.count else {
                return nil
            }
            fields.append((id, take(length)))
        }
        return fields
    }

    /// Whether the field marks a Pix code for a single payment. Such a code has a web address in
    /// subfield 25, in place of the shop's key.
    private static func isLinkToOnePixCharge(_ field: (id: String, value: String)) -> Bool {
        field.value.lowercased().hasPrefix("0014br.gov.bcb.pix")
            && fields(in: field.value)?.contains { $0.id == "25" } == true
    }

    /// Computes CRC-16 with the polynomial 0x1021 and the initial value 0xFFFF.
    private static func checksum(of text: Substring) -> UInt16 {
        text.utf8.reduce(0xFFFF) { sum, byte in
            (0..<8).reduce(sum ^ UInt16(byte) << 8) { sum, _ in
                sum & 0x8000 == 0 ? sum << 1 : sum << 1 ^ 0x1021
            }
        }
    }
}
