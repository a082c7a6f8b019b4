/// What a customer asks for, as an order link carries it.
/// Anyone can write one, so none of it is believed.
package struct OrderRequest: Equatable, Sendable {
    package struct Line: Equatable, Sendable {
        package var item: String
        package var quantity: Int
        package var note: String
        /// The customer's choices, by group id. A group that is left out takes its defaults.
        package var choices: Selection

        package init(item: String, quantity: Int = 1, note: String = "", choices: Selection = [:]) {
            self.item = item
            self.quantity = quantity
            self.note = note
            self.choices = choices
        }
    }

    package var reference: String
    /// The receipt's address, if the shop records the sale.
    package var slug: String
    /// How many times the order has been changed and sent again.
    package var change = 0
    package var placed: LocalTime
    package var mode: OrderMode
    /// When the order is wanted. Nil at a table.
    package var time: LocalTime?
    package var table = ""
    /// The offer code that the customer entered. Empty if there is none.
    package var code = ""
    /// Whether the customer chose to pay before getting the order.
    package var paysAhead = false
    /// The id of the way to pay ahead, in a shop that has several.
    package var payWay = ""
    /// Answers, by the ids of the customer's fields.
    package var customer: [String: String] = [:]
    package var lines: [Line] = []
    package var tipRate = Percent(millionths: 0)
    /// What the customer was told to pay. It is compared with the bill, and never charged.
    package var quoted = Money.zero

    package init(reference: String, slug: String, placed: LocalTime, mode: OrderMode) {
        self.reference = reference
        self.slug = slug
        self.placed = placed
        self.mode = mode
    }
}
