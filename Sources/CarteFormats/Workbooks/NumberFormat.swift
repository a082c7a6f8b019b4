import Foundation

/// How a cell's format shows its number: as a date, as a percentage, or with words around it.
struct NumberFormat {
    private var isDate = false
    /// Whether the format shows only hours and minutes, which may add up to more than a day.
    private var isClock = false
    private var isPercentage = false
    /// How many digits the format always shows, as `00000` does for a postcode.
    private var leastDigits = 0
    private var decimals = 0
    /// What stands before and after the digits, such as `CHF ` or ` / 100 g`.
    private var prefix = ""
    private var suffix = ""
    /// What stands in place of zero, such as `sold out`.
    private var wordsForZero: String?
    /// Whether zero is shown as a dash or as nothing, as the Accounting format does.
    private var hidesZero = false

    static let general = NumberFormat(code: "")

    /// A format that a workbook names by number alone. Only amounts, percentages and dates matter
    /// here.
    init(builtIn id: Int) {
        switch id {
        case 2, 4, 7, 8, 39, 40: self.init(code: "0.00")
        case 41, 42: self.init(code: "0;0;-")
        case 43, 44: self.init(code: "0.00;0.00;-")
        case 9, 10: self.init(code: "0%")
        case 18...21, 45...47: self.init(code: "h:mm")
        case 14...17, 22, 27...36, 50...58: self.init(code: "d")
        default: self.init(code: "")
        }
    }

    /// Parses a format code, which has sections for positive numbers, negative numbers and zero.
    init(code: String) {
        let sections = code.prefix(200).split(separator: ";", omittingEmptySubsequences: false)
        let positive = Section(sections.first ?? "")
        let pattern = positive.pattern
        isDate = !pattern.contains { "0#".contains($0) } && pattern.contains { "ymh".contains($0) }
        isDate = isDate || pattern.hasPrefix("d") && !pattern.contains("0")
        isClock = isDate && pattern.contains(":") && !pattern.contains { "yd".contains($0) }
        leastDigits = pattern.allSatisfy { $0 == "0" } ? pattern.count : 0
        isPercentage = pattern.contains("%")
        decimals = pattern.drop { $0 != "." }.dropFirst().prefix { $0 == "0" }.count
        // In `0,"K"` the comma divides by a thousand, so the stored number is the one that is
        // meant.
        if positive.hasDigits, !pattern.contains(#/[0#],+(?![0#,])/#) {
            prefix = positive.before
            // The dash of `12.–` only says that there are no cents.
            suffix = String(positive.after.drop(while: ",.:-–".contains))
        }
        guard let zero = sections.dropFirst(2).first.map(Section.init), !zero.hasDigits else {
            return
        }
        if zero.before.contains(where: \.isLetter), !zero.pattern.contains("?") {
            wordsForZero = zero.before.trimmed
        } else {
            hidesZero = true
        }
    }

    /// The cell for a stored number, as a spreadsheet shows it. A workbook may hold 7.99 as
    /// 7.9900000000000002.
    /// - Parameter isResult: Whether the number is a formula's result, which is rounded as it is
    ///   shown.
    func cell(of stored: String, isResult: Bool, countsFrom1904: Bool) -> Worksheet.Cell {
        var cell = shown(stored, isResult: isResult, countsFrom1904: countsFrom1904)
        cell.isHiddenZero = hidesZero && stored == "0"
        return cell
    }

