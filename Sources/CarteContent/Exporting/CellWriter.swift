import CarteSite
import Foundation

/// Writes content values as cells: in a plain form where there is one, or else as YAML.
struct CellWriter {
    typealias Cell = SheetDraft.Cell

    private static let amountKeys = Set(
        "price deposit fee minimum freeAbove amount cap groupPrice".words)
    private static let countKeys = Set(
        "min max step free cheapest times repeat choiceRepeat spice calories".words)

    let edition: Edition
    let embedded: [String: [UInt8]]
    private var reader: Reader { edition.reader }

    var amountFormat: String {
        let decimals = edition.settings.money.currency.decimals
        return decimals == 0 ? "0" : "0." + String(repeating: "0", count: decimals)
    }

    func numberFormat(for key: String) -> String {
        Self.amountKeys.contains(key)
            ? amountFormat : Self.countKeys.contains(key) ? "General" : "@"
    }

    func cell(_ value: Value?, for key: String) -> Cell? {
        guard let value, !value.isNull else { return nil }
        if Self.amountKeys.contains(key), let digits = amount(value) { return .number(digits) }
        if Self.countKeys.contains(key), let count = value.scalar.flatMap({ Int($0) }) {
            return .number(String(count))
        }
        if let bytes = embedded[value.scalar ?? ""], let header = PhotoHeader(bytes) {
            return .picture(bytes, longerSide: max(header.width, header.height))
        }
        return text(value, for: key).map(Cell.text)
    }

    /// The text of the cell for a value, or nil if the cell stays blank.
    func text(_ value: Value?, for key: String) -> String? {
        guard let value else { return nil }
        switch (key, value.kind) {
        case (_, .null): return nil
        case (_, .flag(let flag)): return flag ? "yes" : "no"
        case (_, .prose(let markdown)): return markdown.text.trimmed
        case ("rate", _), ("percent", _), ("tips", .number), ("tips", .list):
            let rates = (value.elements ?? [value]).compactMap(reader.percent)
            return rates.isEmpty
                ? nil : rates.map { $0.decimalString + "%" }.joined(separator: ", ")
        case ("leadMinutes", _): return reader.notice(value).map(Self.duration) ?? value.scalar
        case ("hours", .object): return hours(value)
        case ("taxes", _) where !reader.followsGoods(value, in: edition.settings.pricing):
            return taxes(value)
        case ("when", .object), ("unless", .object), ("fixed", .object), ("without", .object):
            return choicesByGroup(value)
        case ("price", .list(let rows)): return priceRows(rows) ?? Self.yaml(value)
        case (_, .list(let elements)):
            let parts = elements.compactMap { $0.scalar?.trimmed }
            let joined = parts.joined(separator: ", ")
            let isPlain =
                !parts.isEmpty && parts.count == elements.count && joined.commaSeparated == parts
            return isPlain && !Diagnostics.holdsYAML(joined, for: key) ? joined : Self.yaml(value)
        case (_, .object): return Self.yaml(value)
        case (_, .number(let digits)):
            return Self.amountKeys.contains(key) || key == "cashStep"
                ? digits.withUnambiguousDecimals : digits
        case (_, .text(let written)):
            let text = written.printable.trimmed
            guard Diagnostics.holdsYAML(text, for: key) else { return text.isEmpty ? nil : text }
            return Self.yaml(Value(.list(reader.list(value)), at: value.position))
        }
    }

    /// An amount in plain notation, such as `7.50`. Nil if the value is not exactly one clear
    /// amount.
    func amount(_ value: Value) -> String? {
        guard value.scalar != nil, let money = try? reader.prices?.money(value) else { return nil }
        return edition.settings.money.currency.decimalString(money)
    }

    /// An amount to put inside a longer text, written so that no language misreads its decimals.
    func amountInText(_ value: Value) -> String? { amount(value)?.withUnambiguousDecimals }

    static func duration(minutes: Int) -> String {
        let units = [(7 * Hours.minutesPerDay, "week"), (Hours.minutesPerDay, "day"), (60, "hour")]
        let unit = units.first { minutes > 0 && minutes.isMultiple(of: $0.0) }
        return unit.map { counted(minutes / $0, $1) } ?? "\(minutes) min"
    }

