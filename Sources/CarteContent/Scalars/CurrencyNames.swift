import CarteSite

/// What owners call their currency, beside its code and its sign. The words are model-translated.
enum CurrencyNames {
    /// The code for `EUR`, `€`, `pounds` or `Euro (EUR)`.
    /// - Parameter language: The shop's language tag, whose country decides which dollar or krona
    ///   is meant.
    static func code(for written: String, language: String) throws(Fault) -> String {
        let words = written.split { " ()（）".contains($0) }.map(String.init)
        let whole = currencies(called: written)
        let candidates = whole.isEmpty ? words.filter(Currency.codes.contains) : whole
        let country = language.split(whereSeparator: { $0 == "-" }).map(String.init).dropFirst()
            .first { $0.count == 2 }
        let local = candidates.first { code in String(code.prefix(2)) == country }
        // Nearly everybody who writes "pounds" means British pounds.
        let usual = candidates.count == 1 || candidates.first == "GBP" ? candidates.first : nil
        if let code = local ?? usual { return code }
        guard !candidates.isEmpty else { return written }
        throw Fault(
            "\(written.quoted) could be several currencies. Write its code, such as "
                + candidates.prefix(4).joined(separator: ", "))
    }

    static func name(_ word: String, fits code: String) -> Bool {
        table[ColumnNames.form(word)]?.contains(code) == true
    }

    fileprivate static func currencies(called text: String) -> [String] {
        table[ColumnNames.form(text)] ?? CurrencySigns.currencies(for: text.lowercased())
    }

    private static let table: [String: [String]] = {
        let lists = [
            "pound pounds pfund": CurrencySigns.currencies(for: "£"),
            "sterling pound-sterling pounds-sterling british-pound british-pounds": ["GBP"],
            "dollar dollars dólar dólares": CurrencySigns.currencies(for: "$"),
            "us-dollar us-dollars 美元": ["USD"],
            "canadian-dollar canadian-dollars": ["CAD"],
            "australian-dollar australian-dollars": ["AUD"],
            "peso pesos": ["MXN", "ARS", "CLP", "COP", "PHP", "UYU", "DOP"],
            "franken swiss-franc swiss-francs franc-suisse francs-suisses": ["CHF"],
            "krona kronor krone kroner": CurrencySigns.currencies(for: "kr"),
            "rupee rupees": CurrencySigns.currencies(for: "rs"),
            "zloty złoty": ["PLN"],
            "гривня гривні гривень": ["UAH"],
            "рубль рубли рублей": ["RUB"],
            "real reais": ["BRL"],
            "forint": ["HUF"],
            "lira": ["TRY"],
            "日本円 日元": ["JPY"],
            "yuan 人民币": ["CNY"],
            "新台幣 台幣": ["TWD"],
        ]
        return WordTable.make(lists.map { (meaning: $0.value, words: $0.key) })
    }()
}

extension PriceParser {
    /// Whether a column's title is just a currency, such as `EUR`, `€` or `Pounds`.
    package static func namesCurrency(_ title: String) -> Bool {
        !CurrencyNames.currencies(called: title).isEmpty
    }
}
