import CarteSite

/// Reads typed values out of the tree, for one language.
///
/// Each method takes an optional and returns nil both for a value that is absent and for one that
/// it has reported, so that callers carry on and one run finds every fault.
package final class Reader {
    package let diagnostics: Diagnostics
    let translation: Translation
    /// The parser for the shop's currency. Nil while the currency is unknown, and then amounts are
    /// only checked for looking like prices.
    package var prices: PriceParser?
    /// The tag of the language that the content is written in.
    var language = "en"
    /// The unknown keys that have been warned about, by file, so that each is reported once.
    var unknownKeys: [Int32: Set<String>] = [:]

    /// What the allergen codes and the additive codes in the settings stand for, by lower-case
    /// code.
    var allergenCodes: [String: String] = [:]
    var additiveCodes: [String: Additive] = [:]
    /// The words in the shop's allergen legend that Carte doesn't know. Each was reported at the
    /// legend, so it isn't reported again at every dish.
    var unknownLegendWords: Set<String> = []

    init(diagnostics: Diagnostics, translation: Translation = Translation()) {
        self.diagnostics = diagnostics
        self.translation = translation
    }

    /// Reads a text and returns what `check` makes of it. A fault that `check` throws is reported.
    func checked(_ value: Value?, by check: (String) throws(Fault) -> String) -> String? {
        guard let value, let text = text(value) else { return nil }
        return diagnostics.attempt(at: value.position) { try check(text) }
    }

    func mismatch<Result>(_ value: Value, _ expected: String) -> Result? {
        diagnostics.error("expected \(expected), but this is \(value.kindName)", at: value.position)
        return nil
    }

    /// Reads a text, trimmed and without control characters other than line breaks and tabs. Blank
    /// text counts as absent.
    package func text(_ value: Value?) -> String? {
        guard let value else { return nil }
        guard let text = value.scalar?.printable.trimmed else {
            return mismatch(value, "text in quotes")
        }
        return text.isEmpty ? nil : text
    }

    /// Reads a text that customers see, and translates it into this reader's language.
    package func words(_ value: Value?) -> String? { text(value).map(translation.of) }

    /// Reads the name without translating it, and reports a name that is missing or empty.
    func name(in fields: Fields<some HasName>) -> String? {
        guard let value = require(.name, in: fields, like: "\"…\"") else { return nil }
        let name = text(value)
        if name == nil, value.scalar != nil {
            diagnostics.error("this name is empty. Fill it in", at: value.position)
        }
        return name
    }

    func identifier(_ value: Value?) -> String? {
        guard let value else { return nil }
        guard let id = value.scalar?.trimmed else { return mismatch(value, "an id in quotes") }
        return diagnostics.attempt(at: value.position) { try Identifier.validate(id) }.map { id }
    }

    /// The given id, or one made from the name.
    func identifier(in fields: Fields<some HasID>, name: String) -> String {
        identifier(fields[.id]) ?? Identifier.make(name)
    }

    package func flag(_ value: Value?) -> Bool? {
        guard let value else { return nil }
        if let flag = value.asFlag { return flag }
        guard let text = value.scalar else { return mismatch(value, "true or false") }
        diagnostics.error(
            "\(text.quoted) is neither yes nor no. Write yes or no", at: value.position)
        return nil
    }

    package func integer(_ value: Value?, in range: ClosedRange<Int>) -> Int? {
        guard let value else { return nil }
        guard let text = value.scalar else { return mismatch(value, "a whole number") }
        if case .text = value.kind, text.hasSuffix(".000"), let small = Int(text.dropLast(4)),
            small != 0
        {
            diagnostics.error(
                "\(text.quoted) could be \(small) or \(small)000. Write it without the point",
                at: value.position)
            return nil
        }
        let number =
            Int(text)
            ?? (try? ExactNumber(text.trimmed.withPlainDigits)?.scaled(places: 0, limit: .max))
        if let number, range.contains(number) { return number }
        diagnostics.error(
            "\(text.quoted) can't be used. Write a whole number from \(range.lowerBound) to "
                + "\(range.upperBound)",
            at: value.position)
        return nil
    }

    func keyword<Keyword: RawRepresentable<String> & CaseIterable>(_ value: Value?) -> Keyword? {
        guard let value, let text = text(value) else { return nil }
        if let keyword = Keyword.allCases.first(where: { $0.rawValue.keyForm == text.keyForm }) {
            return keyword
        }
        let suggestion = text.suggestion(from: Keyword.allCases.map(\.rawValue))
        diagnostics.error("\(text.quoted) is not allowed here. \(suggestion)", at: value.position)
        return nil
    }

    /// Reads a list of ways of ordering. Callers take nil to mean no restriction.
    func modes(_ value: Value?) -> Set<OrderMode>? {
        guard let value else { return nil }
        let entries = list(value).flatMap { entry in
            entry.scalar.map { HoursParser.parts(of: $0).compactMap(entry.with) } ?? [entry]
        }
        if entries.count == 1, entries[0].scalar?.keyForm == "all" {
            return Set(OrderMode.allCases)
        }
        let modes: [OrderMode] = entries.compactMap {
            OrderMode.byOtherName[ColumnNames.form($0.scalar ?? "")] ?? keyword($0)
        }
        return modes.count == entries.count ? Set(modes) : nil
    }

    package func money(_ value: Value?, mayBeNegative: Bool = false) -> Money? {
        guard let value else { return nil }
        guard let text = value.scalar else { return mismatch(value, "an amount such as 7.50") }
        guard let prices else {
            if !PriceParser.isPrice(text) {
                diagnostics.error("\(text.quoted) is not a price", at: value.position)
            }
            return .zero
        }
        let amount = diagnostics.attempt(at: value.position) {
            do throws(Fault) {
                return try prices.money(value)
            } catch {
                guard let released = releasedAmount(of: value, by: prices) else { throw error }
                diagnostics.doubt(error.message, at: value.position)
                return released
            }
        }
        guard let amount, amount < .zero, !mayBeNegative else { return amount }
        diagnostics.error("this amount can't be below zero. Remove the minus", at: value.position)
        return nil
    }

    /// The amount as an earlier release read it. Content that built then must still build, even
    /// where the amount is ambiguous.
    private func releasedAmount(of value: Value, by prices: PriceParser) -> Money? {
        var parser = prices
        parser.refusesTwoReadings = false
        let stored = diagnostics.storedNumbers[value.position].map(Value.Kind.number)
        return try? parser.money(Value(stored ?? value.kind, at: value.position))
    }

    /// Reads the notice that an order needs, written as minutes or as a duration such as `2 days`.
    /// Returns minutes.
    func notice(_ value: Value?) -> Int? {
        guard let value, let text = text(value) else { return nil }
        return diagnostics.attempt(at: value.position) { try DurationParser.notice(text) }
    }

    package func percent(_ value: Value?) -> Percent? {
        guard let value else { return nil }
        guard let text = value.scalar else { return mismatch(value, "a percentage such as 8.5") }
        if let percent = Percent(written: text) { return percent }
        diagnostics.error(
            "\(text.quoted) can't be used as a percentage. Write a number from 0 to 100 with at "
                + "most six decimals, like 8.5",
            at: value.position)
        return nil
    }

    /// Reads a list. A text is split at its commas, and any other single value is a list of one.
    package func list(_ value: Value?, atMost limit: Int = .max, of things: String = "entries")
        -> [Value]
    {
        guard let value else { return [] }
        let elements =
            switch value.kind {
            case .list(let elements): elements
            case .text(let text): text.commaSeparated.map { Value(.text($0), at: value.position) }
            case .null: [Value]()
            default: [value]
            }
        guard elements.count > limit else { return elements }
        diagnostics.error(
            "there are \(elements.count) \(things) here, and the limit is \(limit). Use fewer",
            at: value.position)
        return []
    }
}
