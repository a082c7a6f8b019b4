/// An exact percentage, to six decimals.
package struct Percent: Hashable, Sendable {
    package static let places = 6
    /// 100%, in millionths of a percent.
    package static let whole = 100_000_000

    package let millionths: Int

    package init(millionths: Int) { self.millionths = millionths }

    /// Plain notation without needless zeros: "8.5".
    package var decimalString: String {
        var value = millionths
        var places = Self.places
        while places > 0, value.isMultiple(of: 10) {
            value /= 10
            places -= 1
        }
        return value.decimalString(places: places)
    }

    func of(_ amount: Money, _ rounding: Rounding) -> Money {
        rounding.round([Fraction(Int128(amount.minorUnits) * Int128(millionths), over: Self.whole)])
    }
}
