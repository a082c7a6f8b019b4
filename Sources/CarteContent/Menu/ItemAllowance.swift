import CarteSite

/// Counts items as their files are parsed, so that a menu past the limit is refused before any is
/// read.
package final class ItemAllowance: ListAllowance {
    /// How many more items the shop may have.
    package private(set) var left: Int

    /// - Parameter taken: The items that the shop has already.
    package init(taken: Int = 0) { left = Limits.items - taken }

    var isExceeded: Bool { left < 0 }

    /// Whether a list holds a category's items. A category is at the top of its file, or in a list
    /// there.
    package func counts(key: String, depth: Int) -> Bool { depth <= 1 && key.keyForm == "items" }

    package func take(at offset: Int) throws(Fault) {
        left -= 1
        guard isExceeded else { return }
        throw Fault(
            "the menu has more than the limit of \(Limits.items) items. "
                + "Split it into several shops", at: offset)
    }
}
