import CarteContent

extension Export {
    /// The roles of this export's columns that their titles alone would leave in doubt.
    func salesColumns(in table: Table, besides given: [(role: String, title: String)])
        -> [(role: String, title: String)]
    {
        let known: [(role: String, title: String)] =
            switch self {
            case .toast: [("total", "Gross Price")]
            case .shopify:
                [
                    ("order", "Name"), ("name", "Lineitem name"), ("quantity", "Lineitem quantity"),
                    ("unit", "Lineitem price"), ("item", "Lineitem sku"),
                    ("discount", "Lineitem discount"), ("status", "Financial Status"),
                ]
            default: []
            }
        let priceRoles = SalesTable.priceRoles
        let hasPrice = given.contains { priceRoles.contains($0.role) }
        return known.filter { role, title in
            table.header.titles.contains(title)
                && !given.contains { $0.role == role || $0.title == title }
                && !(hasPrice && priceRoles.contains(role))
        }
    }
}

extension Table {
    /// Shopify says what holds for a whole order only in its first row.
    mutating func spreadShopifyOrders(diagnostics: Diagnostics) {
        let number = column(titled: "name")
        let shared = ["financialstatus", "cancelledat", "createdat"].compactMap {
            column(titled: $0)
        }
        let unread = ["shipping", "discountamount"].compactMap { column(titled: $0) }
        for index in rows.indices {
            let extra = unread.compactMap { rows[index][$0] }.first {
                $0.scalar?.hasNonZeroDigit == true
            }
            if let extra {
                diagnostics.warn(
                    "an order's own shipping and discount are not read. Add them to its purchase",
                    at: extra.position)
            }
            guard index > 0, rows[index].text(number) == rows[index - 1].text(number) else {
                continue
            }
            for column in shared where rows[index][column] == nil {
                rows[index].set(column, to: rows[index - 1][column])
            }
        }
        if let cancelled = column(titled: "cancelledat") {
            addColumn("void", cells: rows.map { $0[cancelled]?.with(text: "yes") })
        }
        // The tax is the whole order's, and would otherwise be taken for the first line's.
        removeColumns(column(titled: "taxes").map { [$0] } ?? [])
    }
}
