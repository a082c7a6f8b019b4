import CarteSite

/// Counts items as their files are parsed, so that a menu past the limit is refused before any is read.
final class ItemAllowance {
    private var left: Int

    /// - Parameter taken: The items that the shop has already.
    init(taken: Int = 0) { left = Limits.items - taken }

    var isExceeded: Bool { left < 0 }

    /// - Parameter offset: Where the item stands in its file.
    func take(at offset: Int) throws(Fault) {
        left -= 1
        guard isExceeded else { return }
        throw Fault("the menu has more than the limit of \(Limits.items) items. Split the shop", at: offset)
    }
}
