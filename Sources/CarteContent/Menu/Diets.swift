import CarteSite

/// A diet that Carte translates, with the other names that owners use for it.
package struct KnownDiet {
    let id: String
    let name: Phrase
    let words: [String]

    init(_ id: String, _ name: Phrase, _ synonyms: String) {
        self.id = id
        self.name = name
        words = ([id] + synonyms.words).map(\.wordForm)
    }

    static let all = [
        KnownDiet(
            "vegetarian", Phrase("Vegetarian"),
            """
            veggie vegetarisch végétarien vegetariano vegetariana 素食 蛋奶素 奶素 ベジタリアン vega
            wegetariańskie wegetariański vejetaryen vejeteryan вегетарианское вегетарианский
            vegetaris chay món-chay 채식 베지테리언 มังสวิรัติ มังสวิรัต نباتي النباتي צמחוני צמחונית
            """),
        KnownDiet(
            "vegan", Phrase("Vegan"),
            """
            plant-based vegano vegana végane végétalien 全素 純素 纯素 ヴィーガン veganistisch wegańskie
            wegański веганское веган thuần-chay 비건 완전-채식 วีแกน نباتي-صرف النباتي-الصرف טבעוני
            טבעונית
            """),
        KnownDiet(
            "gluten-free", Phrase("Gluten-free"),
            """
            gf glutenfrei sans-gluten sin-gluten 無麩質 无麸质 グルテンフリー senza-glutine sem-glúten glutenvrij
            glutenvrije bez-glutenu bezglutenowe glutensiz без-глютена безглютеновое bebas-gluten
            tanpa-gluten không-gluten không-chứa-gluten 글루텐-프리 ปลอดกลูเตน ไม่มีกลูเตน
            خالٍ-من-الغلوتين خال-من-الغلوتين ללא-גלוטן נטול-גלוטן
            """),
        KnownDiet("dairy-free", Phrase("Dairy-free"), "df milchfrei sin-lácteos 無乳製品"),
        KnownDiet(
            "halal", Phrase("Halal"),
            """
            清真 ハラール helal халяль халал 할랄 ฮาลาล حلال الحلال חלאל
            """),
        KnownDiet("kosher", Phrase("Kosher"), "koscher casher"),
    ]

    /// The id of the diet that a column's title or a tag names, such as `Vegan?`, `isVegetarian` or
    /// `Veg`.
    package static func id(inTitle title: String) -> String? {
        let form = ColumnNames.form(title).trimmingPrefix("is")
        return form == "veg" ? "vegetarian" : all.first { $0.words.contains(String(form)) }?.id
    }

    /// The words to suggest for a misspelt diet. Short synonyms are left out, because too many
    /// other words are close to them.
    static let suggestions =
        all.map(\.id) + all.flatMap(\.words).filter { $0.utf8.count > 5 && $0.isASCII }.sorted()
}

extension Reader {
    /// Reads a list of diets. Any word is accepted, and a known diet gets its English name so that
    /// it has one spelling.
    func diets(_ value: Value?) -> [Diet] {
        var found: [Diet] = []
        for entry in list(value, atMost: 50, of: "diets") {
            guard let word = text(entry) else { continue }
            let form = word.wordForm
            let known = KnownDiet.all.first { $0.words.contains(form) }
            if known == nil, let meant = word.nearest(in: KnownDiet.suggestions) {
                diagnostics.warn(
                    "unknown diet \(word.quoted). Did you mean \(meant.quoted)?", at: entry.position
                )
            }
            let diet =
                known.map { Diet(id: $0.id, name: $0.name.english) }
                ?? Diet(id: Identifier.make(word), name: word)
            if !found.contains(diet) { found.append(diet) }
        }
        return found
    }
}