    /// The days and the times of each entry in `hours`, such as `Mon-Fri` and `12:00-14:00`.
    static func daysAndTimes(_ hours: Value) -> [(days: String, times: String)] {
        func times(_ value: Value) -> String {
            let text = (value.elements ?? [value]).compactMap(\.scalar).joined(separator: ", ")
            return text.isEmpty || value.asFlag == false ? "closed" : text
        }
        guard let members = hours.members else { return [("Daily", times(hours))] }
        return members.filter { $0.key != "$schema" }.map { member in
            let days = member.key.replacing("..", with: " to ")
            return (days.contains(where: \.isNumber) ? days : days.capitalized, times(member.value))
        }
    }

    private func hours(_ value: Value) -> String? {
        let entries = Self.daysAndTimes(value)
        guard !entries.isEmpty else { return nil }
        let text = entries.map { $0.days + " " + $0.times }.joined(separator: "; ")
        let read = try? HoursInWords.entries(in: text, language: reader.language)
        return read?.map(\.days.keyForm) == entries.map(\.days.keyForm) ? text : Self.yaml(value)
    }

    private func taxes(_ value: Value) -> String {
        let pricing = edition.settings.pricing
        let names = (reader.taxIDs(value, in: pricing) ?? []).map { id in
            let name = pricing.taxes.first { $0.id == id }?.name ?? id
            let isClear =
                name.commaSeparated == [name] && !Diagnostics.holdsYAML(name, for: "taxes")
                && reader.taxIDs(value.with(text: name), in: pricing) == [id]
            return isClear ? name : id
        }
        return names.isEmpty ? "none" : names.joined(separator: ", ")
    }

    /// A price table as lines such as `Size: Large = 4.25`. Nil if a row can't be written so, as
    /// when a name contains `=` or `&`.
    private func priceRows(_ rows: [Value]) -> String? {
        let lines = rows.compactMap { row -> String? in
            guard let fields = reader.fields(row, PriceRowKey.self),
                let price = fields[.price].flatMap(amountInText)
            else { return nil }
            let terms = [text(fields[.when], for: "when"), text(fields[.modes], for: "modes")]
                .compactMap { $0 }
            guard !terms.joined().contains(where: "=&{[".contains) else { return nil }
            let condition = terms.joined(separator: " & ").replacing("; ", with: " & ")
            return (condition.isEmpty ? PriceRowsInWords.otherwise : condition) + " = " + price
        }
        return lines.isEmpty || lines.count < rows.count ? nil : lines.joined(separator: "\n")
    }

    private func choicesByGroup(_ value: Value) -> String? {
        func names(_ value: Value?) -> [[String]] {
            reader.choicesByGroup(value).map { [$0.key] + reader.choiceNames($0.value) }
        }
        let written = names(value)
        let text = written.map { $0[0] + ": " + $0.dropFirst().joined(separator: " / ") }.joined(
            separator: "; ")
        guard !written.isEmpty else { return nil }
        return names(value.with(text: text)) == written && !Diagnostics.holdsYAML(text, for: "when")
            ? text : Self.yaml(value)
    }

    /// Writes a value as YAML on one line, with quotes only where they are needed.
    static func yaml(_ value: Value) -> String {
        func scalar(_ text: String) -> String {
            let isPlain =
                text.allSatisfy { $0.isLetter || $0.isNumber || " ._-".contains($0) }
                && text == text.trimmed
                && (text.first?.isLetter == true || text.first?.isNumber == true) && text != "null"
            return isPlain ? text : JSON.text(text).readable.trimmed
        }
        switch value.kind {
        case .null: return "null"
        case .flag(let flag): return String(flag)
        case .number(let digits): return digits.withUnambiguousDecimals
        case .text(let text): return scalar(text)
        case .prose(let markdown): return scalar(markdown.text)
        case .list(let elements): return "[" + elements.map(yaml).joined(separator: ", ") + "]"
        case .object(let members):
            return "{"
                + members.map { scalar($0.key) + ": " + yaml($0.value) }.joined(separator: ", ")
                + "}"
        }
    }
}
