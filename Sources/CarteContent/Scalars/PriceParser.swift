import CarteSite
import Foundation

/// Reads prices as people write them: `7.99`, `$7.99`, `7,99 €`, `14 zł`, `₡4.800`.
package struct PriceParser: Sendable {
    package let currency: Currency
    /// The decimal separator of the shop's language.
    package var decimalSeparator: UInt8
    /// The currency's sign in the shop's language.
    var symbol = ""
    /// Whether 750 means 7.50.
    package var readsMinorUnits = false
    /// Whether `1.250` is refused where it could be one and a quarter or over a thousand.
    var refusesTwoReadings = true
    /// The decimal separators that each file uses in its unambiguous amounts.
    var separatorsInFiles: [Int32: Set<UInt8>] = [:]

    /// Learns how files write decimals, from amounts such as `12,50` that have just one reading.
    package mutating func noteDecimalSeparators(in amounts: some Sequence<Value>) {
        for amount in amounts {
            guard case .text(let text) = amount.kind else {
                noteDecimalSeparators(in: amount.members?.map(\.value) ?? [])
                continue
            }
            for word in text.utf8.split(separator: .space) {
                let number = word.reversed().drop { !$0.isDigit }
                let cents = number.prefix(while: \.isDigit).count
                // The `0.33` of `0.33 l 2,50` is a size.
                let isWholeText = word.count == text.utf8.count
                let mayBeSize = !isWholeText && (cents == 1 || word.first == UInt8(ascii: "0"))
                guard (1...2).contains(cents), let separator = number.dropFirst(cents).first,
                    separator == "." || separator == ",", !mayBeSize
                else { continue }
                separatorsInFiles[amount.position.file, default: []].insert(separator)
            }
        }
    }

    package func money(_ value: Value) throws(Fault) -> Money {
        switch value.kind {
        // A JSON number is never grouped.
        case .number(let number): try money(plain: number, writtenAs: number)
        case .text(let text): try money(text: text, inFile: value.position.file)
        default: throw Fault("expected an amount such as 7.50, but this is \(value.kindName)")
        }
    }

    package func money(text: String, inFile file: Int32? = nil) throws(Fault) -> Money {
        // A spreadsheet writes a cell that is formatted as scientific like 5.50E+00.
        if text.utf8.contains(where: { $0 | 0x20 == "e" }), text.contains("."),
            ExactNumber(text) != nil
        {
            return try money(plain: text, writtenAs: text)
        }
        guard let parts = PriceParts(text) else { throw notAPrice(text) }
        for sign in parts.signs where !isOwn(sign: sign) {
            guard CurrencySigns.isKnown(sign) else { throw notAPrice(text) }
            throw Fault(
                "\(text.quoted) is not in the shop's currency. Write the price in \(currency.code), "
                    + "or change the shop's 'currency'")
        }
        if refusesTwoReadings {
            try refuseTwoReadings(of: parts.number, writtenAs: text, inFile: file)
        }
        guard let plain = plainNotation(parts.number) else { throw notAPrice(text) }
        if readsMinorUnits, !plain.hasSuffix("."), !plain.hasSuffix(".0") {
            throw notWholeCents(text)
        }
        return try money(plain: (parts.isNegative ? "-" : "") + plain, writtenAs: text)
    }

    func isForeign(sign: String) -> Bool {
        CurrencySigns.isKnown(sign.lowercased()) && !isOwn(sign: sign.lowercased())
    }

    func isOwn(sign: String) -> Bool {
        CurrencySigns.sign(sign, fits: currency.code) || sign == symbol.lowercased()
            || CurrencyNames.name(sign, fits: currency.code)
    }

    /// The currency signs on a price, or on the prices in a list of sizes.
    static func signs(in text: String) -> [String] {
        let amounts = isPrice(text) ? [text] : (try? sizes(in: text))?.map(\.price) ?? []
        return amounts.flatMap { PriceParts($0)?.signs ?? [] }
    }

    /// Whether the text is an amount at all, in whatever currency.
    package static func isPrice(_ text: String) -> Bool {
        PriceParts(text)?.signs.allSatisfy(CurrencySigns.isKnown) ?? false
    }

    /// Whether one word has a currency's sign or two decimals, and so is hardly anything but a
    /// price.
    package static func isClearlyPrice(_ word: String) -> Bool {
        guard
            let parts = PriceParts(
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

    private func money(plain: String, writtenAs text: String) throws(Fault) -> Money {
        guard let number = ExactNumber(plain) else { throw notAPrice(text) }
        do {
            let places = readsMinorUnits ? 0 : currency.decimals
            return Money(try number.scaled(places: places, limit: Limits.amount))
        } catch .tooFine {
            if readsMinorUnits { throw notWholeCents(text) }
            let decimals = currency.decimals == 1 ? "1 decimal" : "\(currency.decimals) decimals"
            let target = currency.decimals == 0 ? "a whole number" : decimals
            throw Fault(
                "\(text.quoted) has too many decimals for \(currency.code). Round it to \(target)")
        } catch {
            throw Fault(
                "\(text.quoted) is too large. The limit is \(currency.decimalString(Money(Limits.amount)))"
            )
        }
    }

    /// Throws if an amount such as `1.250` is ambiguous. The shop's language normally decides, but
    /// not if the file's other amounts contradict it, or if the currency has three decimals.
    private func refuseTwoReadings(of number: [UInt8], writtenAs text: String, inFile file: Int32?)
        throws(Fault)
    {
        guard (5...7).contains(number.count), number.count(where: { !$0.isDigit }) == 1,
            number[0] != UInt8(ascii: "0"), currency.decimals > 0, !readsMinorUnits,
            case let separator = number[number.count - 4], separator == "." || separator == ","
        else { return }
        let isDecimalByLanguage = separator == decimalSeparator
        let others = file.flatMap { separatorsInFiles[$0] } ?? []
        let isContradicted =
            isDecimalByLanguage
            ? !others.isEmpty && !others.contains(separator) : others.contains(separator)
        // Where a currency has three decimals, people write them after either sign.
        guard isContradicted || (currency.decimals >= 3 && !isDecimalByLanguage) else { return }

        let whole = String(number.dropLast(4))
        let fraction = String(number.suffix(3))
        let hasSpareZero = currency.decimals < 3 && fraction.hasSuffix("0")
        let small =
            whole + String(Unicode.Scalar(decimalSeparator))
            + fraction.dropLast(hasSpareZero ? 1 : 0)
        throw Fault(
            "\(text.quoted) could be \(small) (with decimals) or \(whole + fraction) \(currency.code). "
                + "Write it as one of these")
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

    private func notWholeCents(_ text: String) -> Fault {
        Fault("\(text.quoted) is not a whole number of cents. Write 750 for 7.50")
    }

    private func notAPrice(_ text: String) -> Fault {
        let example = currency.decimalString(Money(currency.decimals == 0 ? 120 : 1250))
        return Fault("\(text.quoted) is not a price. Write a number such as \(example)")
    }
}

extension PriceParser {
    init(_ money: MoneyStyle) {
        self.init(
            currency: money.currency,
            decimalSeparator: UInt8(ascii: money.decimalSeparator == "," ? "," : "."),
            symbol: money.symbol.withPlainDigits)
    }
}
