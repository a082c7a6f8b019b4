import CarteContent
import CarteSite

/// One row of a till's table of sales.
struct SoldLine {
    let order: OrderNumber
    let date: LocalTime
    let name: String
    let size: String?
    let item: Item?
    /// The number sold, which is negative for a refund. For goods sold by weight, it is 1 or -1.
    let quantity: Int
    /// The quantity in thousandths. Nil where the quantity is a whole number.
    var weight: Int?
    /// The total that the till gives beside the price of one: this line's, or the whole order's.
    var tillTotal: Money?
    /// The amount in the table. Whether it is for one unit or for the line is settled later.
    /// Nil where the price has to come from the menu.
    let written: Money?
    var discount: Portion?
    /// The tax that the till calculated. It is used only to check the amounts, and is not recorded.
    let tax: Money?
    let payment: String?
    let position: Position

    var quantityText: String {
        guard let weight else { return String(quantity) }
        return (quantity < 0 ? "-" : "") + weight.shortDecimalString(places: 3)
    }

    /// What the price of one and the quantity come to, without a sign.
    private var reckonedTotal: Money? {
        written.map { price in
            let total = Rounding.halfDown.amount(
                of: price, thousandths: weight ?? 1000 * abs(quantity))
            return max(total, -total)
        }
    }

    /// The till's total for a weight, where it differs from Carte's only by rounding.
    var weighedTotal: Money? {
        guard weight != nil, let tillTotal, let reckonedTotal else { return nil }
        return abs((tillTotal - reckonedTotal).minorUnits) <= 1 ? tillTotal : nil
    }

    /// Whether the till took less for a sale than its discount and tax explain, as for a dish that
    /// was free or paid back.
    var isTillTotalTooLow: Bool {
        guard let tillTotal, let reckonedTotal, quantity > 0, written ?? .zero > .zero else {
            return false
        }
        let explained = (discount?.of(reckonedTotal, .halfDown) ?? .zero) + (tax ?? .zero)
        // A rounded price of one may be off by a cent for each.
        return tillTotal + explained + Money(quantity) < reckonedTotal
    }

    /// Whether this is money paid back.
    var isRefund: Bool { quantity < 0 || written ?? .zero < .zero }

    /// The first of an order's lines whose total is more than all of them come to, with their tax.
    static func withUnexplainedTotal(in order: [SoldLine]) -> SoldLine? {
        let most = order.map {
            ($0.reckonedTotal ?? .zero) + ($0.tax ?? .zero) + Money(abs($0.quantity))
        }.sum
        return order.first { $0.written != nil && $0.tillTotal ?? .zero > most }
    }

    var menuPrice: Money? {
        guard let product = item?.product else { return nil }
        let group = product.groups.first
        let choice = size.flatMap { group?.choices.named($0) }
        return product.price.flat
            ?? product.price.price(for: [group?.id ?? "": choice.map { [$0.id] } ?? []])
    }
}
