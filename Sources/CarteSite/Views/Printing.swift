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
        var (seen, lines) = ([OptionGroup](), [(name: String, labels: [String])]())
        for item in category.items {
            for group in item.groups where !seen.contains(group) && !item.product.isSized(by: group) {
                // Only recent groups are compared, or a category of thousands would take quadratic time.
                seen = seen.suffix(Limits.groups) + [group]
                for choice in group.choices {
                    let price = priceLabel(of: choice, in: group, of: item.product)
                    guard !price.isEmpty else { continue }
                    let index = lines.firstIndex { $0.name == group.name } ?? lines.count
                    if index == lines.count { lines.append((group.name, [])) }
                    let label = choice.name + "\u{A0}" + price
                    if !lines[index].labels.contains(label) { lines[index].labels.append(label) }
                }
            }
        }
        return lines.map { ($0, $1.joined(separator: ", ")) }
    }
}
