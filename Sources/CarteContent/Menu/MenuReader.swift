import CarteSite

/// Reads categories and items, whichever format they came from.
final class MenuReader {
    /// What items take from their category, and categories from their file.
    private struct Inherited {
        var groups: [GroupDraft] = []
        var taxes: [String]
        var hours: Hours?
        /// Whether a group that was asked for is missing, so that the rules can't be judged.
        var isIncomplete = false
    }

    private let reader: Reader
    private let settings: Settings
    private let prose: ProseReader
    private let addresses: AddressBook
    private let groupReader: GroupReader
    private let binder: RuleBinder
    /// Nil when `options.json` can't be read.
    private var sharedGroups: [GroupDraft]? = []
    private var diagnostics: Diagnostics { reader.diagnostics }
    private var itemCount = 0
    private var categories: [Category] = []
    private let index = MenuIndex()

    init(edition: Edition, addresses: AddressBook) {
        (reader, settings, prose) = (edition.reader, edition.settings, edition.prose)
        self.addresses = addresses
        groupReader = GroupReader(reader: reader, language: settings.language)
        binder = RuleBinder(reader: reader)
    }

    /// Takes nil for a file that couldn't be parsed.
    func readSharedGroups(_ file: Value?) { sharedGroups = file.map(groupReader.sharedGroups) }

