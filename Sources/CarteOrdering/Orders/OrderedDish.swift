/// An order line that has been priced from the menu.
package struct OrderedDish: Sendable {
    let product: Product
    let selection: Selection
    let price: LinePrice
    package var line: Sale.Line

    package init(_ product: Product, selection: Selection, price: LinePrice, quantity: Int) {
        self.product = product
        self.selection = selection
        self.price = price
        line = Sale.Line(
            name: product.soldName, quantity: quantity, amount: price.amount(for: quantity),
            taxes: product.taxes)
        line.details = product.details(in: selection)
        line.item = product.id
    }
}
