import Foundation

/// What each kind of page needs from Carte and from its template.
extension Page.Kind {
    /// Its file in `Scripts/pages/`.
    var script: String? {
        switch self {
        case .menu, .category: "menu"
        case .item: "item"
        case .cart: "cart"
        case .order: "order"
        case .orders: "orders"
        case .textPage, .moved: "plain"
        case .print, .qr: "print"
        case .receipt, .receiptList: nil
        }
    }

    var isIndexed: Bool {
        switch self {
        case .menu, .category, .item, .textPage: true
        case .cart, .order, .orders, .receipt, .receiptList, .print, .qr, .moved: false
        }
    }

    /// The attributes that the scripts, and outside tests, find things by.
    fileprivate var hooks: [StaticString] {
        switch self {
        case .menu, .category: Self.cartButtonHooks + Self.sheetHooks + ["data-menu"]
        case .item: Self.cartButtonHooks + Self.formHooks + ["data-item=\""]
        case .cart: Self.cartButtonHooks + Self.sheetHooks + Self.sumHooks + Self.cartHooks + Self.checkoutHooks
        case .order: Self.receiptHooks + Self.orderHooks
        case .orders: Self.receiptHooks + ["data-history", "data-template=\"month\"", "data-template=\"entry\""]
        case .receipt: ["data-line", "data-amount=\"subtotal\"", "data-amount=\"total\""]
        case .receiptList, .textPage, .print, .qr, .moved: []
        }
    }

    private static let cartButtonHooks: [StaticString] = ["data-cart", "data-cart-count", "data-toast"]
    private static let formHooks: [StaticString] = [
        "name=\"quantity\"", "data-quantity", "data-amount=\"line\"", "type=\"submit\"", "data-slot=\"problem\"",
    ]
    private static let sheetHooks: [StaticString] =
        formHooks + [
            "data-sheet", "data-slot=\"questions\"", "data-template=\"question\"", "data-slot=\"answers\"",
            "data-template=\"answer\"", "data-choice",
        ]
    private static let sumHooks: [StaticString] = [
        "data-amount=\"subtotal\"", "data-amount=\"total\"", "data-slot=\"adjustments\"", "data-slot=\"settlement\"",
        "data-template=\"sum\"",
    ]
    private static let checkoutHooks: [StaticString] = [
        "data-checkout", "name=\"name\"", "name=\"phone\"", "name=\"mode\"", "name=\"time\"", "data-problem=\"mode\"",
        "data-problem=\"name\"", "data-problem=\"phone\"", "data-problem=\"time\"", "data-problem=\"order\"",
        "data-shopping", "data-sending", "data-message", "data-ways", "data-went",
    ]
    private static let receiptHooks: [StaticString] =
        sumHooks + [
            "data-slot=\"receipt\"", "data-template=\"receipt\"", "data-slot=\"lines\"",
            "data-template=\"receipt-line\"", "data-line",
        ]
    private static let orderHooks: [StaticString] = [
        "data-order", "data-notices", "data-template=\"notice\"", "data-slot=\"ticket-lines\"",
        "data-template=\"ticket-line\"",
    ]
    private static let cartHooks: [StaticString] = [
        "data-cart-lines", "data-template=\"cart-line\"", "data-line", "data-tick", "data-notices",
        "data-template=\"notice\"",
    ]
}

extension Page {
    func requireHooks(in bytes: [UInt8], at path: String) throws(ThemeFault) {
        let missing = (bytes + [0]).withUnsafeBytes { page in
            kind.hooks.filter { page.baseAddress?.assumingMemoryBound(to: CChar.self).hasAttribute($0) != true }
        }
        guard !missing.isEmpty else { return }
        let list = missing.map { $0.description + ($0.description.hasSuffix("=\"") ? "…\"" : "") }
        throw ThemeFault(
            description: "the theme's \(kind) page (\(path)) lacks \(list.joined(separator: ", ")), "
                + "which the scripts need. docs/templates.md lists the hooks")
    }
}

extension UnsafePointer<CChar> {
    /// Whether the attribute stands whole in this C string: `data-cart-count` is no `data-cart`.
    fileprivate func hasAttribute(_ hook: StaticString) -> Bool {
        let length = hook.utf8CodeUnitCount
        let isOpenEnded = hook.utf8Start[length - 1] == UInt8(ascii: "\"")
        let needle = UnsafeRawPointer(hook.utf8Start).assumingMemoryBound(to: CChar.self)
        var rest = self
        while let found = strstr(rest + 1, needle) {
            let isWhole = isOpenEnded || " =>".utf8.contains(UInt8(truncatingIfNeeded: found[length]))
            if isWhole, found[-1] == UInt8(ascii: " ") { return true }
            rest = UnsafePointer(found)
        }
        return false
    }
}
