import CarteSite

/// Lets the customer choose the way of ordering on the menu, whose prices and dishes then follow
/// it.
public struct ModeChoice: Component {
    private let shop: Shop

    /// Makes the choice. It renders as nothing if the menu is the same in every way of ordering.
    public init(shop: Shop) { self.shop = shop }

    /// A radio button for each way of ordering.
    public var body: Node {
        if shop.menuFollowsMode {
            Fieldset(.class("chips modes scripted"), .data("mode-choice")) {
                Legend(.class("unseen")) { Phrase("How would you like it?") }
                Chips(
                    name: "mode",
                    options: shop.ordering.modes.map { ($0.rawValue, shop.name(of: $0)) })
            }
        }
    }
}
