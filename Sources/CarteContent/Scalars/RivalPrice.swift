import Foundation

/// An earlier number that may be the price, where the last one in some text has been taken for it.
package struct RivalPrice {
    /// The words before it.
    package let name: String
    package let amount: String

    /// Each is likelier to be a price than the one before.
    private enum Look: Comparable { case bare, withCents, withSign }

    /// What follows a number that is no price.
    private static let units = Set(
        """
        l ltr litre litres liter liters ml cl dl oz fl g gr kg lb lbs cm mm m in inch inches ft " ″ % x pc pcs piece pieces
        st stk stück pack vol abv kcal cal
        """.words)
    /// What leads up to a number that is no price.
    private static let links = Set(
        """
        for per serves serving servings feeds makes of x × à für pro pour para por was save min max size qty no nr ca
        """.words)

    /// How the number that was taken stands in its text.
    package enum Setting {
        /// After a colon, so that only a word such as "serves" puts it in doubt.
        case marked
        /// In a list whose other entries have a number in their names too, as in `6 wings 5 / 12
        /// wings 9`.
        case amongItsLike
        /// In a list whose other entries haven't.
        case alone
        /// In free text, where nothing says that it is a price at all.
        case loose
    }

    /// - Parameter name: What stands before the number that was taken.
    package init?(in name: String, besides price: String, setting: Setting) {
        let words = name.words
        let bare = words.map {
            $0.trimmingCharacters(in: ["(", ")", "[", "]", ",", ";", ":", "*"])
        }
        let isTakenBare = Self.look(of: price, before: nil) ?? .bare == .bare
        let lead = bare.last { !["about", "up", "to", "approx"].contains($0.lowercased()) }
        let isLinked = Self.links.contains(lead?.lowercased() ?? "")
        for index in words.indices.prefix(50) {
            guard let look = Self.look(of: bare[index], before: bare.dropFirst(index + 1).first),
                !Self.areEqual(bare[index], price)
            else { continue }
            let isRival =
                switch (setting, look) {
                case (.marked, _), (.amongItsLike, .bare):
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

    /// In a heading such as `Pie — 9.00 – 16.00` or `Wings $5 - 6`, where `name` is all before the
    /// last dash.
    package init?(inHeading name: String, besides price: String) {
        let words = name.words
        let taken = Self.look(of: price, before: nil) ?? .withCents
        let firstDash = words.firstIndex(where: MarkdownMenu.isDash)
        for index in words.indices.dropFirst().prefix(50) {
            let isLast = index == words.count - 1
            guard index > firstDash ?? .max || isLast, !Self.areEqual(words[index], price),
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

    /// Whether the "name" only leads up to its number, as in `per 100`.
    package static func isOnlyLink(_ name: String) -> Bool {
        !name.isEmpty && links.contains(name.lowercased())
    }

    /// "… could be 'Whole' at 16.00, or 'Whole 16.00 serves' at 4"
    package func doubt(about text: String, takenAs other: String, at price: String) -> String {
        "\(text.quoted) could be \(name.isEmpty ? "a price of" : name.quoted + " at") \(amount), "
            + "or \(other.quoted) at \(price)"
    }

    /// Nil for what is no price, or is a measure.
    private static func look(of word: String, before next: String?) -> Look? {
        guard PriceParser.isPrice(word) else { return nil }
        let next = next?.lowercased() ?? ""
        let signs = PriceParser.signs(in: word)
        if signs.contains(where: { !units.contains($0) }) { return .withSign }
        guard signs.isEmpty, !units.contains(next) else { return nil }
        // Three letters may be a word as well as a currency's code.
        if CurrencySigns.isKnown(next), next.count < 3 { return .withSign }
        // 0,33 is a bottle.
        return PriceParser.isClearlyPrice(word) && !word.hasPrefix("0") ? .withCents : .bare
    }

    /// The first digits of an amount, which is enough to tell the larger of two.
    private static func magnitude(of amount: String) -> Int {
        Int(amount.drop { !$0.isNumber }.prefix(while: \.isNumber).prefix(12)) ?? 0
    }

    /// As in `Gift card $25 — 25.00`, which has one reading.
    private static func areEqual(_ first: String, _ second: String) -> Bool {
        func digits(_ text: String) -> String {
            text.filter { $0.isNumber || ".,".contains($0) }.withoutNumberFormat
        }
        return digits(first) == digits(second)
    }
}
