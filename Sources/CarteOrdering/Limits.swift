/// Bounds far above real use. Within them, no total overflows `Int` or JavaScript's safe integers.
package enum Limits {
    /// The largest written amount, or price of one unit with all its choices, in minor units.
    package static let amount = 999_999_999
    package static let orderedQuantity = 999
    package static let recordedQuantity = 9_999
    static let orderLines = 200
    package static let purchaseLines = 1_000
    /// The most charges that one purchase may have.
    package static let adjustments = 20
    package static let taxes = 10
    /// The most cases that the price proof may try for one item.
    static let proofCases = 100_000
}
