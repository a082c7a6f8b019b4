import CarteSite

/// What tells an order from another till's order with the same number and day.
struct OrderTrace {
    let date: LocalTime
    /// The names of the dishes in the order.
    var dishes: Set<String>
    /// Whether every line is money paid back.
    var isRefund = false

    /// Whether the two are one order, of which the till may have corrected some lines.
    /// The same file name proves little, since every till gives its export the same name.
    func isSameOrder(as other: OrderTrace, isFromSameFile: Bool) -> Bool {
        guard date == other.date else { return false }
        let shareDish = !dishes.isDisjoint(with: other.dishes)
        guard date.minutes == nil else { return isFromSameFile || shareDish }
        return isFromSameFile ? shareDish : dishes == other.dishes
    }

    /// Whether one is a sale and the other its later refund, which a till gives the same number.
    func isSaleAndRefund(with other: OrderTrace) -> Bool {
        isRefund != other.isRefund && (date != other.date || date.minutes == nil)
    }
}