    /// Takes nil for a file that couldn't be parsed.
    func read(_ file: MenuFile?) {
        guard let file else {
            index.isIncomplete = true
            return
        }
        let shared = reader.fields(file.frontMatter, .menuFrontMatter)
        let base = inheriting(Inherited(taxes: settings.pricing.defaultTaxes), shared, isShared: true)
        for value in file.categories {
            guard let fields = reader.fields(value, .category) else { continue }
            let name = reader.name(in: fields)
            var category = Category(
                id: reader.identifier(in: fields, name: name ?? ""), name: reader.translation.of(name ?? ""))
            let inherited = inheriting(base, fields, isShared: true)
            category.position = categories.count
            category.description = prose.prose(fields["description"] ?? shared?["description"])
            category.hours = inherited.hours
            if name != nil { claim(.category(category.id), fields) }
            let items = reader.require("items", in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
            category.items = reader.list(items).compactMap { item($0, inheriting: inherited) }
            categories.append(category)
        }
    }

    func finish() -> (categories: [Category], index: MenuIndex) {
        if !index.isIncomplete, index.faulty.isEmpty {
            binder.checkLooseReferences {
                (sharedGroups ?? []).map(\.group) + categories.flatMap(\.items).flatMap(\.groups)
            }
        }
        index.categories = categories
        return (categories, index)
    }

    private func item(_ value: Value, inheriting base: Inherited) -> Item? {
        itemCount += 1
        guard itemCount <= Limits.items else {
            if itemCount == Limits.items + 1 {
                diagnostics.error(
                    "the menu has more than the limit of \(Limits.items) items. Split the shop", at: value.position)
            }
            return nil
        }
        let faultsBefore = diagnostics.faultsMet
        guard let fields = reader.fields(value, .item) else { return nil }
        let name = reader.name(in: fields)
        let id = reader.identifier(in: fields, name: name ?? "")
        var inherited = inheriting(base, fields, isShared: false)
        var references: [Reference] = []
        let price = price(in: fields, of: name, groups: &inherited.groups, noting: &references)

        var product = Product(id: id, name: name ?? "", price: price ?? PriceTable(.zero))
        product.taxes = inherited.taxes
        product.quantity = quantity(fields["quantity"]) ?? product.quantity
        let isSound = price != nil && !inherited.isIncomplete && !inherited.groups.contains(where: \.isFaulty)
        if isSound { binder.bind(inherited.groups, to: &product, priceReferences: references, fields: fields) }
        let proof =
            isSound && diagnostics.faultsMet == faultsBefore
            ? diagnostics.attempt(at: fields["price"]?.position ?? value.position) {
                try product.provenPrices(in: settings.money.currency)
            } : nil

        var item = Item(product: inLanguage(product), span: proof?.span ?? PriceSpan(lowest: .zero, highest: .zero))
        item.categoryPosition = categories.count
        item.isSoldOut = reader.flag(fields["soldOut"]) == true || proof?.isSoldOut == true
        item.description = prose.prose(fields["description"])
        item.picture = prose.pictures.picture(fields["image"], reader: reader)
        item.allergens = reader.allergens(fields["allergens"], language: settings.language)
        item.diets = reader.diets(fields["diets"], language: settings.language)
        item.hours = inherited.hours
        guard name != nil else { return nil }
        claim(.item(id), fields)
        for alias in reader.list(fields["aliases"], atMost: 100, of: "aliases") {
            guard let old = reader.identifier(alias), old != id, !item.aliases.contains(old) else { continue }
            addresses.claim(Route.item(old).address.file, at: alias.position, mend: "Remove this alias")
            item.aliases.append(old)
        }
        if proof == nil { index.faulty.insert(id) }
        return item
    }

    /// Names are translated last, since conditions may refer to a choice by its name as written.
    private func inLanguage(_ source: Product) -> Product {
        var product = source
        product.name = reader.translation.of(source.name)
        for (index, group) in source.groups.enumerated() where group.name.isEmpty || !settings.language.isMain {
            // Only the group that prices by size make has no name.
            product.groups[index].name =
                group.name.isEmpty ? settings.language.say(Phrase("Size")) : reader.translation.of(group.name)
            for (position, choice) in group.choices.enumerated() {
                product.groups[index].choices[position].name = reader.translation.of(choice.name)
            }
        }
        return product
    }

    private func price(
        in fields: Fields, of name: String?, groups: inout [GroupDraft], noting references: inout [Reference]
    ) -> PriceTable? {
        guard let value = fields["price"] else {
            if !fields.hasSlip {
                diagnostics.error(
                    "\(name?.quoted ?? "this item") has no price. Add one: after a spaced dash in a heading "
                        + "('## Tea — 3.50'), or as \"price\": 3.50", at: fields.position)
            }
            return nil
        }
        guard let sizes = diagnostics.attempt(at: value.position, { try Self.sizes(in: value) }) else { return nil }
        guard let sizes else { return groupReader.priceTable(value, mayBeNegative: false, noting: &references) }

        var group = OptionGroup(id: "size", name: "")
        var rows: [PriceTable.Row] = []
        for size in sizes.prefix(Limits.choices) {
            var choice = Choice(id: Identifier.make(size.key), name: size.key.trimmed)
            choice.isDefault = sizes.count == 1
            groupReader.add(choice, to: &group, at: size.position)
            let when = Condition([Condition.Clause(group: group.id, choices: [choice.id])])
            rows.append(PriceTable.Row(when: when, price: reader.money(size.value) ?? .zero))
        }
        groups.insert(GroupDraft(group: group, position: value.position), at: 0)
        return PriceTable(rows: rows)
    }

    private static func sizes(in price: Value) throws(Fault) -> [Value.Member]? {
        if case .text(let text) = price.kind, !PriceParser.isPrice(text) {
            return try PriceParser.sizes(in: text)?.map { Value.Member($0, Value(.text($1), at: price.position)) }
        }
        guard let sizes = price.members else { return nil }
        guard (1...Limits.choices).contains(sizes.count), sizes.allSatisfy({ !$0.key.trimmed.isEmpty }) else {
            throw Fault("name from 1 to \(Limits.choices) sizes, like {\"Small\": 7.5, \"Large\": 10.5}")
        }
        return sizes
    }

    private func inheriting(_ base: Inherited, _ fields: Fields?, isShared: Bool) -> Inherited {
        guard let fields else { return base }
        var result = base
        result.taxes = reader.taxIDs(fields["taxes"], in: settings.pricing) ?? base.taxes
        result.hours = reader.hours(fields["hours"]) ?? base.hours
        for entry in reader.list(fields["options"], atMost: Limits.groups - base.groups.count, of: "option groups") {
            let draft =
                entry.scalar.map { sharedGroup($0, at: entry.position) } ?? groupReader.group(entry, isShared: isShared)
            if let draft { result.groups.append(draft) } else { result.isIncomplete = true }
        }
        return result
    }

    private func sharedGroup(_ id: String, at position: Position) -> GroupDraft? {
        guard let sharedGroups else { return nil }
        if let draft = sharedGroups.named(id) { return draft }
        let mend = sharedGroups.isEmpty ? "Add it there" : id.suggestion(from: sharedGroups.map(\.id))
        diagnostics.error("options.json has no group \(id.quoted). \(mend)", at: position)
        return nil
    }

    private func quantity(_ value: Value?) -> ClosedRange<Int>? {
        guard let fields = reader.fields(value, .quantity) else { return nil }
        let min = reader.integer(fields["min"], in: 1...Limits.orderedQuantity) ?? 1
        return min...(reader.integer(fields["max"], in: min...Limits.orderedQuantity) ?? Limits.orderedQuantity)
    }

    private func claim(_ route: Route, _ fields: Fields) {
        let position = fields["id"]?.position ?? fields.position
        addresses.claim(route.address.file, at: position, mend: "Give one of them another 'id'")
    }
}
