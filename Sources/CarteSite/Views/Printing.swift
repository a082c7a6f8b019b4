import Foundation

/// One card on the sheet of QR codes.
public struct QRCard: Sendable {
    /// The table's number. Nil on the shop's own card, and where tables have names.
    public let table: Int?
    /// The table's name or number. Nil on the shop's own card.
    public let tableName: String?
    /// The code that opens the menu, at this table if there is one.
    public let code: QRCode
}

extension Shop {
    private static let safeInQuery = CharacterSet.urlQueryAllowed.subtracting(["&", "+", "="])

    /// The QR code that opens the site. Nil when the shop has no `url`.
    public var orderCode: QRCode? { url(of: .home).flatMap { QRCode($0) } }

    /// A card for the shop and one for each table. Empty when the shop has no `url`.
    public var qrCards: [QRCard] {
        // Codes lead to the top of the site, so printed cards survive adding or removing `home.md`.
        guard let url = url(of: .home) else { return [] }
        let numbers = (0..<(ordering.handover.tables?.count ?? 0)).map { String($0 + 1) }
        let tables: [String?] = [nil] + numbers + tableNames
        return tables.compactMap { table in
            let encoded = table?.addingPercentEncoding(withAllowedCharacters: Self.safeInQuery)
            return QRCode(url + (encoded.map { "?table=" + $0 } ?? "")).map {
                QRCard(
                    table: numbers.isEmpty ? nil : table.flatMap { Int($0) }, tableName: table,
                    code: $0)
            }
        }
    }

    /// The choices in a category that cost extra or add an allergen. Each group has a line, which
    /// names the dishes that have it: ("Toppings (Margherita, Diavola)", "Olives +$1.00, Anchovies
    /// +$2.00 (fish)").
    public func extras(in category: Category) -> [(name: String, choices: String)] {
        printedOptions(in: category).compactMap { options in
            let telling = options.choices.filter {
                !$0.price.isEmpty || !$0.allergens.isEmpty || $0.hasUnknownAllergens
            }
            guard !telling.isEmpty else { return nil }
            let choices = telling.map { choice in
                let allergens = choice.allergens.map(\.name).joined(separator: ", ")
                let parts = [choice.name, choice.price, allergens.isEmpty ? "" : "(\(allergens))"]
                return parts.filter { !$0.isEmpty }.joined(separator: "\u{A0}")
            }
            return (
                "\(options.name) (\(options.dishes.joined(separator: ", ")))",
                choices.joined(separator: ", ")
            )
        }
    }
}
