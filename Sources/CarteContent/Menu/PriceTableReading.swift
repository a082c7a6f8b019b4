import CarteSite

/// Reads price tables, and the conditions in them and in groups.
extension GroupReader {
    /// Reads a price: one amount, or a list of rows where the first that matches wins.
    func priceTable(_ value: Value, mayBeNegative: Bool, noting references: inout [Reference])
        -> PriceTable?
    {
        guard value.elements != nil else {
            return reader.money(value, mayBeNegative: mayBeNegative).map(PriceTable.init)
        }
        var rows: [PriceTable.Row] = []
        var positions: [Position] = []
        for entry in reader.list(value, atMost: Limits.priceRows, of: "rows") {
            guard let fields = reader.fields(entry, PriceRowKey.self) else { continue }
            let when = condition(fields[.when], isGate: false, noting: &references) ?? Condition()
            positions.append(entry.position)
            let price = reader.money(
                reader.require(.price, in: fields, like: "3.50"), mayBeNegative: mayBeNegative)
            var row = PriceTable.Row(when: when, price: price ?? .zero)
            row.modes = reader.modes(fields[.modes])
            rows.append(row)
        }
        let table = PriceTable(rows: rows)
        for row in table.shadowedRows {
            diagnostics.warn(
                "this row never applies, since an earlier one matches first. Move it up",
                at: positions[row])
        }
        return table
    }

    /// Expands a choice's `{"Small": 1, "Large": 1.5}` into a price table with a row for each size.
    /// Any other price is returned unchanged.
    static func tableIfBySize(_ price: Value) -> Value {
        guard let sizes = price.members else { return price }
        let rows = sizes.map { size in
            let when = Value(["size": Value(.text(size.key), at: size.position)], at: size.position)
            return Value(["when": when, "price": size.value], at: size.position)
        }
        return Value(.list(rows), at: price.position)
    }

    func condition(_ value: Value?, isGate: Bool, noting references: inout [Reference])
        -> Condition?
    {
        let clauses = reader.choicesByGroup(value).map { entry in
            let clause = Condition.Clause(
                group: entry.key.trimmed, choices: reader.choiceNames(entry.value))
            if clause.choices.isEmpty {
                diagnostics.error(
                    "this condition names the group \(entry.key.quoted), but none of its choices. "
                        + "Add one",
                    at: entry.position)
            }
            references.append(Reference(clause: clause, position: entry.position, isGate: isGate))
            return clause
        }
        return clauses.isEmpty ? nil : Condition(clauses)
    }
}
