/// One piece of the browser's price table, with some of the items. A group that several of them
/// share is written once.
/// `Scripts/types/menu.d.ts` gives the shape.
package struct TablePiece: Sendable {
    private var entries: [(id: String, item: Item)] = []

    package init() {}

    package mutating func add(_ item: Item, as id: String) { entries.append((id, item)) }

    /// The piece as JSON, and for each item's id a checksum of all that the piece says about it.
    package func written(for shop: Shop) -> (json: JSON, checksums: [(String, UInt32)]) {
        var groups = SharedParts<OptionGroup>(areSame: ==) { $0.json(shop: shop) }
        var servings = SharedParts<ServingHours>(areSame: ===) { $0.json }
        let writer = ItemWriter(
            shop: shop, group: { groups.name(of: $0) }, serving: { servings.name(of: $0) })
        let items = entries.map { id, item in
            (id == item.id ? writer.json(of: item) : ["id": .text(id), "renamed": .text(item.id)])
                .string
        }
        return (
            [
                "items": .list(items.map(JSON.decimal)), "groups": groups.json,
                "servings": servings.json,
            ],
            zip(entries, items).map { ($0.id, $1.checksum) }
        )
    }
}

/// Parts that several items may have. Each is named by its contents, so that an item's text changes
/// with its own parts and with no others.
private struct SharedParts<Part> {
    let areSame: (Part, Part) -> Bool
    let write: (Part) -> JSON
    var known: [(part: Part, name: String, json: JSON)] = []

    var json: JSON { .object(known.map { ($0.name, $0.json) }) }

    mutating func name(of part: Part) -> JSON {
        if let same = known.first(where: { areSame($0.part, part) }) { return .text(same.name) }
        let json = write(part)
        known.append((part, SHA256(json.bytes).shortName, json))
        return .text(known[known.count - 1].name)
    }
}

private struct ItemWriter {
    let shop: Shop
    /// Gives the name by which an item refers to a shared group.
    let group: (OptionGroup) -> JSON
    /// Gives the name by which an item refers to shared serving hours.
    let serving: (ServingHours) -> JSON

    func json(of item: Item) -> JSON {
        let product = item.product
        let variants = OrderMode.allCases.map { mode -> (key: String, value: JSON?) in
            let terms = product.variants[mode].map {
                self.terms(of: $0.product, lowest: $0.span.lowest, varies: $0.span.varies)
            }
            return (mode.rawValue, terms.map(JSON.object))
        }
        let doubt = shop.doubtNote(beside: item.allergens ?? [], if: item.hasUnknownAllergens)
        let facts = [doubt, shop.depositNote(for: item), shop.additiveNote(for: item.additives)]
            .compactMap { $0 }
        let hasStep = product.quantityStep > 1
        let switches = product.groups.filter(product.isSwitch).map(\.id)
        let own: [(key: String, value: JSON?)] = [
            ("id", .text(item.id)),
            ("name", .text(product.name)),
            ("number", product.number.map(JSON.text)),
            ("unit", product.unit.map(JSON.text)),
            ("market", product.isMarketPrice ? .text(shop.describe(product.priceProblem)) : nil),
            ("deposit", product.deposit?.json),
            ("taxes", .texts(product.taxes)),
            ("min", .integer(product.quantity.lowerBound)),
            ("max", .integer(product.quantity.upperBound)),
            ("step", hasStep ? .integer(product.quantityStep) : nil),
            ("quantityRule", hasStep ? .text(shop.describe(product.quantityProblem)) : nil),
            ("picture", item.picture.map { .text($0.smallest.file) }),
            ("serving", product.serving.map(serving)),
            ("lead", product.timing.leadJSON),
            ("allergens", item.allergens.map { .texts($0.map(\.name)) }),
            ("facts", facts.isEmpty ? nil : .texts(facts)),
            ("switches", switches.isEmpty ? nil : .texts(switches)),
            ("modes", product.modes?.json),
            ("variants", product.variants.isEmpty ? nil : .object(variants)),
        ]
        return .object(own + terms(of: product, lowest: item.price, varies: item.priceVaries))
    }

    /// The members that can differ with the way of ordering.
    private func terms(of product: Product, lowest: Money, varies: Bool) -> [(
        key: String, value: JSON?
    )] {
        [
            ("price", product.price.json),
            ("lowest", product.price.flat == lowest ? nil : .money(lowest)),
            ("ofFewest", product.priceOfFewest.map(JSON.money)),
            ("varies", .mark(varies && shop.hasLivePrices)),
            ("groups", .list(product.groups.map(group))),
            ("sizedBy", product.groups.first(where: product.isSized).map { .text($0.id) }),
            ("soldOut", .mark(product.isSoldOut)),
        ]
    }
}

extension OptionGroup {
    fileprivate func json(shop: Shop) -> JSON {
        let choices = choices.map { choice -> JSON in
            let facts = shop.facts(of: choice)
            return [
                "id": .text(choice.id), "name": .text(choice.name), "price": choice.price.json,
                "perLine": .mark(choice.isPerLine), "isDefault": .mark(choice.isDefault),
                "soldOut": .mark(choice.isSoldOut), "unless": choice.unless?.json,
                "mostTimes": choice.mostTimes == 1 ? nil : .integer(choice.mostTimes),
                "needsPrice": .mark(choice.needsPrice),
                "serving": choice.timing.serving?.json,
                "lead": choice.timing.leadJSON,
                "facts": facts.isEmpty ? nil : .texts(facts),
                "allergens": choice.allergens.isEmpty ? nil : .texts(choice.allergens.map(\.name)),
            ]
        }
        return [
            "id": .text(id), "name": .text(name), "min": .integer(min), "max": .integer(max),
            "free": .integer(free),
            "fixed": .mark(isFixed), "when": when?.json, "hint": .text(shop.hint(for: self)),
            "inputType": .text(inputType), "choices": .list(choices),
            "textLimit": textLimit.map(JSON.integer),
            "charge": charge.map { .text($0.rawValue) },
            "fraction": fraction.map(JSON.text),
            "searchable": .mark(isSearchable),
            "listsDishes": .mark(listsDishes && shop.ordering.kitchen != nil),
        ]
    }
}

extension Timing {
    fileprivate var leadJSON: JSON? { leadMinutes == 0 ? nil : .integer(leadMinutes) }
}

extension PriceTable {
    fileprivate var json: JSON {
        flat.map(JSON.money) ?? .list(rows.map { .list([$0.when.json, .money($0.price)]) })
    }
}

extension Condition {
    // Clauses are pairs, because an object would lose a group named `__proto__`.
    var json: JSON {
        .list(clauses.map { .list([.text($0.group), .texts($0.choices)]) })
    }
}
