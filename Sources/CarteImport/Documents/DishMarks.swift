import CarteContent

/// The short marks beside a dish: its number, and its codes for allergens and diets.
enum DishMarks {
    /// These codes stand for diets on most menus, so they are never taken for allergens.
    private static let diets = Set("V VG VE VV GF DF".words)

    /// The codes of a list such as `(1, 3, 7)` or `A,C,G`. Nil for any other text.
    static func codes(in text: String) -> [String]? {
        let codes = text.split { " ,.;/|-–()[]*".contains($0) }.map(String.init)
        let areCodes = codes.allSatisfy { AllergenLegend.isCode($0) || isDiet($0) }
        return !codes.isEmpty && areCodes && codes.allSatisfy(\.isASCII) ? codes : nil
    }

    /// Whether a text such as `7,12` is two of the fourteen allergen numbers. Hardly any price ends
    /// in 11 to 14 cents.
    static func isPairOfCodes(_ text: String) -> Bool {
        let numbers = text.split(separator: ",").map { Int($0) ?? 0 }
        return numbers.count == 2 && (11...14).contains(numbers[1])
            && (1..<numbers[1]).contains(numbers[0])
    }

    static func isDiet(_ code: String) -> Bool { diets.contains(code.uppercased()) }

    /// Splits `Orto (1,7)` or `Orto A,C,G` into the name and its codes.
    /// One number in brackets may be a count of pieces, so it stays in the name.
    static func splittingOffCodes(from text: String) -> (text: String, codes: [String]) {
        if text.hasSuffix(")") || text.hasSuffix("]"),
            let start = text.lastIndex(where: "([".contains),
            let codes = codes(in: String(text[start...])),
            codes.count > 1 || codes[0].contains(where: \.isLetter),
            case let inner = String(text[start...].dropFirst().dropLast()).trimmed,
            !PriceParser.isClearlyPrice(inner) || isPairOfCodes(inner) || inner.hasSuffix(",10")
        {
            let (rest, earlier) = splittingOffCodes(from: text[..<start].trimmed)
            return (rest, earlier + codes)
        }
        guard let last = text.words.last, last.contains(",") || isDiet(last),
            let codes = codes(in: last),
            codes.count > 2 || last.contains(where: \.isLetter), last != text
        else { return (text, []) }
        return (text.dropLast(last.count).trimmed, codes)
    }

    /// Splits `12. Soup` or `A3 Soup` into the number and the name.
    static func splittingOffNumber(from text: String) -> (number: String, name: String)? {
        // The space after the number may be missing, as in `2.Bella`.
        let text = text.replacing(#/^([0-9]{1,3}[.)])(\p{L})/#) { "\($0.1) \($0.2)" }
        guard let first = text.words.first, let number = number(in: first) else { return nil }
        let name = PricedParts.stripped(String(text.dropFirst(first.count)))
        return name.contains(where: \.isLetter) ? (number, name) : nil
    }

    /// The dish number in a word such as `12.`, `7a)` or `B3`. Nil for any other word.
    static func number(in word: String) -> String? {
        let bare = word.hasSuffix(".") || word.hasSuffix(")") ? word.dropLast() : word[...]
        let digits = bare.drop(while: \.isUppercase).prefix(while: \.isNumber)
        let isNumber =
            (1...3).contains(digits.count) && bare.count <= digits.count + 2
            && bare[digits.endIndex...].count <= 1
            && bare.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        return isNumber ? String(bare) : nil
    }
}
