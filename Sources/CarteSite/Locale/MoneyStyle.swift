import Foundation

/// How a language writes a currency.
///
/// The pattern is read once from a few formatted samples.
/// Swift and the browser then both write amounts from it, since ICU is slow and its versions
/// disagree with browsers'. `Scripts/core/rules/money.js` is the JavaScript port of `format`.
package final class MoneyStyle: Sendable {
    private typealias Affixes = (prefix: String, suffix: String)

    package let currency: Currency
    package let decimalSeparator: String
    /// The currency's sign in this language, such as "€".
    package let symbol: String
    private let groupSeparator: String
    /// The size of the groups left of the last three digits: two in India.
    private let upperGroupSize: Int
    /// The fewest digits that are grouped: Spanish writes 1234 but 12.345.
    private let shortestGrouped: Int
    /// The language's digits, from zero to nine.
    package let digits: [String]
    private let positive: Affixes
    private let negative: Affixes
    private let percent: Affixes

    package init(currency: Currency, language: Language) {
        let style = Decimal.FormatStyle.Currency(code: currency.code, locale: language.locale)
            .precision(.fractionLength(2))
        let sample = Self.parts(of: Decimal(1_234_567_890).formatted(style))
        let written = sample.digits.joined().unicodeScalars.map(String.init)
        self.currency = currency
        digits = written.count >= 10 ? [written[9]] + written[..<9] : (0...9).map(String.init)
        decimalSeparator = sample.separators.last ?? "."
        groupSeparator = sample.separators.dropLast().first ?? ""
        upperGroupSize = sample.digits.dropLast(2).last?.unicodeScalars.count ?? 3
        shortestGrouped =
            Self.parts(of: Decimal(1234).formatted(style)).separators.count > 1 ? 4 : 5
        positive = sample.affixes
        negative = Self.parts(of: Decimal(-1).formatted(style)).affixes
        percent = Self.parts(of: Decimal(1).formatted(.percent.locale(language.locale))).affixes
        symbol = (positive.prefix + positive.suffix).filter { !$0.isWhitespace }
    }

    /// Whether a whole amount is written without decimals. The Iraqi dinar has three decimals, for
    /// a coin that is long gone.
    private var hidesZeroFraction: Bool { currency.code == "IQD" && currency.decimals == 3 }

    package func format(_ amount: Money) -> String {
        let (prefix, suffix) = amount < .zero ? negative : positive
        let isWhole = hidesZeroFraction && amount.minorUnits.isMultiple(of: 1000)
        let decimals = isWhole ? 0 : currency.decimals
        let written = String(amount.minorUnits.magnitude / (isWhole ? 1000 : 1))
        let padded =
            String(repeating: "0", count: max(decimals + 1 - written.utf8.count, 0))
            + written
        let isGrouped = padded.utf8.count - decimals >= shortestGrouped
        var text = prefix
        // The place of the units is 0, and the places of the decimals are below it.
        var place = padded.utf8.count - decimals - 1
        for digit in padded.utf8 {
            text += digits[Int(digit - UInt8(ascii: "0"))]
            if place == 0, decimals > 0 { text += decimalSeparator }
            if isGrouped, place >= 3, (place - 3).isMultiple(of: upperGroupSize) {
                text += groupSeparator
            }
            place -= 1
        }
        return text + suffix
    }

    package func format(_ rate: Percent) -> String {
        let number = rate.decimalString.utf8.map {
            $0 == UInt8(ascii: ".") ? decimalSeparator : digits[Int($0) - 48]
        }
        return percent.prefix + number.joined() + percent.suffix
    }

    package var json: JSON {
        [
            "code": .text(currency.code), "decimals": .integer(currency.decimals),
            "digits": .texts(digits), "hidesZeroFraction": .mark(hidesZeroFraction),
            "point": .text(decimalSeparator), "separator": .text(groupSeparator),
            "upperGroupSize": .integer(upperGroupSize),
            "shortestGrouped": .integer(shortestGrouped),
            "positive": .texts([positive.prefix, positive.suffix]),
            "negative": .texts([negative.prefix, negative.suffix]),
        ]
    }

    /// Splits a formatted number into its runs of digits, what stands between them, and what stands
    /// around them.
    private static func parts(of sample: String) -> (
        affixes: Affixes, digits: [String], separators: [String]
    ) {
        var digits = [String]()
        var others = [""]
        for scalar in sample.unicodeScalars {
            let isDigit = scalar.properties.numericType == .decimal
            if isDigit, digits.count < others.count { digits.append("") }
            if !isDigit, digits.count == others.count { others.append("") }
            if isDigit {
                digits[digits.count - 1].unicodeScalars.append(scalar)
            } else {
                others[others.count - 1].unicodeScalars.append(scalar)
            }
        }
        let suffix = others.count > digits.count ? others.removeLast() : ""
        return ((others.first ?? "", suffix), digits, Array(others.dropFirst()))
    }
}
