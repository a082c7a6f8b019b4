/// Understands the words in which owners declare allergens.
package enum AllergenWords {
    static let ids = AllergenTerm.all.filter { $0.kind == nil }.map(\.id)

    private static let termsByWord: [String: [AllergenTerm]] = {
        var terms: [String: [AllergenTerm]] = [:]
        for term in AllergenTerm.all {
            for word in Set(term.words.map(\.wordForm)) { terms[word, default: []].append(term) }
        }
        return terms
    }()

    private static let noneWords = forms(
        """
        none no-allergens keine keins keine-allergene aucun aucune aucun-allergène ninguno ninguna
        sin-alérgenos nessuno nenhum geen brak なし 無し 無 无 沒有 没有 nessun-allergene senza-allergeni
        sem-alérgenos sem-alergênicos geen-allergenen zonder-allergenen brak-alergenów bez-alergenów
        nie-zawiera-alergenów alerjen-yok alerjen-içermez alerjensiz нет-аллергенов без-аллергенов
        не-содержит-аллергенов tidak-ada tanpa-alergen bebas-alergen không-có không
        không-có-chất-gây-dị-ứng 없음 해당-없음 ไม่มี ไม่มีสารก่อภูมิแพ้ ปราศจากสารก่อภูมิแพ้ لا-يوجد
        لا-شيء بدون אין ללא ללא-אלרגנים
        """)
    private static let unknownWords = forms(
        "- – — ? n/a unknown unbekannt inconnu desconocido 不明 未知")
    /// Real words that are one letter away from an allergen, and so must not be taken for typos.
    private static let otherFoods = forms(
        "batter bitter custard gluon lapin mustang salery sulphate sulphates")
    private static let traceLeads = [
        "may contain traces of ", "may contain ", "traces of ", "spuren von ", "trazas de ",
    ]
    private static let leads = traceLeads + ["contains ", "enthält ", "contient ", "contiene "]

    private static func forms(_ words: String) -> Set<String> { Set(words.words.map(\.wordForm)) }

    /// The allergens that a word names. There may be two: shellfish are crustaceans and molluscs.
    static func terms(for word: String) -> [AllergenTerm] {
        if let known = termsByWord[word] { return known }
        let form = word.wordForm
        return termsByWord[form] ?? source(ofProduct: form).flatMap { termsByWord[$0] } ?? []
    }

    /// Endings for products that are made of one ingredient. "Sauce" and "paste" are left out,
    /// because soy sauce holds wheat too.
    private static let productEndings = """
        flour products product and-products-thereof and-derivatives derivatives protein powder oil seeds seed
        lecithin starch malt bran germ flakes yolk yolks mehl produkte erzeugnisse eiweiß eiweiss pulver öl
        stärke malz grieß griess flocken kleie kerne samen saat 粉 製品 制品
        """.words.map(\.wordForm)
    private static let productOpenings = """
        farine-de farine-d' huile-de huile-d' graines-de produits produits-à-base-de harina-de aceite-de
        semillas-de productos farina-di olio-di semi-di
        """.words.map(\.wordForm)

    /// Finds the allergen's word in a product such as `wheat flour`, `Milchprodukte` or `farine de
    /// blé`. The argument and the result are both in `wordForm`.
    private static func source(ofProduct form: String) -> String? {
        let bytes = form.utf8
        let stems =
            productEndings.filter { bytes.reversed().starts(with: $0.utf8.reversed()) }
            .map { String(form.dropLast($0.count)) }
            + productOpenings.filter { bytes.starts(with: $0.utf8) }
            .map { String(form.dropFirst($0.count)) }
        return stems.first { termsByWord[$0] != nil }
    }

    package static func namesAllergen(_ text: String) -> Bool {
        words(in: text).words.contains { !terms(for: $0).isEmpty }
    }

    static func declares(_ text: String) -> Bool { namesAllergen(text) || meansNone(text) }

    /// Whether a column's title names allergens and nothing else, like `Milk` or `Contains nuts`.
    package static func isAllergenTitle(_ title: String) -> Bool {
        let found = words(in: title)
        return !found.areTraces && found.words.allSatisfy { !terms(for: $0).isEmpty }
    }

    static func meansNone(_ word: String) -> Bool { noneWords.contains(word.wordForm) }
    static func meansUnknown(_ word: String) -> Bool { unknownWords.contains(word.wordForm) }

    /// Whether the word is the French or Spanish one for nuts, which also means walnuts.
    static func mayMeanWalnuts(_ word: String) -> Bool {
        ["noix", "nueces"].contains(word.wordForm)
    }

    /// The ids of the allergens that a field mentions, as in `Peanuts: yes` or `contains: sesame`.
    static func mentioned(key: String, value: Value) -> Set<String> {
        guard value.asFlag != false else { return [] }
        let inner = (value.members ?? []) + (value.elements ?? []).map { Value.Member("", $0) }
        let own = [key, value.scalar ?? ""].flatMap(\.commaSeparated).flatMap { text -> [String] in
            let words = text.lowercased().split { !$0.isLetter }.map(String.init)
            guard !words.contains(where: denials.contains) else { return [] }
            return words.flatMap { terms(for: $0).map(\.id) }
        }
        return inner.reduce(Set(own)) { $0.union(mentioned(key: $1.key, value: $1.value)) }
    }

    private static let denials = Set("free frei no without ohne sans sin".words)

    /// Splits texts such as `milk/eggs`, `milk and eggs` and `gluten (rye)` into words. A text with
    /// no known allergen stays whole.
    static func words(in text: String) -> (words: [String], areTraces: Bool) {
        guard terms(for: text).isEmpty else { return ([text], false) }
        let lead = leads.first(where: text.lowercased().hasPrefix)
        var rest = String(text.dropFirst(lead?.count ?? 0))
        for joiner in [" and ", " und ", " et ", " y "] { rest = rest.replacing(joiner, with: "/") }
        let parts = rest.split { "/&+|・().:（）".contains($0) }.map(\.trimmed).filter { !$0.isEmpty }
            // A part may have a lead of its own, as in `milk (may contain nuts)`.
            .map { part in
                String(part.dropFirst(leads.first(where: part.lowercased().hasPrefix)?.count ?? 0))
            }
        // A part is split at spaces only if all its words are known: "coconut milk" is not milk.
        let words = parts.flatMap { part in
            terms(for: part).isEmpty && part.words.allSatisfy { !terms(for: $0).isEmpty }
                && !isCompound(part)
                ? part.words : [part]
        }
        guard words.contains(where: { !terms(for: $0).isEmpty }) else { return ([text], false) }
        return (words, lead.map(traceLeads.contains) ?? false)
    }

    /// Whether the words name one food that isn't dairy, such as "peanut butter" or "almond milk".
    private static func isCompound(_ text: String) -> Bool {
        text.words.dropFirst().contains {
            ["milk", "butter", "cream", "cheese"].contains($0.lowercased())
        }
    }

    /// The allergen that a misspelt word clearly means: one letter is off, and no other allergen is
    /// close.
    static func correction(for word: String) -> String? {
        let typed = word.wordForm
        guard typed.utf8.count >= 4, !otherFoods.contains(typed) else { return nil }
        let near = termsByWord.keys.filter {
            $0.utf8.first == typed.utf8.first && typed.distance(to: $0, atMost: 2) != nil
        }
        guard Set(near.flatMap { terms(for: $0).map(\.id) }).count == 1 else { return nil }
        let typoMatches = near.filter { known in
            // A short word with one letter changed is usually another word, as malt is to salt.
            typed.distance(to: known, atMost: 1) != nil
                && (known.utf8.count >= 6 || Set(known.utf8) == Set(typed.utf8))
        }
        return typoMatches.first(where: ids.contains) ?? typoMatches.min()
    }
}
