/// A price taken apart: its digits and separators, and the currency signs on either side.
struct PriceParts {
    let number: [UInt8]
    let signs: [String]
    let isNegative: Bool

    init?(_ text: String) {
        let plain =
            text.isASCII
            ? text : text.withPlainDigits.replacing("−", with: "-").replacing("’", with: "'")
        let bytes = Array(plain.utf8)
        guard var first = bytes.firstIndex(where: \.isDigit),
            let last = bytes.lastIndex(where: \.isDigit)
        else {
            return nil
        }
        // `.50` and `$.50` start at the point; `Rs.50` doesn't.
        if first > 0, bytes[first - 1] == "." || bytes[first - 1] == ",",
            String(bytes[..<(first - 1)]).last?.isLetter != true
        {
            first -= 1
        }
        number = Array(bytes[first...last])
        guard number.allSatisfy({ $0.isDigit || ".,' ".utf8.contains($0) }) else { return nil }

        let before = bytes[..<first]
        let minuses = before.count { $0 == "-" }
        guard minuses <= 1 else { return nil }
        isNegative = minuses == 1
        var after = String(bytes[(last + 1)...]).trimmed
        // `7,-` and `7.–` are whole amounts.
        if let dash = [",--", ".--", ",-", ".-", ",–", ".–", ":-", "/-"]
            .first(where: after.hasPrefix)
        {
            after.removeFirst(dash.count)
        }
        signs = [String(before.filter { !($0 == "-" || $0 == "+") }[...]), after]
            .map { $0.trimmed.lowercased() }.filter { !$0.isEmpty }
    }
}
