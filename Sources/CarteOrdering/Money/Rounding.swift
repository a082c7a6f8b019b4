/// How a fraction of a minor unit is settled. Every mode is symmetric about zero.
package enum Rounding: String, CaseIterable, Sendable {
    case halfUp, halfEven, halfDown, down, up

    /// The amount for a weighed quantity.
    package func amount(of price: Money, thousandths: Int) -> Money {
        round([Fraction(Int128(price.minorUnits) * Int128(thousandths), over: 1000)])
    }

    /// Adds the fractions exactly and rounds once.
    func round(_ fractions: [Fraction]) -> Money {
        // Twice the sum, floored, tells which half of a unit the sum lies in.
        let (halves, isExact) = Fraction.floor(ofSum: fractions[...], times: 2)
        let magnitude = halves >= 0 ? halves : -halves - (isExact ? 0 : 1)
        let units = Int(magnitude / 2)
        let reachesHalf = !magnitude.isMultiple(of: 2)
        let goesUp =
            switch self {
            case .halfUp: reachesHalf
            case .halfDown: reachesHalf && !isExact
            case .halfEven: reachesHalf && (!isExact || !units.isMultiple(of: 2))
            case .down: false
            case .up: reachesHalf || !isExact
            }
        return Money(units + (goesUp ? 1 : 0)) * (halves < 0 ? -1 : 1)
    }
}

struct Fraction {
    var numerator: Int128
    let denominator: Int128

    init(_ numerator: Int128, over denominator: Int) {
        self.numerator = numerator
        self.denominator = Int128(denominator)
    }

    /// Gives the floor of `factor` times the sum of the fractions, and whether nothing was cut off.
    /// A common denominator could overflow, so this takes one denominator at a time, using
    /// ⌊(n + x) ÷ d⌋ = ⌊(n + ⌊x⌋) ÷ d⌋.
    static func floor(ofSum fractions: ArraySlice<Fraction>, times factor: Int128) -> (
        value: Int128, isExact: Bool
    ) {
        var proper = fractions
        var integerPart: Int128 = 0
        for index in proper.indices {
            let scaled = proper[index].numerator * factor
            var (quotient, remainder) = scaled.quotientAndRemainder(
                dividingBy: proper[index].denominator)
            if remainder < 0 {
                quotient -= 1
                remainder += proper[index].denominator
            }
            integerPart += quotient
            proper[index].numerator = remainder
        }
        guard let first = proper.first else { return (0, true) }
        let rest = floor(ofSum: proper.dropFirst(), times: first.denominator)
        let (carry, left) = (first.numerator + rest.value)
            .quotientAndRemainder(dividingBy: first.denominator)
        return (integerPart + carry, rest.isExact && left == 0)
    }
}
