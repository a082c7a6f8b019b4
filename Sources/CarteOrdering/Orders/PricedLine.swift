/// A requested line, checked and priced against today's menu.
/// `Scripts/core/rules/lines.js` is the JavaScript port of this.
package struct PricedLine: Sendable {
    /// Why a line can't be ordered.
    package enum Problem: Sendable {
        case notOnMenu
        case soldOut
        case marketPrice
        case priceOnRequest
        case notInMode
        case choicesNotOnMenu
        case choiceSoldOut(name: String)
        case quantityOutside(ClosedRange<Int>, step: Int)
    }

    package let request: OrderRequest.Line
    package let product: Product?
    package private(set) var selection = Selection()
    /// The line's price. Nil when the item or its choices are not on the menu.
    package private(set) var price: LinePrice?
    private let mode: OrderMode

    init(_ request: OrderRequest.Line, mode: OrderMode, rules: OrderRules) {
        self.request = request
        self.mode = mode
        product = rules.product(request.item)?.variant(for: mode)
        guard let product else { return }
        // A group that has since gone matters only if something was chosen in it.
        let wanted = request.choices.filter { id, chosen in
            !chosen.isEmpty || product.groups.contains { $0.id == id }
        }
        let settled = product.settle(wanted)
        selection = settled.selection
        price = settled.violations.isEmpty ? product.linePrice(for: selection) : nil
    }

    /// The item's name, or the requested id when the item is not on the menu.
    package var name: String { product?.soldName ?? request.item.oneLine }
    /// The chosen choices, in the menu's order.
    package var choices: [Choice] { product?.choices(in: selection) ?? [] }
    package var amount: Money { price?.amount(for: request.quantity) ?? .zero }

    package var problem: Problem? {
        guard let product else { return .notOnMenu }
        if product.isSoldOut { return .soldOut }
        if product.isMarketPrice { return product.priceProblem }
        if !product.isOffered(in: mode) { return .notInMode }
        if price == nil { return .choicesNotOnMenu }
        if let gone = choices.first(where: \.isSoldOut) { return .choiceSoldOut(name: gone.name) }
        return product.isSold(inQuantity: request.quantity) ? nil : product.quantityProblem
    }

    package var sold: Sale.Line {
        var line = Sale.Line(
            name: name, quantity: request.quantity, amount: amount, taxes: product?.taxes ?? [])
        line.details = product?.details(in: selection) ?? []
        line.note = request.note.oneLine
        line.item = product?.id
        return line
    }

    var dish: OrderedDish? {
        guard let product, let price else { return nil }
        var dish = OrderedDish(
            product, selection: selection, price: price, quantity: request.quantity)
        dish.line.note = request.note.oneLine
        return dish
    }

    var timedDishes: [TimedDish] {
        guard let product else { return [] }
        let all = [(product.name, product.timing)] + choices.map { ($0.name, $0.timing) }
        return all.map(TimedDish.init).filter { $0.timing != Timing() }
    }
}

extension Product {
    /// Why a dish that has no price can't be ordered.
    package var priceProblem: PricedLine.Problem { isOnRequest ? .priceOnRequest : .marketPrice }
    /// The problem to report for a quantity that the product isn't sold in.
    package var quantityProblem: PricedLine.Problem {
        .quantityOutside(quantity, step: quantityStep)
    }
}

/// Something in an order that has hours or needs notice.
package struct TimedDish: Sendable {
    package let name: String
    package let timing: Timing
}
