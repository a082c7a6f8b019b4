import CarteContent

/// A form of price that other menus use, but that Carte's own files don't accept.
enum PriceCell {
    /// A lowest price, such as `from 6.50` or `3,800円より`.
    case starting(String)
    /// Several prices, such as `2.80 / 5.90` or `$13.50 (Half) / $24.00 (Whole)`. A size without a
    /// name has an empty one.
    case sizes([(name: String, amount: String)])

    /// The words before and after an amount that make it a lowest price. They are model-translated.
    private static let wordsBefore = [
        "from", "starting at", "ab", "dès", "desde", "da", "vanaf", "od", "от", "від",
        "à partir de", "a partir de",
    ]
    private static let wordsAfter = [
        "より", "から", "〜", "～", "~", "+", "起", "부터", "and up", "& up", "onwards",
    ]
    private static let mostSizes = 6

    /// The name for a size that has none.
    static func unnamedSize(_ index: Int) -> String { "Option \(index + 1)" }

    static func isAnyPrice(_ text: String) -> Bool {
        guard text.utf8.count < 200, text.contains(where: \.isNumber) else { return false }
        return PriceParser.isPrice(text) || PriceCell(text, takesBareNumbers: false) != nil
    }

    /// - Parameter takesBareNumbers: Whether the text is known to be a price, so that `9 / 12` is
    ///   two.
    init?(_ text: String, takesBareNumbers: Bool) {
        let lowered = text.lowercased()
        let shortened =
            Self.wordsBefore.filter { lowered.hasPrefix($0 + " ") }.map {
                text.dropFirst($0.count).trimmed
            }
            + Self.wordsAfter.filter(lowered.hasSuffix).map { text.dropLast($0.count).trimmed }
        if let amount = shortened.first(where: PriceParser.isPrice),
            takesBareNumbers || !amount.allSatisfy(\.isNumber)
        {
            self = .starting(amount)
            return
        }
        let priced = PricedParts(text, takesBareNumbers: takesBareNumbers)
        let sizes = priced.sizes
        // `2/$5` is an offer of two for five dollars, not two sizes.
        let isOffer =
            sizes.first?.amount.count == 1 && sizes.last?.amount.first?.isNumber == false
        guard (2...Self.mostSizes).contains(sizes.count), priced.parts[0].label.isEmpty,
            !priced.hasRange, !isOffer,
            sizes.allSatisfy({
                $0.name.words.count <= 2 && !DishWords.startsExtra($0.name)
                    || SizeWords.isSize($0.name)
            }),
            sizes.allSatisfy({ PriceParser.isPrice($0.amount) }),
            text.contains(where: "/|(".contains) || sizes.allSatisfy({ SizeWords.isSize($0.name) })
        else { return nil }
        self = .sizes(sizes)
    }
}

extension String {
    /// Whether the text has a digit other than 0, as every amount but zero does.
    var hasNonZeroDigit: Bool { contains { $0.isNumber && $0 != "0" } }
}
