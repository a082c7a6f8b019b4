extension Money {
    /// Splits this amount in proportion to the weights, by the largest remainder method. Neither
    /// the amount nor a weight may be negative.
    /// `Scripts/core/rules/rounding.js` is the JavaScript port of this.
    func shared(by weights: [Money]) -> [Money] {
        let whole = Int128(Swift.max(weights.sum.minorUnits, 1))
        let exact = weights.map { Int128(minorUnits) * Int128($0.minorUnits) }
        var shares = exact.map { Money(Int($0 / whole)) }

        /// A tie goes to the larger weight, and then to the earlier.
        func hasBetterClaim(_ first: Int, than second: Int) -> Bool {
            if exact[first] % whole != exact[second] % whole {
                return exact[first] % whole > exact[second] % whole
            }
            return weights[first] != weights[second]
                ? weights[first] > weights[second] : first < second
        }
        let spare = (self - shares.sum).minorUnits
        guard spare > 0 else { return shares }
        for index in weights.indices.sorted(by: hasBetterClaim).prefix(spare) {
            shares[index] += Money(1)
        }
        return shares
    }
}
