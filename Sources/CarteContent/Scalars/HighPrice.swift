import CarteSite

/// Gives a sense of what a currency is worth, so that a check can notice a missing decimal point.
extension Currency {
    /// A price that few menus' median reaches. Nil for a currency that isn't judged, and for a shop
    /// that doesn't count in hundredths.
    package var highPrice: Money? {
        guard decimals == 2 else { return nil }
        return Self.highPrices.first { $0.codes.contains(code) }.map { Money($0.wholeUnits * 100) }
    }

    private static let highPrices: [(wholeUnits: Int, codes: [String])] = [
        (200, "USD EUR GBP CHF CAD AUD NZD SGD BGN BAM AZN GEL".words),
        (800, "BRL PLN RON MYR ILS AED SAR QAR PEN".words),
        (2000, "SEK NOK DKK CNY HKD MOP ZAR".words),
        (5000, "MXN CZK THB TWD PHP INR".words),
    ]
}
