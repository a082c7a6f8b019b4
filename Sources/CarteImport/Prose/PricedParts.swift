import CarteContent

/// A text cut at its prices: `Tea 2.50 Coffee 3.00 (to go)` has two parts and a rest.
struct PricedParts {
    struct Part {
        /// The words before the amount, without the dashes or dots that lead to it.
        var label: String
        /// The amount as it is written, with its currency's sign.
        let amount: String
    }

    private static let fillers = " \t.·…_-–—:=/|,;•*~"

    private(set) var parts: [Part] = []
    /// What follows the last amount.
    private(set) var rest: String
    /// Whether two amounts are joined by a dash, as opening hours and ranges of prices are.
    private(set) var hasRange = false

    /// - Parameter takesBareNumbers: Whether `12` is a price where it ends the text or a part of
    ///   it.
    init(_ text: String, takesBareNumbers: Bool) {
        let scanner = AmountScanner(text)
        let all = scanner.amounts
        var start = 0
        for (index, amount) in all.enumerated() {
            let before = scanner.text(start..<amount.range.lowerBound)
            let next = all.dropFirst(index + 1).first
            let between = next.map { scanner.text(amount.range.upperBound..<$0.range.lowerBound) }
            // In `95 / 470 Kč`, one sign serves both.
            let isPaired =
                (["/", "|"].contains(between) && next?.look == .clear
                    && (amount.key.count > 1
                        || next.map { scanner.text($0.range).first?.isNumber } == true))
                || (["/", "|"].contains(before) && !parts.isEmpty && scanner.isSetApart(amount))
            // The end of a span, as in `Serves 2-3`, is no price.
            let endsSpan =
                parts.isEmpty && before.hasSuffix("-") && before.dropLast().last?.isNumber == true
            let isBare =
                takesBareNumbers && !endsSpan
                && (scanner.isSetApart(amount)
                    || between.map { $0.isEmpty || SizeWords.isSize(Self.stripped($0)) } == true)
            guard amount.look == .clear || isPaired || isBare,
                !DishMarks.isPairOfCodes(scanner.text(amount.range))
            else { continue }
            hasRange =
                hasRange || (!parts.isEmpty && ["-", "–", "—", "to", "bis"].contains(before))
            parts.append(Part(label: Self.stripped(before), amount: scanner.text(amount.range)))
            start = amount.range.upperBound
        }
        rest = parts.isEmpty ? text.trimmed : Self.stripped(scanner.text(start..<scanner.count))
    }

    /// Whether the range must be of prices. `12,00 - 16,00` and `$12 - $16` can't be opening hours.
    var isRangeOfPrices: Bool {
        parts.count == 2
            && parts.contains { part in
                let minutes = part.amount.split(separator: ".").last.flatMap { Int($0) }
                return !part.amount.allSatisfy { $0.isNumber || $0 == "." } || minutes ?? 0 > 59
            }
    }

    /// The text without the marks that separate a name from its price, or one part from the next.
    static func stripped(_ text: String) -> String {
        var text = text.drop(while: fillers.contains)
        // The point of an abbreviation or a sentence stays, but not a row of them.
        while let last = text.last, fillers.contains(last),
            last != "." || text.dropLast().last?.isLetter != true
        {
            text.removeLast()
        }
        return String(text)
    }

    /// The amounts with their sizes' names, whether those stand before them or after them, as in
    /// `$13.50 (Half) / $24.00 (Whole)`. A name is empty where the text gives none.
    var sizes: [(name: String, amount: String)] {
        let areNamedAfter = parts.first?.label.isEmpty == true && !rest.isEmpty
        let names = areNamedAfter ? parts.dropFirst().map(\.label) + [rest] : parts.map(\.label)
        return zip(names, parts).map { (MenuLine.bare($0), $1.amount) }
    }
}
