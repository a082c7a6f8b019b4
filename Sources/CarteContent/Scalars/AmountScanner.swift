/// Finds the numbers in a text that look like prices. It knows nothing of menus.
package struct AmountScanner {
    /// How much a number looks like a price, from least to most.
    package enum Look: Comparable, Sendable {
        /// A whole number with no sign, such as `12`.
        case whole
        /// A number with one decimal, such as `9.5`.
        case withOneDecimal
        /// A number with a currency's sign or with cents, such as `9.50`, `12 €` or `7,-`.
        case clear
    }

    package struct Amount {
        /// The amount's range in the text's Unicode scalars, including its currency's sign.
        package let range: Range<Int>
        /// The amount in a normal form, which is the same for `7,50`, `€7.50` and `7.5`.
        package let key: String
        package let look: Look

        package var wholeUnits: Int { Int(key.prefix { $0 != "." }) ?? 0 }
    }

    private static let mostDigits = 9
    private static let longestSign = 5
    /// A number that is followed by one of these units is a measure or a time, not a price. The
    /// words are model-translated.
    private static let units = Set(
        """
        l lt ltr ml cl dl cc oz fl g gr grs gm gms kg lb lbs cm mm in inch " ″ ” % ° x × pc pcs pz piece pieces st stk stück
        uds kcal cal kj am pm a.m p.m uhr h min mins г гр кг л мл шт 克 毫升 個 个 本
        """.words)
    /// Currency codes and signs that are also everyday words.
    private static let ambiguousSigns = Set("all try cup top pen gel mad bob sos le".words)

    package private(set) var amounts: [Amount] = []
    private let scalars: [Unicode.Scalar]

    package var count: Int { scalars.count }

    package init(_ text: String) {
        scalars = Array(text.unicodeScalars)
        var index = 0
        while index < scalars.count {
            guard digit(at: index) != nil else {
                index += 1
                continue
            }
            let end = endOfNumber(from: index)
            let amount = amount(in: index..<end)
            if let amount { amounts.append(amount) }
            index = max(end, amount?.range.upperBound ?? end)
        }
    }

    package func text(_ range: Range<Int>) -> String {
        String(String.UnicodeScalarView(scalars[range])).trimmed
    }

    /// Whether nothing but marks such as a bracket or an asterisk follows this amount.
    package func endsText(_ amount: Amount) -> Bool {
        !scalars[amount.range.upperBound...].contains {
            $0.properties.isAlphabetic || $0.properties.numericType != nil
        }
    }

    private func scalar(at index: Int) -> Unicode.Scalar? {
        scalars.indices.contains(index) ? scalars[index] : nil
    }

    private func digit(at index: Int) -> Int? {
        guard let scalar = scalar(at: index) else { return nil }
        if scalar.isASCII { return UInt8(scalar.value).isDigit ? Int(scalar.value) - 0x30 : nil }
        guard scalar.properties.numericType == .decimal else { return nil }
        return scalar.properties.numericValue.map(Int.init)
    }

    private func isOne(of marks: String, at index: Int) -> Bool {
        scalar(at: index).map(marks.unicodeScalars.contains) ?? false
    }

    private func isSpace(at index: Int) -> Bool {
        scalar(at: index)?.properties.isWhitespace == true
    }

    /// Whether this is a letter. Chinese and Japanese characters don't count, because those
    /// languages put no space before a price.
    private func isLetter(at index: Int) -> Bool {
        scalar(at: index).map { $0.properties.isAlphabetic && $0.value < 0x2E80 } ?? false
    }

    private func endOfNumber(from start: Int) -> Int {
        var end = start
        while digit(at: end) != nil || (isOne(of: ".,'’，٫٬", at: end) && digit(at: end + 1) != nil)
        {
            end += 1
        }
        // A space groups thousands only in front of a currency's sign, as in `1 200 Ft`.
        let isHead = end - start <= 2 && isSpace(at: end)
        guard isHead, (1...3).allSatisfy({ digit(at: end + $0) != nil }), digit(at: end + 4) == nil
        else { return end }
        let longer = endOfNumber(from: end + 1)
        return endOfSign(after: longer) == nil ? end : longer
    }

    private func amount(in number: Range<Int>) -> Amount? {
        guard let (key, decimals) = key(of: number) else { return nil }
        let start = startOfSign(before: number.lowerBound)
        // A number right after a letter is part of a code, like the 8 in `X8KR0`.
        let isInCode = isLetter(at: number.lowerBound - 1) && decimals != 2
        guard start != nil || !(isInCode || isInFraction(number)) else { return nil }
        var end = number.upperBound
        let hasDash = isOne(of: ".,:/", at: end) && isOne(of: "-–", at: end + 1)
        if hasDash { end += isOne(of: "-", at: end + 2) ? 3 : 2 }
        let signEnd = start == nil ? endOfSign(after: end, hasCents: decimals == 2) : nil
        let range = (start ?? number.lowerBound)..<(signEnd ?? end)
        if start != nil || signEnd != nil || hasDash {
            return Amount(range: range, key: key, look: .clear)
        }
        let isTime = [number.lowerBound - 1, end].contains {
            isOne(of: ":", at: $0) && digit(at: $0 - 1) != nil && digit(at: $0 + 1) != nil
        }
        let isInWord = isLetter(at: end) && decimals != 2
        guard !isTime, !isInWord, !Self.units.contains(word(after: end)) else { return nil }
        let look: Look = decimals == 0 ? .whole : decimals == 1 ? .withOneDecimal : .clear
        return Amount(range: range, key: key, look: look)
    }

    /// Whether the number is either half of a fraction, as in `1/2 chicken`.
    private func isInFraction(_ number: Range<Int>) -> Bool {
        number.count == 1
            && [number.lowerBound, number.lowerBound - 2].contains { start in
                start >= 0 && start + 3 <= scalars.count && digit(at: start - 1) == nil
                    && ["1/2", "1/3", "1/4", "2/3", "3/4", "1/8"].contains(text(start..<start + 3))
                    && endOfNumber(from: start + 2) == start + 3
                    && endOfSign(after: start + 3) == nil
            }
    }

    /// The number's normal form and its count of decimals. Nil if the digits aren't a single
    /// number, as in a date or the list `1,3,7`.
    private func key(of number: Range<Int>) -> (key: String, decimals: Int)? {
        var groups = number.map(digit).split(omittingEmptySubsequences: false) { $0 == nil }
            .map { $0.map { String($0 ?? 0) }.joined() }
        let last = groups[groups.count - 1]
        var fraction = groups.count > 1 && last.count <= 2 ? groups.removeLast() : ""
        let isGrouped =
            groups[0].count <= 3 && !groups[0].hasPrefix("0") && groups.last?.count == 3
            && groups.dropFirst().allSatisfy { $0.count >= 2 && $0.count <= 3 }
        if groups.count == 2, groups[0] == "0", last.count == 3 { fraction = groups.removeLast() }
        guard groups.count == 1 || isGrouped, groups.joined().count <= Self.mostDigits,
            let whole = Int(groups.joined())
        else { return nil }
        let decimals = fraction.count
        while fraction.hasSuffix("0") { fraction.removeLast() }
        return (String(whole) + (fraction.isEmpty ? "" : "." + fraction), decimals)
    }

    private func word(after end: Int) -> String {
        let start = isSpace(at: end) ? end + 1 : end
        var stop = start
        while scalar(at: stop)?.properties.isAlphabetic == true, stop - start < 8 { stop += 1 }
        return text(start..<min(max(stop, start + 1), scalars.count)).lowercased()
    }

    private func startOfSign(before start: Int) -> Int? {
        let end = isSpace(at: start - 1) ? start - 1 : start
        let earliest = max(amounts.last?.range.upperBound ?? 0, end - Self.longestSign)
        return stride(from: earliest, to: end, by: 1).first { first in
            !(isLetter(at: first) && isLetter(at: first - 1))
                && isSign(first..<end, isAttached: end == start)
        }
    }

    private func endOfSign(after number: Int, hasCents: Bool = true) -> Int? {
        let start = isSpace(at: number) ? number + 1 : number
        let latest = min(start + Self.longestSign, scalars.count)
        let end = stride(from: latest, to: start, by: -1).first { end in
            !(isLetter(at: end - 1) && isLetter(at: end))
                && isSign(start..<end, isAttached: start == number)
        }
        guard let end, start > number else { return end }
        // In `Pizza 30 $9.50` and `Pizza 30 € 9.50`, the sign belongs to the next number.
        let next = isSpace(at: end) && !hasCents ? end + 1 : end
        guard digit(at: next) != nil else { return end }
        let following = endOfNumber(from: next)
        let hasOwnSign = text(following..<min(following + 2, scalars.count)) == text(start..<end)
        return hasOwnSign || (next > end && key(of: next..<following)?.decimals != 2) ? end : nil
    }

    private func isSign(_ range: Range<Int>, isAttached: Bool) -> Bool {
        guard !range.contains(where: { isSpace(at: $0) || digit(at: $0) != nil }) else {
            return false
        }
        let sign = text(range).lowercased()
        // A single letter is a sign only as South Africa writes it, or in another script.
        if sign.count == 1, sign.isASCII, sign != "$" { return isAttached && text(range) == "R" }
        return CurrencySigns.isKnown(sign) && !Self.ambiguousSigns.contains(sign)
    }
}
