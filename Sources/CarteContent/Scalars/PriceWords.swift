/// Recognises the words in a price: a unit after the amount, or "market price" in place of it.
package enum PriceWords {
    private static let market = ColumnNames.forms(
        ofWords:
            """
            market-price market mp m/p m.p. price-of-the-day tagespreis marktpreis nach-tagespreis
            precio-de-mercado según-mercado precio-según-mercado s/m prix-du-marché prix-du-jour selon-arrivage
            selon-le-marché 時価 时价 時價 市价 市價
            """)
    /// The ways to write "price on request". The words are model-translated.
    private static let onRequest = ColumnNames.forms(
        ofWords:
            """
            on-request price-on-request upon-request price-upon-request by-request on-application
            price-on-application poa p.o.a. auf-anfrage preis-auf-anfrage sur-demande prix-sur-demande sur-devis
            a-consultar consultar precio-a-consultar bajo-pedido su-richiesta prezzo-su-richiesta sob-consulta
            preço-sob-consulta op-aanvraag prijs-op-aanvraag na-zapytanie по-запросу 応相談 要相談 要問合せ
            要問い合わせ お問い合わせ 面议 面議 请洽询 請洽詢 请询价 請詢價 가격문의
            """)
    private static let connectors = ["per", "pro", "je", "por", "par"]
    private static let measures = Set("g gr kg l ltr litre liter ml cl dl oz lb lbs ft".words)

    /// Whether the customer has to ask for the price. This includes a price on request.
    package static func meansMarketPrice(_ text: String) -> Bool {
        isOne(of: market, text) || meansOnRequest(text)
    }

    static func meansOnRequest(_ text: String) -> Bool { isOne(of: onRequest, text) }

    private static func isOne(of words: Set<String>, _ text: String) -> Bool {
        !text.contains(where: \.isNumber) && words.contains(ColumnNames.form(text))
    }

    /// Splits `2.40 / 100 g` or `7.50 per person` into the amount, the connecting word and the
    /// unit. Returns nil if the text is not a price with a unit.
    package static func splitOffUnit(_ text: String) -> (
        amount: String, connector: String, unit: String
    )? {
        let words = text.replacing("／", with: "/").replacing("/", with: " / ").words
        guard
            let index = words.firstIndex(where: {
                $0 == "/" || connectors.contains($0.lowercased())
            })
        else {
            return nil
        }
        let amount = words[..<index].joined(separator: " ")
        let unit = words[(index + 1)...].joined(separator: " ")
        let name = unit.drop { !$0.isLetter }.lowercased()
        guard PriceParser.isPrice(amount), unit.count <= 30, !name.isEmpty,
            !name.contains(where: { $0.isNumber || $0 == "/" }),
            !unit.contains(where: \.isCurrencySymbol),
            measures.contains(name) || !mayBePrice(unit, name: name)
        else { return nil }
        return (amount, words[index], unit)
    }

    /// Whether the supposed unit may be a second price, as in `4.50 / 6.50 large` or `4 / 6 kr`.
    private static func mayBePrice(_ unit: String, name: String) -> Bool {
        let count = unit.prefix { !$0.isLetter }.trimmed
        guard !count.isEmpty else { return false }
        return !count.allSatisfy(\.isNumber) || PriceParser.isPrice(unit)
            || MenuColumns.isPriceTitle(name)
    }
}
