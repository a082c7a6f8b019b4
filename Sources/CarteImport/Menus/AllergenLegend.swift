import CarteContent

/// What a file says that its own codes for allergens mean.
struct AllergenLegend {
    private var meanings: [String: String] = [:]

    init() {}

    init(in root: Value) { search(root, isUnderLegend: false) }

    private mutating func search(_ value: Value, isUnderLegend: Bool) {
        if isUnderLegend, let text = value.scalar { read(line: text) }
        if isUnderLegend, let members = value.members {
            let texts = members.compactMap(\.value.scalar)
            for member in members { note(member.key, means: member.value.scalar ?? "") }
            // As in {"code": "A", "name": "Gluten"}.
            if texts.count(where: Self.isCode) == 1, let code = texts.first(where: Self.isCode) {
                for text in texts { note(code, means: text) }
            }
        }
        for element in value.elements ?? [] { search(element, isUnderLegend: isUnderLegend) }
        for member in value.members ?? [] {
            let key = ColumnNames.form(member.key)
            let isLegend = ["allerg", "alerg", "legend"].contains(where: key.contains)
            search(member.value, isUnderLegend: isUnderLegend || isLegend)
        }
    }

    /// Such as `A Gluten · C Eier` or `1 = milk, 2 = eggs`.
    private mutating func read(line: String) {
        guard line.utf8.count < 4000 else { return }
        for entry in line.split(whereSeparator: { "·•|,;\n".contains($0) }) {
            let words = entry.split { " =:()–-".contains($0) }.map(String.init)
            guard let start = words.firstIndex(where: Self.isCode), start <= 1 else { continue }
            note(words[start], means: words[(start + 1)...].joined(separator: " "))
        }
    }

    private mutating func note(_ code: String, means text: String) {
        guard Self.isCode(code), meanings[code.lowercased()] == nil,
            AllergenWords.namesAllergen(text)
        else { return }
        meanings[code.lowercased()] = text
    }

    /// A letter, a number, or both as in `A1`.
    static func isCode(_ text: String) -> Bool {
        (1...2).contains(text.utf8.count) && text.count(where: \.isLetter) <= 1
            && text.allSatisfy { $0.isLetter || $0.isNumber }
    }

    /// The entries of a cell, with words for the codes that are known.
    func decoded(_ cell: Value) -> [String] {
        (cell.elements ?? [cell]).compactMap(\.scalar).flatMap { text in
            let parts = text.split { " ,;/()".contains($0) }.map(String.init)
            guard parts.allSatisfy(Self.isCode) else { return text.commaSeparated }
            return parts.map { meanings[$0.lowercased()] ?? $0 }
        }
    }
}
