/// An order as a cook reads it. `Scripts/core/documents/ticket.js` is the JavaScript port of this.
package struct Ticket: Sendable {
    /// One dish on the ticket. A text is empty when there is nothing to say.
    package struct Line: Sendable {
        /// The dish's quantity, number and name, such as "2 × #37 Burger".
        package let name: String
        package let details: String
        package let allergens: String
        package let note: String
        package let problem: String
    }

    package let title: String
    /// How and when the order is handed over, such as "Pickup Mar 13, 2026 12:30" or "Table 7".
    package let handover: String
    /// The customer's answers, each after its label.
    package let answers: [String]
    package let lines: [Line]

    package init(_ bill: Bill, shop: Shop) {
        let request = bill.request
        let reference = request.reference
        title = shop.say(
            request.change == 0
                ? Phrase("Order {reference}", ["reference": reference])
                : Phrase(
                    "CHANGE {count} to order {reference}",
                    ["count": String(request.change), "reference": reference]))
        let time = request.time.map { " " + shop.language.dates.format($0) } ?? ""
        handover =
            switch request.mode {
            case .pickup: shop.say(Phrase("Pickup")) + time
            case .delivery: shop.say(Phrase("Delivery")) + time
            case .table: shop.say(Phrase("Table {number}", ["number": request.table.oneLine]))
            }
        let given = shop.orderFields.compactMap { field -> String? in
            let answer = request.customer[field.id, default: ""].oneLine
            return answer.isEmpty ? nil : "\(shop.say(field.label)): \(answer)"
        }
        // Only an order from a shop with several ways to pay names one.
        let way = request.payWay.isEmpty ? nil : shop.payAheadName(for: request)
        answers = given + (way.map { ["\(shop.say(Phrase("Payment"))): \($0)"] } ?? [])
        lines = bill.lines.map { Line($0, shop: shop) }
    }
}

extension Ticket.Line {
    fileprivate init(_ line: PricedLine, shop: Shop) {
        let quantity = line.request.quantity
        let (perUnit, hasLabels) = line.choicesByGroup(arePerLine: false)
        let each =
            quantity > 1 && hasLabels
            ? shop.say(Phrase("each with {choices}", ["choices": perUnit])) : perUnit
        var seen: Set<String> = []
        let contained = (line.product?.allergens ?? []) + line.choices.flatMap(\.allergens)
        let typed = line.request.note.oneLine

        let number = line.product?.number.map { "#\($0) " } ?? ""
        name = "\(quantity) × \(number)\(line.name)".oneLine
        details =
            [each, line.choicesByGroup(arePerLine: true).text].filter { !$0.isEmpty }
            .joined(separator: " | ").oneLine
        allergens = shop.contains(contained.filter { seen.insert($0.name).inserted })
        note = typed.isEmpty ? "" : shop.say(Phrase("Note: {note}", ["note": typed]))
        let unknown = line.unknownChoices.joined(separator: ", ").oneLine
        let reason = line.problem.map(shop.describe) ?? ""
        problem = unknown.isEmpty ? reason : "\(reason) (\(unknown))"
    }
}

extension PricedLine {
    /// The ids of the requested choices that the menu's rules dropped from the selection.
    fileprivate var unknownChoices: [String] {
        guard let product, price == nil else { return [] }
        let typed = product.groups.filter { $0.textLimit != nil }.map(\.id)
        let asked = request.choices.filter { !typed.contains($0.key) }
        return Set(
            asked.flatMap { group, ids in ids.filter { selection[group]?.contains($0) != true } }
        ).sorted()
    }

    /// The choices after their groups' names, such as "Size: Large · Toppings: Ham, Olives".
    fileprivate func choicesByGroup(arePerLine: Bool) -> (text: String, hasLabels: Bool) {
        let texts = (product?.groups ?? []).compactMap { group -> (label: String, names: String)? in
            let chosen = group.chosen(in: selection).filter { $0.isPerLine == arePerLine }
            let typed = group.textLimit == nil || arePerLine ? [] : selection[group.id] ?? []
            let names = chosen.map { group.name(of: $0, in: selection) } + typed.map { "\"\($0)\"" }
            // A group's name such as "Served with" tells a cook nothing that its choice doesn't.
            let lastWord = group.name.lowercased().split(separator: " ").last ?? ""
            let endsInPreposition = ["with", "mit", "avec", "con", "com", "met"].contains {
                lastWord == $0 || lastWord == $0 + ":"
            }
            return names.isEmpty
                ? nil : (endsInPreposition ? "" : "\(group.name): ", names.joined(separator: ", "))
        }
        return (
            texts.map { $0 + $1 }.joined(separator: " · "), texts.contains { !$0.label.isEmpty }
        )
    }
}
