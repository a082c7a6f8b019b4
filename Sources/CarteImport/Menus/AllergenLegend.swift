import CarteContent

/// What a file says that its own codes for allergens mean.
struct AllergenLegend {
    private var meanings: [String: String] = [:]

    /// Meanings that are not among the fourteen allergens, such as garlic. They are used only for a
    /// code that is not in `meanings`.
    private var otherMeanings: [String: String] = [:]

    init() {}

    /// Finds the legend in a text. Only a line that names allergens can be recognised as one.
    init(inLines lines: [String]) {
        for line in lines where line.contains(where: \.isLetter) && line.utf8.count < 4000 {
            let words = line.words
            guard
                words.prefix(3).contains(where: {
                    Self.isCode($0.filter { !"=:().,".contains($0) })
                })
            else { continue }
            var found = AllergenLegend()
            found.read(line: line)
            // A sentence may start with "A" too.
            let isEntry =
                words.count <= 4 && Self.isCode(words[0].filter { !"=:().".contains($0) })
                && line.contains(where: "=:".contains)
            guard found.meanings.count > 2 || isEntry else { continue }
            meanings.merge(found.meanings) { first, _ in first }
        }
    }

    init(in root: Value) { search(root, isUnderLegend: false) }

    private mutating func search(_ value: Value, isUnderLegend: Bool) {
        if isUnderLegend, let text = value.scalar { read(line: text) }
        if isUnderLegend, let members = value.members {
            let texts = members.compactMap(\.value.scalar)
            for member in members {
                let text = member.value.scalar ?? ""
                note(member.key, means: text)
                if Self.isCode(member.key), text.count(where: \.isLetter) > 2,
                    member.value.asFlag == nil
                {
                    otherMeanings[member.key.lowercased()] = text
                }
            }
            // The code may be a value too, as in {"code": "A", "name": "Gluten"}.
            if texts.count(where: Self.isCode) == 1, let code = texts.first(where: Self.isCode) {
                for text in texts { note(code, means: text) }
                if texts.count == 2 {
                    otherMeanings[code.lowercased()] = texts.first { !Self.isCode($0) }
                }
            }
        }
        for element in value.elements ?? [] { search(element, isUnderLegend: isUnderLegend) }
        for member in value.members ?? [] {
            let key = ColumnNames.form(member.key)
            let isLegend = ["allerg", "alerg", "legend"].contains(where: key.contains)
            search(member.value, isUnderLegend: isUnderLegend || isLegend)
        }
    }

    /// Reads a line such as `A Gluten · C Eier` or `1 = milk, 2 = eggs`.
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

    /// Whether a text looks like an allergen code: a letter, a number, or both as in `A1`.
    static func isCode(_ text: String) -> Bool {
        (1...2).contains(text.utf8.count) && text.count(where: \.isLetter) <= 1
            && text.allSatisfy { $0.isLetter || $0.isNumber }
    }

    /// Splits a cell's text at the marks that can separate codes.
    static func words(in text: String) -> [String] {
        text.split { " ,;/()".contains($0) }.map(String.init)
    }

    /// The entries of a cell, with words for the codes that are known.
    func decoded(_ cell: Value) -> [String] {
        (cell.elements ?? [cell]).compactMap(\.scalar).flatMap { text in
            let parts = Self.words(in: text)
            guard parts.allSatisfy(Self.isCode) else { return text.commaSeparated }
            return parts.map { meanings[$0.lowercased()] ?? otherMeanings[$0.lowercased()] ?? $0 }
        }
    }
}
