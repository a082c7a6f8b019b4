/// A price that may depend on the selection. The first row that matches wins.
package struct PriceTable: Hashable, Sendable {
    package struct Row: Hashable, Sendable {
        package var when: Condition
        package var price: Money

        package init(when: Condition = Condition(), price: Money) {
            self.when = when
            self.price = price
        }
    }

    package var rows: [Row]

    package init(rows: [Row]) { self.rows = rows }
    package init(_ price: Money) { rows = [Row(price: price)] }

    /// The price, if no selection changes it.
    package var flat: Money? { rows.first.flatMap { $0.when.clauses.isEmpty ? $0.price : nil } }

    package func price(for selection: Selection) -> Money? { rows.first { $0.when.holds(in: selection) }?.price }

    var clauses: [Condition.Clause] { rows.flatMap(\.when.clauses) }
}
