/// Finds why a row can't be an item.
extension MenuTable {
    func isHidden(_ row: Table.Row) -> Bool {
        (columns.sale.hides(row) || tickedVisibility.contains { row[$0] == nil })
            && table.overflow(in: row) == nil
    }

    func fault(in row: Table.Row, named name: String) -> (
        message: String, position: Position
    )? {
        if let position = table.overflow(in: row) ?? strayCents(in: row) {
            return (Table.overflowMessage, position)
        }
        if Self.isSpreadsheetError(name) {
            return (
                "\(name.quoted) is a formula's error, not a name. Correct the formula",
                row[columns["name"]]?.position ?? row.position
            )
        }
        if isSoldOut(row) == nil {
            return (
                "the cell that says if \(name.quoted) is sold out is neither yes nor no. Write yes or no",
                (row[columns["soldOut"]] ?? row[columns["available"]])?.position ?? row.position
            )
        }
        let hasUnit = prices(in: row).allSatisfy { PriceWords.splitOffUnit($1.scalar ?? "") != nil }
        if columns.sale.isWeighed(row), !hasUnit {
            return (
                "\(name.quoted) is sold by weight. Give its price a unit, like 2.40 / 100 g",
                pricePosition(in: row)
            )
        }
        return prices(in: row).isEmpty
            ? ("\(name.quoted) has no price. Add one, or remove the row", pricePosition(in: row))
            : nil
    }

    /// Whether a row is sold out. Nil if its cell is neither yes nor no.
    func isSoldOut(_ row: Table.Row) -> Bool? {
        if columns.sale.saysSoldOut(row) { return true }
        if let mark = row[columns["soldOut"]], mark.asFlag != false { return mark.asFlag }
        guard let mark = row[columns["available"]] else { return availabilityIsTicked }
        return mark.asFlag.map(!)
    }

    /// Finds cents that have slipped into the next column. In CSV, `4,50` without quotes gives 4 as
    /// the price, and 50 in a column where no number belongs.
    private func strayCents(in row: Table.Row) -> Position? {
        guard let next = columns.prices.last.map({ $0.column + 1 }),
            row.text(next - 1)?.allSatisfy(\.isNumber) == true,
            table.header[next] == nil
                || ["description", "category", "allergens", "image"].contains(where: {
                    columns[$0] == next
                }),
            case .text(let cents) = row[next]?.kind, cents.count <= 2, cents.allSatisfy(\.isNumber)
        else { return nil }
        return row[next]?.position
    }

    private static func isSpreadsheetError(_ text: String) -> Bool {
        let isShouted = text.hasPrefix("#") && text == text.uppercased()
        return ["#N/A", "Loading...", "Loading…"].contains(text)
            || (isShouted && (text.hasSuffix("!") || text.hasSuffix("?")))
    }
}
