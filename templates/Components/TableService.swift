import CarteSite

/// For a guest at a table: the total of their own orders so far, and buttons that call the staff.
/// The standard theme has it on the menu, the cart and the history.
public struct TableService: Component {
    private let shop: Shop
    private let showsRounds: Bool

    /// Makes the panel. It renders as nothing for a shop that has no tables, or no board.
    /// - Parameter showsRounds: False on the menu, which has no script to add them up.
    public init(shop: Shop, showsRounds: Bool = true) {
        self.shop = shop
        self.showsRounds = showsRounds
    }

    /// The total and the buttons, which are hidden until a script knows the guest's table.
    public var body: Node {
        if shop.ordering.hasTableBills, showsRounds {
            Div(.class("panel table-service"), .data("own-rounds"), .hidden()) {
                Div(.class("row")) {
                    Strong(.slot("rounds-title"))
                    Strong(.slot("rounds-total"))
                }
                Div(.slot("rounds"))
            }
        }
        if shop.ordering.hasTableBills, shop.ordering.isRelayed {
            Div(.class("buttons table-service"), .data("waiter-calls"), .hidden()) {
                ActionButton(Phrase("Call a waiter"), hook: .data("waiter-call", "waiter"))
                ActionButton(Phrase("Ask for the bill"), hook: .data("waiter-call", "bill"))
            }
        }
    }
}
