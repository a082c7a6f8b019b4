/// Everything besides an order's lines that decides its price.
package struct Occasion: Sendable {
    let mode: OrderMode
    /// The time that the order is wanted for. At a table, this is when it was placed.
    let time: WallTime
    let code: String
    let place: Delivery.Place

    /// - Parameter customer: Answers, by the ids of the customer's fields.
    package init(mode: OrderMode, time: WallTime, code: String, customer: [String: String] = [:]) {
        self.mode = mode
        self.time = time
        self.code = code
        place = Delivery.Place(customer)
    }
}
