import CarteSite

/// Words for allergens or diets, with the other names that owners use for them.
struct Vocabulary {
    private typealias Term = (id: String, name: Phrase, synonyms: String)

    private let terms: [Term]
    private let positions: [String: [Int]]

    private init(_ terms: [Term]) {
        self.terms = terms
        var positions: [String: [Int]] = [:]
        for (index, term) in terms.enumerated() {
            for word in Set(([term.id] + term.synonyms.words).map(\.wordForm)) {
                positions[word, default: []].append(index)
            }
        }
        self.positions = positions
    }

    /// One word may name two terms: shellfish are crustaceans and molluscs.
    func terms(for word: String) -> [(id: String, name: Phrase)] {
        (positions[word] ?? positions[word.wordForm] ?? []).map { (terms[$0].id, terms[$0].name) }
    }

    func nearest(to word: String) -> String? {
        word.nearest(in: terms.map(\.id))
            ?? word.nearest(in: positions.keys.filter { $0.utf8.count > 5 && $0.isASCII }.sorted())
    }

    var ids: [String] { terms.map(\.id) }

    /// The fourteen of Regulation (EU) 1169/2011, Annex II.
    static let allergens = Vocabulary([
        (
            "gluten", Phrase("gluten"),
            "wheat rye barley oats oat spelt kamut cereals cereals-containing-gluten weizen blé trigo glutine 麩質 麸质 小麥 小麦 グルテン"
        ),
        (
            "crustaceans", Phrase("crustaceans"),
            "crustacean shellfish shrimp shrimps prawn prawns crab lobster krebstiere crustacés crustáceos crostacei mariscos 甲殼類 甲壳类 甲殻類 蝦 虾 蟹 えび かに"
        ),
        ("eggs", Phrase("eggs"), "egg ei eier œuf œufs oeuf oeufs huevo huevos uova 蛋 雞蛋 鸡蛋 卵 たまご"),
        ("fish", Phrase("fish"), "anchovy anchovies fisch poisson poissons pescado pesce 魚 鱼 魚類 鱼类"),
        (
            "peanuts", Phrase("peanuts"),
            "peanut groundnut groundnuts erdnuss erdnüsse arachide arachides arachidi cacahuète cacahuètes cacahuetes maní 花生 落花生"
        ),
        ("soy", Phrase("soy"), "soya soybean soybeans soja sojabohnen soia 大豆 黃豆 黄豆"),
        (
            "milk", Phrase("milk"),
            "dairy lactose cheese butter cream milch laktose lait leche lácteos latte 奶 牛奶 乳 乳製品 乳制品 乳成分"
        ),
        (
            "nuts", Phrase("tree nuts"),
            "nut tree-nuts tree-nut almond almonds hazelnut hazelnuts walnut walnuts cashew cashews pecan pecans pistachio pistachios macadamia brazil-nuts nüsse schalenfrüchte noix fruits-à-coque frutos-secos frutos-de-cáscara nueces 堅果 坚果 ナッツ くるみ"
        ),
        ("celery", Phrase("celery"), "celeriac sellerie céleri apio sedano 芹菜 セロリ"),
        ("mustard", Phrase("mustard"), "senf moutarde mostaza senape 芥末 マスタード"),
        ("sesame", Phrase("sesame"), "sesame-seeds tahini sesam sésamo ajonjolí 芝麻 ごま"),
        (
            "sulphites", Phrase("sulphites"),
            "sulphite sulfite sulfites sulphur-dioxide sulfur-dioxide so2 schwefeldioxid sulfitos solfiti 亞硫酸鹽 亚硫酸盐 亜硫酸塩"
        ),
        ("lupin", Phrase("lupin"), "lupins lupine lupinen altramuces lupini 羽扇豆 ルピナス"),
        (
            "molluscs", Phrase("molluscs"),
            "mollusc mollusk mollusks shellfish mussels oysters clams squid octopus weichtiere mollusques moluscos molluschi mariscos 軟體動物 软体动物 軟体動物 貝類 贝类"
        ),
    ])

    /// Parts `milk/eggs` and `milk and eggs`. What a dish may contain counts as contained, so that filters avoid it.
    static func allergenWords(in text: String) -> [String] {
        guard allergens.terms(for: text).isEmpty else { return [text] }
        let lead = ["may contain traces of ", "may contain ", "traces of ", "contains "].first(
            where: text.lowercased().hasPrefix)
        let parts = text.dropFirst(lead?.count ?? 0).replacing(" and ", with: "/").split { "/&+,".contains($0) }.map(
            \.trimmed)
        return parts.contains { !allergens.terms(for: $0).isEmpty } ? parts.filter { !$0.isEmpty } : [text]
    }

    static let diets = Vocabulary([
        ("vegetarian", Phrase("Vegetarian"), "veggie vegetarisch végétarien vegetariano vegetariana 素食 蛋奶素 奶素 ベジタリアン"),
        ("vegan", Phrase("Vegan"), "plant-based vegano vegana végane végétalien 全素 純素 纯素 ヴィーガン"),
        ("gluten-free", Phrase("Gluten-free"), "gf glutenfrei sans-gluten sin-gluten 無麩質 无麸质 グルテンフリー"),
        ("dairy-free", Phrase("Dairy-free"), "df milchfrei sin-lácteos 無乳製品"),
        ("halal", Phrase("Halal"), "清真 ハラール"),
        ("kosher", Phrase("Kosher"), "koscher casher"),
    ])
}

extension Reader {
    /// Nil, for unknown, unless something is named. Only the word `none` declares a dish free of them.
    func allergens(_ value: Value?, language: Language) -> [Allergen]? {
        var found: [Allergen]?
        let entries = list(value, atMost: 50, of: "allergens")
        for (entry, word) in entries.flatMap({ entry in
            (text(entry).map(Vocabulary.allergenWords) ?? []).map { (entry, $0) }
        }) {
            var named = Vocabulary.allergens.terms(for: word).map { Allergen(id: $0.id, name: language.say($0.name)) }
            if named.isEmpty, word.keyForm != "none" {
                if let meant = Vocabulary.allergens.nearest(to: word) {
                    diagnostics.error(
                        "unknown allergen \(word.quoted). Did you mean \(meant.quoted)?", at: entry.position)
                } else {
                    diagnostics.warn(
                        "\(word.quoted) is shown as written, but the filters won't take it for any of: "
                            + Vocabulary.allergens.ids.joined(separator: ", "), at: entry.position)
                }
                named = [Allergen(id: Identifier.make(word), name: translation.of(word))]
            }
            found = (found ?? []) + named.filter { found?.contains($0) != true }
        }
        return found
    }

    /// Any word is a diet. The known ones are translated and have one spelling.
    func diets(_ value: Value?, language: Language) -> [Diet] {
        var found: [Diet] = []
        for entry in list(value, atMost: 50, of: "diets") {
            guard let word = text(entry) else { continue }
            let known = Vocabulary.diets.terms(for: word).first.map { Diet(id: $0.id, name: language.say($0.name)) }
            if known == nil, let meant = Vocabulary.diets.nearest(to: word) {
                diagnostics.warn("unknown diet \(word.quoted). Did you mean \(meant.quoted)?", at: entry.position)
            }
            let diet = known ?? Diet(id: Identifier.make(word), name: translation.of(word))
            if !found.contains(diet) { found.append(diet) }
        }
        return found
    }
}
