extension Shop {
    /// The euro, and the other currencies of the EU and the UK.
    private static let europeanCurrencies: Set = [
        "EUR", "GBP", "BGN", "CZK", "DKK", "HUF", "PLN", "RON", "SEK",
    ]

    /// The last parts of the time zones of the EU and the UK.
    private static let europeanZones = Set(
        """
        Amsterdam Athens Azores Belfast Berlin Bratislava Brussels Bucharest Budapest Busingen Canary Ceuta
        Copenhagen Dublin Helsinki Lisbon Ljubljana London Luxembourg Madeira Madrid Malta Mariehamn Nicosia
        Paris Prague Riga Rome Sofia Stockholm Tallinn Vienna Vilnius Warsaw Zagreb
        """.split(whereSeparator: \.isWhitespace))

    /// Whether the order button has to say that the order must be paid for, as in the EU and the
    /// UK. This is guessed from the time zone and the currency, since saying so elsewhere does no
    /// harm.
    public var mustNameObligationToPay: Bool {
        Self.isEuropean(currency: currency.code)
            || profile.timeZone?.split(separator: "/").last.map(Self.europeanZones.contains) == true
    }

    /// Whether the currency is one of the EU or the UK.
    package static func isEuropean(currency code: String) -> Bool {
        europeanCurrencies.contains(code)
    }

    /// The note "Prices include tax". Nil when tax is added to the prices.
    public var taxNote: String? { pricing.taxIncluded ? say(Phrase("Prices include tax")) : nil }
}
