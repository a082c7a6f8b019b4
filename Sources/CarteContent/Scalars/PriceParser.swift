import CarteSite
import Foundation

/// Reads prices as people write them: `7.99`, `$7.99`, `7,99 €`, `14 zł`, `₡4.800`.
package struct PriceParser {
    package let currency: Currency
    /// That of the shop's language.
    package var decimalSeparator: UInt8
    /// The currency's sign in the shop's language.
    var symbol = ""
    /// Whether 750 means 7.50.
    package var readsMinorUnits = false

    package func money(_ value: Value) throws(Fault) -> Money {
        switch value.kind {
        // A JSON number is never grouped.
        case .number(let number): try money(plain: number, writtenAs: number)
        case .text(let text): try money(text: text)
        default: throw Fault("expected an amount such as 7.50, but this is \(value.kindName)")
        }
    }

    package func money(text: String) throws(Fault) -> Money {
        // How a spreadsheet writes a cell that is formatted as scientific: 5.50E+00.
        if text.utf8.contains(where: { $0 | 0x20 == "e" }), text.contains("."),
            ExactNumber(text) != nil
        {
            return try money(plain: text, writtenAs: text)
        }
        guard let parts = Parts(text) else { throw notAPrice(text) }
        for sign in parts.signs where !isOwn(sign: sign) {
            guard CurrencySigns.isKnown(sign) else { throw notAPrice(text) }
            throw Fault(
                "\(text.quoted) is not in the shop's currency. Write the price in \(currency.code), "
                    + "or set 'currency' in site.json")
        }
        guard let plain = plainNotation(parts.number) else { throw notAPrice(text) }
        if readsMinorUnits, !plain.hasSuffix("."), !plain.hasSuffix(".0") {
            throw Fault("\(text.quoted) is not a whole number of cents")
        }
        return try money(plain: (parts.isNegative ? "-" : "") + plain, writtenAs: text)
    }

    func isForeign(sign: String) -> Bool {
        CurrencySigns.isKnown(sign.lowercased()) && !isOwn(sign: sign.lowercased())
    }

    private func isOwn(sign: String) -> Bool {
        CurrencySigns.sign(sign, fits: currency.code) || sign == symbol.lowercased()
    }

    /// The currency signs on a price, or on the prices in a list of sizes.
    static func signs(in text: String) -> [String] {
        let amounts = isPrice(text) ? [text] : (try? sizes(in: text))?.map(\.price) ?? []
        return amounts.flatMap { Parts($0)?.signs ?? [] }
    }

    /// Whether the text is an amount at all, in whatever currency.
    package static func isPrice(_ text: String) -> Bool {
        Parts(text)?.signs.allSatisfy(CurrencySigns.isKnown) ?? false
    }

    /// Whether one word has a currency's sign or two decimals, and so is hardly anything but a
    /// price.
    package static func isClearlyPrice(_ word: String) -> Bool {
        guard
            let parts = Parts(
                word.filter { !"()*".contains($0) }.trimmingCharacters(in: [".", ",", ";"]))
        else {
            return false
        }
        let hasCents = parts.number.count > 3 && !parts.number[parts.number.count - 3].isDigit
        return parts.signs.isEmpty
            ? hasCents
            : parts.signs.allSatisfy {
                CurrencySigns.isKnown($0) && $0.contains(where: \.isCurrencySymbol)
            }
    }

    /// Splits `Small 7.50 / Large 10.50` into names and prices.
    /// Nil when the text is no list of sizes.
    package static func sizes(in text: String) throws(Fault) -> [(name: String, price: String)]? {
        let parts = text.split(separator: text.contains(" / ") ? " / " : "/").map(\.trimmed)
        guard parts.count > 1, parts.count <= Limits.choices else { return nil }
        let read = try parts.map(size).compactMap { $0 }
        guard read.count == parts.count else { return nil }
        let areAlike = read.allSatisfy { $0.name.contains(where: \.isNumber) }
        var sizes: [(name: String, price: String)] = []
        for (part, (name, price, isMarked)) in zip(parts, read) {
            let setting: RivalPrice.Setting = isMarked ? .marked : areAlike ? .amongItsLike : .alone
            let mend = "Put the price last, after a colon, like 'Whole (serves 4): 16.00'"
            if let rival = RivalPrice(in: name, besides: price, setting: setting) {
                throw Fault(rival.doubt(about: part, takenAs: name, at: price) + ". " + mend)
            }
            if !isMarked, RivalPrice.isOnlyLink(name), price.allSatisfy(\.isNumber) {
                throw Fault(
                    "\(part.quoted) could be a count, or the size \(name.quoted) at \(price). "
                        + mend)
            }
            sizes.append((name, price))
        }
        return sizes
    }

    /// `isMarked` says that a colon parts the two.
    private static func size(in part: String) throws(Fault) -> (
        name: String, price: String, isMarked: Bool
    )? {
        if let colon = part.lastIndex(of: ":"), isPrice(part[colon...].dropFirst().trimmed) {
            return (part[..<colon].trimmed, part[colon...].dropFirst().trimmed, true)
        }
        let words = part.words
        let readings = words.indices.dropFirst().suffix(5)
            .map {
                (
                    name: words[..<$0].joined(separator: " "),
                    price: words[$0...].joined(separator: " ")
                )
            }
            .filter { isPrice($0.price) }
        guard let first = readings.first else { return nil }
        if let other = readings.first(where: {
            $0.price.filter(\.isNumber) != first.price.filter(\.isNumber)
        }) {
            throw Fault(
                "in \(part.quoted) it is unclear where the price starts: it could be \(first.price) or \(other.price). "
                    + "Put a colon after the size's name")
        }
        return (first.name, first.price, false)
    }

    private func money(plain: String, writtenAs text: String) throws(Fault) -> Money {
        guard let number = ExactNumber(plain) else { throw notAPrice(text) }
        do {
            let places = readsMinorUnits ? 0 : currency.decimals
            return Money(try number.scaled(places: places, limit: Limits.amount))
        } catch .tooFine {
            if readsMinorUnits { throw Fault("\(text.quoted) is not a whole number of cents") }
            let allowed = currency.decimals == 0 ? "no decimals" : "\(currency.decimals) decimals"
            throw Fault(
                "\(text.quoted) is finer than \(currency.code) allows here (\(allowed)). Round it")
        } catch {
            throw Fault(
                "\(text.quoted) is too large. The limit is \(currency.decimalString(Money(Limits.amount)))"
            )
        }
    }

    /// Drops the grouping and makes the decimal separator a point.
    /// Nil when the separators make no sense.
    private func plainNotation(_ number: [UInt8]) -> String? {
        var groups = number.split(omittingEmptySubsequences: false) { !$0.isDigit }
        var separators = number.filter { !$0.isDigit }
        var fraction: ArraySlice<UInt8> = []
        if let last = separators.last, last == "." || last == ",",
            !separators.dropLast().contains(last)
        {
            let mayGroup =
                separators.count == 1 && groups[1].count == 3 && (groups[0].first ?? 0x30) != 0x30
            if !mayGroup || (last == decimalSeparator && currency.decimals > 0) {
                fraction = groups.removeLast()
                separators.removeLast()
            }
        }
        if !separators.isEmpty {
            let isRegular =
                Set(separators).count == 1 && (1...3).contains(groups[0].count)
                && groups.last?.count == 3
                && groups.dropFirst().allSatisfy { $0.count == 2 || $0.count == 3 }
            guard isRegular else { return nil }
        }
        return String(ArraySlice(groups.joined())) + "." + String(fraction)
    }

    private func notAPrice(_ text: String) -> Fault {
        let example = currency.decimalString(Money(currency.decimals == 0 ? 120 : 1250))
        return Fault("\(text.quoted) is not a price. Write a number such as \(example)")
    }
}

/// A price taken apart: its digits and separators, and the currency signs on either side.
private struct Parts {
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
        if let dash = [",--", ".--", ",-", ".-", ",–", ".–", ":-", "/-"].first(
            where: after.hasPrefix)
        {
            after.removeFirst(dash.count)
        }
        signs = [String(before.filter { !($0 == "-" || $0 == "+") }[...]), after]
            .map { $0.trimmed.lowercased() }.filter { !$0.isEmpty }
    }
}
