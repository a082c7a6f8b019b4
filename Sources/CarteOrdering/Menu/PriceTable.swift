/// A price that may depend on the selection. The first row that matches wins.
package struct PriceTable: Hashable, Sendable {
    package struct Row: Hashable, Sendable {
        package var when: Condition
        package var price: Money
        /// The ways of ordering that the row applies to. Nil means all. Only the table as the owner
        /// wrote it has modes, and `rows(in:)` resolves them.
        package var modes: Set<OrderMode>?

        package init(when: Condition = Condition(), price: Money) {
            self.when = when
            self.price = price
        }
    }

    /// The longest table that gets no index. Up to this size, trying each row is as quick.
    private static let mostRowsUnindexed = 12

    package let rows: [Row]
    private let index: RowIndex?

    package init(rows: [Row]) {
        self.rows = rows
        index = rows.count > Self.mostRowsUnindexed ? RowIndex(rows.map(\.when)) : nil
    }

    package init(_ price: Money) { self.init(rows: [Row(price: price)]) }

    package static func == (left: PriceTable, right: PriceTable) -> Bool { left.rows == right.rows }
    package func hash(into hasher: inout Hasher) { hasher.combine(rows) }

    package var dependsOnMode: Bool { rows.contains { $0.modes != nil } }

    /// The table for one way of ordering.
    package func rows(in mode: OrderMode) -> PriceTable {
        guard dependsOnMode else { return self }
        let kept = rows.filter { $0.modes?.contains(mode) ?? true }
        return PriceTable(rows: kept.map { Row(when: $0.when, price: $0.price) })
    }

    /// The price, if no selection changes it.
    package var flat: Money? { rows.first.flatMap { $0.when.clauses.isEmpty ? $0.price : nil } }

    package func price(for selection: Selection) -> Money? {
        guard let index else { return rows.first { $0.when.holds(in: selection) }?.price }
        return index.firstRow(holdingIn: selection).map { rows[$0].price }
    }

    /// The positions of the rows that never apply, because an earlier row matches whenever they do.
    package var shadowedRows: [Int] {
        // Each clause sets one bit, so that most pairs of rows are told apart without looking at
        // their clauses.
        let clauseMasks = rows.map { row in row.when.clauses.reduce(0) { $0 | 1 &<< $1.hashValue } }
        return rows.indices.filter { later in
            (0..<later).contains { earlier in
                clauseMasks[earlier] & ~clauseMasks[later] == 0
                    && rows[earlier].modes?.isSuperset(
                        of: rows[later].modes ?? Set(OrderMode.allCases)) != false
                    && rows[earlier].when.clauses.allSatisfy(rows[later].when.clauses.contains)
            }
        }
    }

    var clauses: [Condition.Clause] { rows.flatMap(\.when.clauses) }
}
