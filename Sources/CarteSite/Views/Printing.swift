/// One card on the sheet of QR codes.
public struct QRCard: Sendable {
    /// Nil on the shop's own card.
    public let table: Int?
    public let code: QRCode
}

extension Shop {
    /// One for the shop and one for each table. Empty without a `url`.
    public var qrCards: [QRCard] {
        guard let url = url(of: .menu) else { return [] }
        let tables: [Int?] = [nil] + (0..<(ordering.tableCount ?? 0)).map { $0 + 1 }
        return tables.compactMap { table in
            QRCode(url + (table.map { "?table=\($0)" } ?? "")).map { QRCard(table: table, code: $0) }
        }
    }

    /// What costs extra in a category, a line for each group: ("Toppings", "Olives +$1.00, Ham +$2.00").
    public func extras(in category: Category) -> [(name: String, choices: String)] {
        var (seen, lines) = ([OptionGroup](), [(name: String, choices: String)]())
        for item in category.items {
            for group in item.groups where !item.product.isSized(by: group) && !seen.contains(group) {
                seen.append(group)
                let priced = group.choices.map { ($0.name, priceLabel(of: $0, in: group, of: item.product)) }.filter {
                    !$1.isEmpty
                }
                let line = (name: group.name, choices: priced.map { $0 + "\u{A0}" + $1 }.joined(separator: ", "))
                if !priced.isEmpty, !lines.contains(where: { $0 == line }) { lines.append(line) }
            }
        }
        return lines
    }
}
