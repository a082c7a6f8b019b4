/// A requested line, held against today's menu. `Scripts/rules/lines.js` is the twin of this.
package struct PricedLine: Sendable {
    /// Why a line can't be ordered.
    package enum Problem: Sendable {
        case notOnMenu
        case soldOut
        case choicesNotOnMenu
        case choiceSoldOut(name: String)
        case quantityOutside(ClosedRange<Int>)
    }

    package let request: OrderRequest.Line
    package let product: Product?
    package private(set) var selection = Selection()
    /// Nil when the item or its choices are not on the menu.
    package private(set) var price: LinePrice?

    init(_ request: OrderRequest.Line, rules: OrderRules) {
        self.request = request
        product = rules.product(request.item)
        guard let product else { return }
        // A group that has since gone matters only if something was chosen in it.
        let wanted = request.choices.filter { id, chosen in
            !chosen.isEmpty || product.groups.contains { $0.id == id }
        }
        let settled = product.settle(wanted)
        selection = settled.selection
        price = settled.violations.isEmpty ? product.linePrice(for: selection) : nil
    }

    /// The item's, or else its id.
    package var name: String { product?.name ?? request.item.oneLine }
    /// In the menu's order.
    package var choices: [Choice] { product?.choices(in: selection) ?? [] }
    package var amount: Money { price?.amount(for: request.quantity) ?? .zero }

    package var problem: Problem? {
        guard let product else { return .notOnMenu }
        if product.isSoldOut { return .soldOut }
        if price == nil { return .choicesNotOnMenu }
        if let gone = choices.first(where: \.isSoldOut) { return .choiceSoldOut(name: gone.name) }
        return product.quantity.contains(request.quantity)
            ? nil : .quantityOutside(product.quantity)
    }

    package var sold: Sale.Line {
        var line = Sale.Line(
            name: name, quantity: request.quantity, amount: amount, taxes: product?.taxes ?? [])
        line.details = choices.map(\.name)
        line.note = request.note.oneLine
        return line
    }
}
