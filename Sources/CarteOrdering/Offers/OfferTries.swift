/// The ways in which offers are tried on an order, to find its best price.
/// `Scripts/core/rules/offer-tries.js` is the JavaScript port of this.
enum OfferTries {
    /// Lists the sequences of offers to try. When two cost the same, the earlier one wins.
    /// - Parameter offers: The offers that apply to the order, in the order of their file.
    static func all(of offers: [Offer]) -> [[Offer]] {
        let ofCode = offers.filter { $0.code != nil }
        guard !ofCode.isEmpty else { return arrangements(of: offers) }
        // Every try of the order without its code is included, so a code never raises the price.
        let withoutCode = arrangements(of: offers.filter { $0.code == nil })
        return arrangements(of: offers) + withoutCode.map { $0 + ofCode } + withoutCode
    }

    /// The offers in the file's order, then with each one first, then each alone, and then none.
    private static func arrangements(of offers: [Offer]) -> [[Offer]] {
        guard offers.count > 1 else { return offers.isEmpty ? [[]] : [offers, []] }
        let eachFirst = offers.indices.dropFirst().map { index in
            [offers[index]] + offers[..<index] + offers[(index + 1)...]
        }
        return [offers] + eachFirst + offers.map { [$0] } + [[]]
    }
}
