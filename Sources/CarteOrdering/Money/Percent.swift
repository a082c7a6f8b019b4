/// An exact percentage, to six decimals.
package struct Percent: Hashable, Sendable {
    package static let places = 6
    /// 100%, in millionths of a percent.
    package static let whole = 100_000_000

    package let millionths: Int

    package init(millionths: Int) { self.millionths = millionths }

    /// The percentage as a plain number without trailing zeros: "8.5".
    package var decimalString: String { millionths.shortDecimalString(places: Self.places) }

    func of(_ amount: Money, _ rounding: Rounding) -> Money {
        rounding.round([Fraction(Int128(amount.minorUnits) * Int128(millionths), over: Self.whole)])
    }
}
