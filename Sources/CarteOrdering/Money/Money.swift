/// An exact amount, in the smallest unit of its currency: `Money(790)` is 7.90 dollars or 790 yen.
public struct Money: Hashable, Comparable, AdditiveArithmetic, Sendable {
    /// The amount in the currency's smallest unit, such as cents, pence or whole yen.
    public let minorUnits: Int

    /// Makes an amount of minor units: `Money(790)` is 7.90 in a currency with two decimals.
    public init(_ minorUnits: Int) { self.minorUnits = minorUnits }

    /// No money.
    public static var zero: Money { Money(0) }

    /// Whether the left amount is the smaller.
    public static func < (left: Money, right: Money) -> Bool { left.minorUnits < right.minorUnits }
    /// The exact sum.
    public static func + (left: Money, right: Money) -> Money {
        Money(left.minorUnits + right.minorUnits)
    }
    /// The exact difference.
    public static func - (left: Money, right: Money) -> Money {
        Money(left.minorUnits - right.minorUnits)
    }
    /// The exact amount for `count` units at this price.
    public static func * (amount: Money, count: Int) -> Money { Money(amount.minorUnits * count) }
    /// The amount with its sign reversed, as for a refund.
    public static prefix func - (amount: Money) -> Money { Money(-amount.minorUnits) }
}

extension Sequence<Money> {
    package var sum: Money { reduce(.zero, +) }
}

extension Int {
    /// Writes this number with its last `places` digits as decimals: 790 with two places is "7.90".
    package func decimalString(places: Int) -> String {
        let digits = String(magnitude)
        let padded =
            String(repeating: "0", count: Swift.max(0, places + 1 - digits.utf8.count)) + digits
        let fraction = places == 0 ? "" : "." + padded.suffix(places)
        return (self < 0 ? "-" : "") + padded.dropLast(places) + fraction
    }

    /// The number as a decimal without trailing zeros, such as "7.9".
    package func shortDecimalString(places: Int) -> String {
        places > 0 && isMultiple(of: 10)
            ? (self / 10).shortDecimalString(places: places - 1) : decimalString(places: places)
    }
}
