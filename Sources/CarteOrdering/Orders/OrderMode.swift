/// A way of ordering. Themes switch over this type, so adding a case would break them.
public enum OrderMode: String, CaseIterable, Sendable {
    /// The customer collects the order.
    case pickup
    /// The shop brings it.
    case delivery
    /// The customer sits at a table of the shop's.
    case table
}
