/// Some items of the price table.
/// Groups that they share are written once.
/// `Scripts/types/menu.d.ts` gives the shape.
package struct TablePiece: Sendable {
    private var entries: [(id: String, item: Item)] = []

    package init() {}

    package mutating func add(_ item: Item, as id: String) { entries.append((id, item)) }

    package func json(shop: Shop) -> JSON {
        var groups: [OptionGroup] = []
        func position(of group: OptionGroup) -> JSON {
            if let known = groups.firstIndex(of: group) { return .integer(known) }
            groups.append(group)
            return .integer(groups.count - 1)
        }
        var servings: [ServingHours] = []
        func position(of serving: ServingHours) -> JSON {
            if let known = servings.firstIndex(where: { $0 === serving }) { return .integer(known) }
            servings.append(serving)
            return .integer(servings.count - 1)
        }
        let items = entries.map { id, item -> JSON in
            guard id == item.id else { return ["id": .text(id), "renamed": .text(item.id)] }
            let product = item.product
            return [
                "id": .text(id), "name": .text(product.name), "price": product.price.json,
                "lowest": .money(item.price),
                "groups": .list(product.groups.map(position)), "taxes": .texts(product.taxes),
                "min": .integer(product.quantity.lowerBound),
                "max": .integer(product.quantity.upperBound),
                "sizedBy": product.groups.first(where: product.isSized).map { .text($0.id) },
                "soldOut": .mark(item.isSoldOut),
                "picture": item.picture.map { .text($0.smallest.file) },
                "serving": product.serving.map(position),
                "allergens": item.allergens.map { .texts($0.map(\.name)) },
            ]
        }
        return [
            "items": .list(items),
            "groups": .list(groups.map { $0.json(shop: shop) }),
            "servings": .list(servings.map { ["hours": $0.hours.json, "label": .text($0.label)] }),
        ]
    }
}

extension OptionGroup {
    fileprivate func json(shop: Shop) -> JSON {
        let choices = choices.map { choice -> JSON in
            [
                "id": .text(choice.id), "name": .text(choice.name), "price": choice.price.json,
                "perLine": .mark(choice.isPerLine), "isDefault": .mark(choice.isDefault),
                "soldOut": .mark(choice.isSoldOut), "unless": choice.unless?.json,
                "allergens": choice.allergens.isEmpty ? nil : .texts(choice.allergens.map(\.name)),
            ]
        }
        return [
            "id": .text(id), "name": .text(name), "min": .integer(min), "max": .integer(max),
            "free": .integer(free),
            "fixed": .mark(isFixed), "when": when?.json, "hint": .text(shop.hint(for: self)),
            "inputType": .text(inputType), "choices": .list(choices),
        ]
    }
}

extension PriceTable {
    fileprivate var json: JSON {
        flat.map(JSON.money) ?? .list(rows.map { .list([$0.when.json, .money($0.price)]) })
    }
}

extension Condition {
    // Pairs rather than an object, in which a group named `__proto__` would be lost.
    fileprivate var json: JSON {
        .list(clauses.map { .list([.text($0.group), .texts($0.choices)]) })
    }
}
