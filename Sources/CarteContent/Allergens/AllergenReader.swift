import CarteSite

/// Reads the allergens of an item or a choice. Known allergens get their English names. A word that
/// isn't understood marks the allergens as uncertain, so the dish is never shown as safe.
struct AllergenReader {
    struct Declaration {
        /// The declared allergens. Nil if none are declared, and empty only after a word for
        /// "none".
        var allergens: [Allergen]?
        /// Whether the dish may contain allergens that aren't in the list.
        var leavesDoubt = false
        /// The ids of the listed allergens that are declared only as traces.
        var traceIDs: Set<String> = []
    }

    private static let mostEntries = 50

    let reader: Reader
    private var diagnostics: Diagnostics { reader.diagnostics }

    /// Reads `allergens` and `mayContain`. Traces count as contained, so that filters avoid them.
    /// - Parameter mentionedAbove: The ids of the allergens that the dish's category or file
    ///   mentions under ignored keys.
    func declaration(in fields: Fields<some HasAllergens>, mentionedAbove: Set<String> = [])
        -> Declaration
    {
        var declaration = Declaration()
        var traces: [Allergen] = []
        read(fields[.allergens], into: &declaration, traces: &traces)

        var possible = Declaration()
        diagnostics.leniently { read(fields[.mayContain], into: &possible, traces: &traces) }
        traces += possible.allergens ?? []
        if possible.leavesDoubt || (declaration.allergens == nil && !traces.isEmpty) {
            declaration.leavesDoubt = true
        }
        declaration.traceIDs = Set(traces.map(\.id)).subtracting(
            (declaration.allergens ?? []).map(\.id))
        for allergen in traces { declaration.allergens.include(allergen) }

        let unread = fields.ignored + (fields[.mayContain]?.members ?? [])
        let mentioned = mentionedAbove.union(
            unread.flatMap { AllergenWords.mentioned(key: $0.key, value: $0.value) })
        if !mentioned.isSubset(of: (declaration.allergens ?? []).map(\.id)) {
            declaration.leavesDoubt = true
        }
        return declaration
    }

    private func read(
        _ value: Value?, into declaration: inout Declaration, traces: inout [Allergen]
    ) {
        var mayMeanWalnuts = false
        for entry in reader.list(value, atMost: Self.mostEntries, of: "allergens") {
            // An entry of a list may be a comma list itself.
            for written in reader.text(entry)?.commaSeparated.prefix(Self.mostEntries) ?? [] {
                let text = decoded(written)
                guard !AllergenWords.meansUnknown(text) else {
                    declaration.leavesDoubt = true
                    continue
                }
                var found = declaration.allergens ?? []
                let (words, areTraces) = AllergenWords.words(in: text)
                for allergen in words.prefix(Self.mostEntries).flatMap({
                    allergens(named: decoded($0), at: entry.position)
                }) {
                    if !allergen.isUnderstood { declaration.leavesDoubt = true }
                    if areTraces {
                        traces.append(allergen)
                    } else {
                        Self.specify(allergen, in: &found)
                    }
                }
                declaration.allergens = found
                mayMeanWalnuts =
                    mayMeanWalnuts || words.contains(where: AllergenWords.mayMeanWalnuts)
            }
        }
        let namesNuts =
            declaration.allergens?.contains { $0.id == "nuts" && !$0.kinds.isEmpty } == true
        if mayMeanWalnuts, namesNuts, let value {
            traces += allergens(named: "walnuts", at: value.position)
        }
    }

    /// Replaces the shop's own allergen codes with their words. Spaces alone may separate codes.
    private func decoded(_ text: String) -> String {
        guard !reader.allergenCodes.isEmpty else { return text }
        let words = text.words.compactMap { reader.allergenCodes[$0.lowercased()] }
        return words.count == text.words.count ? words.joined(separator: " / ") : text
    }

    /// Adds an allergen to a list, merging kinds, so that "gluten, rye" becomes gluten from rye.
    private static func specify(_ allergen: Allergen, in found: inout [Allergen]) {
        guard let index = found.firstIndex(where: { $0.id == allergen.id }) else {
            return found.append(allergen)
        }
        let kinds = found[index].kinds
        found[index] = allergen.with(kinds: kinds + allergen.kinds.filter { !kinds.contains($0) })
    }

    func allergens(named word: String, at position: Position) -> [Allergen] {
        let terms = AllergenWords.terms(for: word)
        guard terms.isEmpty, !AllergenWords.meansNone(word) else {
            return terms.map { term in
                Allergen(
                    id: term.id, family: term.family.english,
                    kinds: term.kind.map { [$0.english] } ?? [])
            }
        }
        if !reader.unknownLegendWords.contains(word) { reportUnknown(word, at: position) }
        return [
            Allergen(
                id: Identifier.make(word), family: word, isUnderstood: false)
        ]
    }

    private func reportUnknown(_ word: String, at position: Position) {
        if word.nearest(in: AllergenWords.ids) != nil,
            let meant = AllergenWords.correction(for: word)
        {
            diagnostics.error(
                "unknown allergen \(word.quoted). Did you mean \(meant.quoted)?", at: position)
        } else {
            diagnostics.warn(
                "\(word.quoted) is shown as written, and the filters treat this dish's allergens as unknown. "
                    + (AllergenWords.correction(for: word).map { "Did you mean \($0.quoted)?" }
                        ?? "The filters know: " + AllergenWords.ids.joined(separator: ", ")),
                at: position)
        }
    }
}

extension [Allergen]? {
    fileprivate mutating func include(_ allergen: Allergen) {
        var list = self ?? []
        list.include(allergen)
        self = list
    }
}
