import Foundation

/// The attributes that the scripts need on each page. These lists are frozen, since a new entry
/// would break existing themes. A later hook goes in its page's `featureHooks`.
enum Hooks {
    static let frontPage: [StaticString] = ["data-home"]
    static let menuPage = cartButton + sheet + ["data-menu"]
    static let itemPage = cartButton + form + ["data-item=\""]
    static let cartPage = cartButton + sheet + sums + cartLines + checkout
    static let orderPage = receipt + ticket
    static let ordersPage =
        receipt + ["data-history", "data-template=\"month\"", "data-template=\"entry\""]
    static let receiptPage: [StaticString] = [
        "data-line", "data-amount=\"subtotal\"", "data-amount=\"total\"",
    ]

    static let kitchenPage: [StaticString] = [
        "data-board", "data-notices", "data-template=\"notice\"", "data-lane=\"new\"",
        "data-lane=\"accepted\"", "data-lane=\"ready\"", "data-lane=\"finished\"",
        "data-template=\"ticket\"", "data-template=\"ticket-line\"", "data-template=\"remark\"",
        "data-paste", "data-closing",
    ]

    private static let cartButton: [StaticString] = ["data-cart", "data-cart-count", "data-toast"]
    private static let form: [StaticString] = [
        "name=\"quantity\"", "data-quantity", "data-amount=\"line\"", "type=\"submit\"",
        "data-slot=\"problem\"",
    ]
    private static let sheet = form + ["data-sheet", "data-slot=\"questions\""]
    private static let sums: [StaticString] = [
        "data-amount=\"subtotal\"", "data-amount=\"total\"", "data-slot=\"adjustments\"",
        "data-slot=\"settlement\"",
        "data-template=\"sum\"",
    ]
    private static let checkout: [StaticString] = [
        "data-checkout", "name=\"name\"", "name=\"phone\"", "name=\"mode\"", "name=\"time\"",
        "data-problem=\"mode\"",
        "data-problem=\"name\"", "data-problem=\"phone\"", "data-problem=\"time\"",
        "data-problem=\"order\"",
        "data-shopping", "data-sending", "data-message", "data-ways", "data-went",
    ]
    private static let receipt: [StaticString] =
        sums + [
            "data-slot=\"receipt\"", "data-template=\"receipt\"", "data-slot=\"lines\"",
            "data-template=\"receipt-line\"", "data-line",
        ]
    private static let ticket: [StaticString] = [
        "data-order", "data-notices", "data-template=\"notice\"", "data-slot=\"ticket-lines\"",
        "data-template=\"ticket-line\"",
    ]
    private static let cartLines: [StaticString] = [
        "data-cart-lines", "data-template=\"cart-line\"", "data-line", "data-tick", "data-notices",
        "data-template=\"notice\"",
    ]
}

extension Shop {
    /// The templates that the sheet needs for the kinds of choices that this shop has.
    var sheetHooks: [StaticString] {
        let plain: [StaticString] = [
            "data-template=\"question\"", "data-slot=\"answers\"", "data-template=\"answer\"",
            "data-choice",
        ]
        let rich: [StaticString] = [
            "data-template=\"counted\"", "data-template=\"typed\"", "data-template=\"finder\"",
        ]
        return (hasChoices ? plain : []) + (hasRichChoices ? rich : [])
    }

    var checkoutHooks: [StaticString] {
        let codes: [StaticString] = takesCodes ? ["name=\"code\"", "data-slot=\"offers\""] : []
        let picksZone = ordering.handover.delivery?.picksZone == true
        let hasBankCode = ordering.waysToPay.contains { $0.bankCode != nil }
        let needs: [(isNeeded: Bool, hook: StaticString)] = [
            (ordering.isRelayed, "data-order-state"), (picksZone, "name=\"zone\""),
            (ordering.waysToPay.count > 1, "name=\"pay\""), (hasBankCode, "data-pay-code"),
            (hasBankCode, "data-pay-text"),
        ]
        return codes + needs.filter(\.isNeeded).map(\.hook)
    }
}

extension Page {
    func requireHooks(in html: UnsafeRawPointer, at path: String) throws(ThemeFault) {
        guard shop.ordering.isOn || !kind.offersItems else { return }
        let needed = kind.hooks + kind.featureHooks(shop)
        let missing = needed.filter { !html.assumingMemoryBound(to: CChar.self).hasAttribute($0) }
        guard !missing.isEmpty else { return }
        let list = missing.map { $0.description + ($0.description.hasSuffix("=\"") ? "…\"" : "") }
        throw ThemeFault(
            description:
                "the theme's \(kind.name) page (\(path)) lacks \(list.joined(separator: ", ")), "
                + "which the scripts need. docs/reference/templates.md lists the hooks")
    }
}

extension UnsafePointer<CChar> {
    /// Whether this C string holds the whole attribute: `data-cart-count` doesn't count as
    /// `data-cart`.
    fileprivate func hasAttribute(_ hook: StaticString) -> Bool {
        let length = hook.utf8CodeUnitCount
        let isOpenEnded = hook.utf8Start[length - 1] == UInt8(ascii: "\"")
        let needle = UnsafeRawPointer(hook.utf8Start).assumingMemoryBound(to: CChar.self)
        var rest = self
        while let found = strstr(rest + 1, needle) {
            let isWhole =
                isOpenEnded || " =>".utf8.contains(UInt8(truncatingIfNeeded: found[length]))
            if isWhole, found[-1] == UInt8(ascii: " ") { return true }
            rest = UnsafePointer(found)
        }
        return false
    }
}