    private func shown(_ stored: String, isResult: Bool, countsFrom1904: Bool) -> Worksheet.Cell {
        guard stored.utf8.count < 40, ExactNumber(stored) != nil else {
            return Worksheet.Cell(shown: .text(stored))
        }
        // Decimal is slow, and most cells need no rounding.
        let isPlain = stored.utf8.count < 10 && stored.allBytes { $0.isDigit || $0 == "." }
        if isPlain, !isDate, !isPercentage, !isResult, stored.utf8.first?.isDigit == true,
            !stored.utf8.contains(UInt8(ascii: ".")) || stored.utf8.last != UInt8(ascii: "0")
        {
            return cell(digits: stored)
        }
        guard let exact = Decimal(string: stored), exact.magnitude < 1_000_000_000_000_000 else {
            return Worksheet.Cell(shown: .text(stored))
        }
        if isDate {
            return Worksheet.Cell(
                shown: .text(date(serial: exact, countsFrom1904: countsFrom1904)))
        }
        let wholeDigits = Self.rounded(exact.magnitude, places: 0).description.count
        let trusted = min(15 - wholeDigits, 10)
        let places = isResult && decimals >= 2 && !isPercentage ? min(decimals, trusted) : trusted
        let number = Self.rounded(exact, places: places)
        if isPercentage { return Worksheet.Cell(shown: .text((number * 100).description + "%")) }
        return cell(digits: number.description)
    }

    private func cell(digits: String) -> Worksheet.Cell {
        let number = digits.withUnambiguousDecimals
        if digits == "0", let wordsForZero {
            return Worksheet.Cell(shown: .text(wordsForZero), storedNumber: number)
        }
        guard !prefix.trimmed.isEmpty || !suffix.trimmed.isEmpty else {
            let zeros = String(repeating: "0", count: max(leastDigits - digits.utf8.count, 0))
            return Worksheet.Cell(
                shown: .number(number), paddedNumber: zeros.isEmpty ? nil : zeros + digits)
        }
        let fraction = digits.drop { $0 != "." }
        let padding = String(repeating: "0", count: max(decimals - max(fraction.count - 1, 0), 0))
        let padded = digits + (fraction.isEmpty && !padding.isEmpty ? "." : "") + padding
        let shown = (prefix + padded.withUnambiguousDecimals + suffix).trimmed
        return Worksheet.Cell(shown: .text(shown), storedNumber: number)
    }

    private func date(serial: Decimal, countsFrom1904: Bool) -> String {
        if serial >= 0, serial < (isClock ? 1000 : 1) {
            let seconds = Int(Self.rounded(serial * 86_400, places: 0).description) ?? 0
            let hours = serial < 1 ? min(seconds / 3600, 23) : seconds / 3600
            return String(format: "%02d:%02d", hours, seconds / 60 % 60)
        }
        let days = Self.rounded(serial + (countsFrom1904 ? 1462 : 0), places: 8)
        return SpreadsheetDate.iso(serial: days.description) ?? "#DATE!"
    }

    private static func rounded(_ number: Decimal, places: Int) -> Decimal {
        var exact = number
        var result = Decimal()
        NSDecimalRound(&result, &exact, places, .plain)
        return result
    }
}

/// One section of a format's code, parted into the pattern for the number and the text around it.
private struct Section {
    /// The section's pattern in lower case, without anything that is quoted or in brackets.
    private(set) var pattern = ""
    private(set) var before = ""
    private(set) var after = ""
    private(set) var hasDigits = false

    init(_ code: Substring) {
        // Quoted text, a currency in brackets, an escaped sign, colours and padding, or a bare
        // sign.
        let token =
            #/"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|\[[^\]]*\]|[_*].|((?i:general|e[+-])|.)/#
        for match in code.matches(of: token) {
            let bare = match.4?.lowercased() ?? ""
            pattern += bare == "general" ? "0" : bare
            if ["0", "#", "general", "e+", "e-"].contains(bare) {
                hasDigits = true
                // Text between digits is the grouping, or the slash of a fraction.
                after = ""
            } else if ![".", ",", "?", "%", "@"].contains(bare) {
                let text = DecodedText.tidied(
                    Array((match.1 ?? match.2 ?? match.3 ?? match.4 ?? "").utf8))
                if hasDigits { after += String(text[...]) } else { before += String(text[...]) }
            }
        }
    }
}
