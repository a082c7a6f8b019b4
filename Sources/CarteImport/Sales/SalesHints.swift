import CarteSite

/// The owner's answers to what a till's table may leave in doubt.
package struct SalesHints {
    package enum DateOrder: String, CaseIterable {
        case dayFirst = "day-first"
        case monthFirst = "month-first"
    }
    package enum Prices: String, CaseIterable { case unit, total }

    package enum Discounts: String, CaseIterable {
        /// The discounts have been subtracted from the amounts already.
        case included
        /// The discounts are still to be subtracted.
        case separate
    }

    package var discounts: Discounts?
    package var dates: DateOrder?
    package var prices: Prices?
    /// The day for rows that have no date.
    package var day: Day?

    package init() {}
}
