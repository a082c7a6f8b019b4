import CarteSite

package enum PurchaseKey: String, ContentKey {
    case format, id, date, lines, discounts, charges, tip, payment, slug, listed, currency,
        decimals, taxes, pricing
    case change, imported

    package static let table = KeyTable<Self>(
        "a purchase", required: [.id, .date, .lines], firstAdded: .change)

    package var schema: Schema {
        switch self {
        case .format: .format
        case .id: .id
        case .date: .text("Like 2026-03-14T12:30.")
        case .lines: .list(of: .object(LineKey.self))
        case .discounts: .list(of: .object(DiscountKey.self))
        case .charges: .list(of: .object(ChargeKey.self))
        case .tip: .object(TipKey.self)
        case .payment: .text(#""cash" rounds to the cash step."#)
        case .slug: .id("The receipt's address, if not its id.")
        case .listed: .flag("Whether receipts/ lists it.")
        case .currency: .currency
        case .decimals: .decimals
        case .taxes: .list(of: .object(TaxKey.self))
        case .pricing: .object(PricingKey.self)
        case .change:
            .integer(Limits.changes)("Of two purchases with one id and slug, the higher counts.")
        case .imported: .text("Written by an import, to tell later whether this was edited.")
        }
    }
}

enum LineKey: String, HasName {
    case name, price, quantity, amount, taxes, note, details, item, choices

    static let table = KeyTable<Self>("a line")

    var schema: Schema {
        switch self {
        case .name, .note: .text
        case .price: .amount("Paid for one unit.")
        case .quantity:
            .integer(-Limits.recordedQuantity...Limits.recordedQuantity)("Below zero for a return.")
        case .amount: .amount("Paid for the whole line.")
        case .taxes: .taxIDs
        case .details: .texts("The choices, as the receipt shows them.")
        case .item: .id("Prices the line from today's menu instead.")
        case .choices: .anyObject("With item: choices by group.")
        }
    }
}

enum DiscountKey: String, HasName, HasPortion {
    case name, percent, amount, lines

    static let table = KeyTable<Self>("a discount")

    var schema: Schema {
        switch self {
        case .name: .text
        case .percent: .percent
        case .amount: .amount
        case .lines:
            .list(of: .integer(1...Limits.purchaseLines))("Positions from 1. Left out, all.")
        }
    }
}

enum ChargeKey: String, HasName, HasPortion {
    case name, percent, amount, taxes, beforeDiscounts

    static let table = KeyTable<Self>("a charge")

    var schema: Schema {
        switch self {
        case .name: .text
        case .percent: .percent
        case .amount: .amount
        case .taxes: .taxIDs
        case .beforeDiscounts: .flag("Take the percentage of the subtotal before discounts.")
        }
    }
}

enum TipKey: String, HasPortion {
    case percent, amount

    static let table = KeyTable<Self>("a tip")

    var schema: Schema { self == .percent ? .percent : .amount }
}
