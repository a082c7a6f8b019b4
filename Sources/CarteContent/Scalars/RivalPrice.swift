import Foundation

/// A second candidate for the price. The last number in a text is taken as its price, but in `Whole
/// 16.00 serves 4` an earlier number is likelier.
package struct RivalPrice {
    /// The words before the amount, which would be the name if this amount is the price.
    package let name: String
    package let amount: String

    /// How much a number looks like a price, from least to most.
    private enum Look: Comparable { case bare, withCents, withSign }

    /// Units of measure. A number that is followed by one is not a price.
    private static let units = Set(
        """
        l ltr litre litres liter liters ml cl dl oz fl g gr kg lb lbs cm mm m in inch inches ft " ″ % x pc pcs piece pieces
        st stk stück pack vol abv kcal cal
        """.words)
    /// Words such as "serves". A number that follows one is probably not a price.
    private static let links = Set(
        """
        for per serves serving servings feeds makes of x × à für pro pour para por was save min max size qty no nr ca
        """.words)

    /// The context of the number that was taken as the price.
    package enum Setting {
        /// The number follows a colon, so only a word such as "serves" puts it in doubt.
        case marked
        /// The number is in a list where every name has a number too, as in `6 wings 5 / 12 wings
        /// 9`.
        case amongNumberedNames
        /// The number is in a list where some names have no number.
        case alone
        /// The number is in free text, where nothing says that it is a price at all.
        case loose
    }

    /// - Parameter name: The text before the number that was taken as the price.
    package init?(in name: String, besides price: String, setting: Setting) {
        let words = name.words
        let bare = words.map {
            $0.trimmingCharacters(in: ["(", ")", "[", "]", ",", ";", ":", "*"])
        }
        let takenLook = Self.look(of: price, before: nil) ?? .bare
        let isTakenBare = takenLook == .bare
        let lead = bare.last { !["about", "up", "to", "approx"].contains($0.lowercased()) }
        let isLinked = Self.links.contains(lead?.lowercased() ?? "")
        for index in words.indices.prefix(50) {
            guard let look = Self.look(of: bare[index], before: bare.dropFirst(index + 1).first),
                !Self.areEqual(bare[index], price)
            else { continue }
            let isRival =
                switch (setting, look) {
                case (.marked, _), (.amongNumberedNames, .bare):
                    isTakenBare && isLinked && (index > 0 || look > .bare)
                case (.alone, .bare):
                    isTakenBare && index > 0
                        && (isLinked || Self.magnitude(of: price) < Self.magnitude(of: bare[index]))
                case (.loose, .bare): isTakenBare && index > 0
                default: index > 0 || isTakenBare
                }
            guard isRival else { continue }
            self.init(name: words[..<index].joined(separator: " "), amount: bare[index])
            return
        }
        return nil
    }

    /// Finds a rival in a heading such as `Pie — 9.00 – 16.00` or `Wings $5 - 6`. `name` is
    /// everything before the last dash.
    package init?(inHeading name: String, besides price: String) {
        let words = name.words
        let taken = Self.look(of: price, before: nil) ?? .withCents
        let firstDash = words.firstIndex(where: MarkdownMenu.isDash)
        for index in words.indices.dropFirst().prefix(50) {
            let isLast = index == words.count - 1
            let isAfterDash = index > (firstDash ?? .max)
            guard isAfterDash || isLast, !Self.areEqual(words[index], price),
                let look = Self.look(of: words[index], before: isLast ? nil : words[index + 1]),
                !["under", "over", "for", "to"].contains(words[index - 1].lowercased())
            else { continue }
            guard
                look > .bare || (taken == .bare && isLast && MarkdownMenu.isDash(words[index - 1]))
            else { continue }
            // Unless it stands where a price would, a much smaller number is a size or a position,
            // and 2018 a vintage.
            let size = Self.magnitude(of: words[index])
            let isOther = Self.magnitude(of: price) > 2 * size || (1900...2099).contains(size)
            if isOther, look == .bare || (look == .withCents && firstDash == nil) { continue }
            let isClosingTime =
                index >= 2 && MarkdownMenu.isDash(words[index - 1])
                && [words[index - 2], words[index]].allSatisfy { ClockTime.minutes($0) != nil }
            if isClosingTime { continue }
            self.init(
                name: words[..<index].filter { !MarkdownMenu.isDash($0) }.joined(separator: " "),
                amount: words[index])
            return
        }
        return nil
    }

    private init(name: String, amount: String) {
        self.name = name
        self.amount = amount
    }

    /// Whether the supposed name is only a word that introduces a number, as in `per 100`.
    package static func isOnlyLink(_ name: String) -> Bool {
        !name.isEmpty && links.contains(name.lowercased())
    }

    /// Describes both readings for a message: "… could be 'Whole' at 16.00, or 'Whole 16.00 serves'
    /// at 4".
    package func doubt(about text: String, takenAs other: String, at price: String) -> String {
        "\(text.quoted) could be \(name.isEmpty ? "a price of" : name.quoted + " at") \(amount), "
            + "or \(other.quoted) at \(price)"
    }

    /// How much a word looks like a price. Nil if it isn't an amount, or is a measure.
    private static func look(of word: String, before next: String?) -> Look? {
        guard PriceParser.isPrice(word) else { return nil }
        let next = next?.lowercased() ?? ""
        let signs = PriceParser.signs(in: word)
        if signs.contains(where: { !units.contains($0) }) { return .withSign }
        guard signs.isEmpty, !units.contains(next) else { return nil }
        // Three letters may be a word as well as a currency's code.
        if CurrencySigns.isKnown(next), next.count < 3 { return .withSign }
        // A number that starts with zero, such as 0,33, is usually the size of a bottle.
        return PriceParser.isClearlyPrice(word) && !word.hasPrefix("0") ? .withCents : .bare
    }

    /// The first digits of an amount, which is enough to tell the larger of two.
    private static func magnitude(of amount: String) -> Int {
        Int(amount.drop { !$0.isNumber }.prefix(while: \.isNumber).prefix(12)) ?? 0
    }

    /// Whether two amounts are the same, as in `Gift card $25 — 25.00`, which is not ambiguous.
    private static func areEqual(_ first: String, _ second: String) -> Bool {
        func digits(_ text: String) -> String {
            text.filter { $0.isNumber || ".,".contains($0) }.withoutNumberFormat
        }
        return digits(first) == digits(second)
    }
}
