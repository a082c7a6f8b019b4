import CarteSite

/// Reads the codes, such as `A1` or `2`, that a shop uses for allergens and additives.
extension Reader {
    private static let mostCodes = 100

    /// Stores the shop's codes for reading the menu, and returns the legend of allergen codes.
    func readCodes(_ fields: Fields<SiteKey>, language: Language) -> [(
        code: String, allergen: Allergen
    )] {
        for (code, value) in codes(fields[.additives], like: #"{"2": "with preservative"}"#) {
            additiveCodes[code.lowercased()] = words(value).map { Additive(code: code, name: $0) }
        }
        let allergens = AllergenReader(reader: self)
        var legend: [(code: String, allergen: Allergen)] = []
        for (code, value) in codes(fields[.allergenCodes], like: #"{"A1": "wheat"}"#) {
            guard let text = text(value) else { continue }
            allergenCodes[code.lowercased()] = text
            let words = AllergenWords.words(in: text).words
            let named = words.flatMap { allergens.allergens(named: $0, at: value.position) }
            unknownLegendWords.formUnion(words.filter { !AllergenWords.declares($0) })
            legend += named.flatMap(\.eachKind).map { (code, translation.of($0, in: language)) }
        }
        return legend
    }

    func additives(_ value: Value?) -> [Additive] {
        list(value, atMost: Self.mostCodes, of: "additives").compactMap { entry in
            guard let text = text(entry), !AllergenWords.meansNone(text) else { return nil }
            if let known = additiveCodes[text.lowercased()] { return known }
            if text.count <= 2 {
                diagnostics.warn(
                    "\(text.quoted) is shown as written. Say what it means "
                        + diagnostics.wording(
                            at: entry.position, inFile: "under 'additives' in site.json",
                            inWorkbook:
                                "in the Shop sheet, as the setting \(SettingPath.title(of: "additives." + text).quoted)"
                        ),
                    at: entry.position)
            }
            return Additive(code: nil, name: text)
        }
    }

    private func codes(_ value: Value?, like example: String) -> [(code: String, value: Value)] {
        entries(value, "words by code, such as \(example)").map { ($0.key.trimmed, $0.value) }
    }
}
