/// What beside its lines decides an order's price.
package struct Occasion: Sendable {
    let mode: OrderMode
    /// When it is wanted, or at a table when it is placed.
    let time: WallTime
    let code: String
    let postcode: String

    package init(mode: OrderMode, time: WallTime, code: String, postcode: String = "") {
        self.mode = mode
        self.time = time
        self.code = code
        self.postcode = postcode
    }
}
