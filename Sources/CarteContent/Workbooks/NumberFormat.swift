import CarteSite
import Foundation

/// What a cell's format says of its number: that it is a date, a percentage or money.
struct NumberFormat {
    private var isDate = false
    private var isPercentage = false
    private var decimals = 0
    private var currencySign: String?

    static let general = NumberFormat(code: "")

    /// Of the formats that a workbook names by number alone, those that matter here.
    init(builtIn id: Int) {
        switch id {
        case 2, 4, 7, 8, 39, 40, 43, 44: self.init(code: "0.00")
        case 9, 10: self.init(code: "0%")
        case 14...22, 27...36, 45...47, 50...58: self.init(code: "d")
        default: self.init(code: "")
        }
    }

    init(code: String) {
        let positive = code.prefix(200).prefix { $0 != ";" }
        let literal = #/"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|\[[^\]]*\]|[_*].|([€£¥$])/#
        currencySign = positive.matches(of: literal)
            .compactMap { ($0.1 ?? $0.2 ?? $0.3 ?? $0.4)?.trimmed }
            .first { $0.contains(where: \.isCurrencySymbol) && PriceParser.isPrice($0 + "1") }
        let pattern = positive.replacing(literal, with: "").lowercased()
        isDate = !pattern.contains { "0#".contains($0) } && pattern.contains { "ymh".contains($0) }
        isDate = isDate || pattern.hasPrefix("d") && !pattern.contains("0")
        isPercentage = pattern.contains("%")
        decimals = pattern.drop { $0 != "." }.dropFirst().prefix { $0 == "0" }.count
    }

    /// The cell as the owner means it. A workbook holds 7.99 as 7.9900000000000002.
    /// - Parameter isResult: Whether a formula gave it, which is then taken as it is shown.
    func value(of stored: String, isResult: Bool, countsFrom1904: Bool) -> Value.Kind {
        guard stored.utf8.count < 40, ExactNumber(stored) != nil,
            let exact = Decimal(string: stored), exact.magnitude < 1_000_000_000_000_000
        else { return .text(stored) }
        if isDate { return .text(Self.date(serial: exact, countsFrom1904: countsFrom1904)) }

        let wholeDigits = Self.rounded(exact.magnitude, places: 0).description.count
        let trusted = min(15 - wholeDigits, 10)
        let places = isResult && decimals >= 2 && !isPercentage ? min(decimals, trusted) : trusted
        let number = Self.rounded(exact, places: places)
        if isPercentage { return .text((number * 100).description + "%") }

        var digits = number.description
        // With three decimals it could be taken for thousands.
        if digits.dropLast(3).hasSuffix(".") { digits += "0" }
        return currencySign.map { .text($0 + digits) } ?? .number(digits)
    }

    private static func date(serial: Decimal, countsFrom1904: Bool) -> String {
        if serial >= 0, serial < 1 {
            let seconds = Int(rounded(serial * 86_400, places: 0).description) ?? 0
            return String(format: "%02d:%02d", min(seconds / 3600, 23), seconds / 60 % 60)
        }
        let days = rounded(serial + (countsFrom1904 ? 1462 : 0), places: 8)
        return LocalTime(spreadsheetSerial: days.description)?.iso ?? "#DATE!"
    }

    private static func rounded(_ number: Decimal, places: Int) -> Decimal {
        var exact = number
        var result = Decimal()
        NSDecimalRound(&result, &exact, places, .plain)
        return result
    }
}
