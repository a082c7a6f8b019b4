import CarteSite

/// Ties groups to an item: applies `fixed` and `without`, and turns the names in conditions into the item's own ids.
final class RuleBinder {
    private let reader: Reader
    private var diagnostics: Diagnostics { reader.diagnostics }
    /// References that some item couldn't resolve. That is no fault unless nothing in the shop can.
    private var loose: [Position: Reference] = [:]

    init(reader: Reader) { self.reader = reader }

    /// - Parameter priceReferences: Those in the item's own price table.
    func bind(_ drafts: [GroupDraft], to product: inout Product, priceReferences: [Reference], fields: Fields) {
        let whole = drafts.map(\.group)
        for (index, draft) in drafts.enumerated() {
            if drafts[..<index].contains(where: { $0.id == draft.id }) {
                diagnostics.error(
                    "\(product.name.quoted) has the group \(draft.id.quoted) twice, counting its category's and the one "
                        + "that prices by size make. Remove one", at: fields["options"]?.position ?? fields.position)
            }
            for reference in draft.references {
                check(reference, from: index, among: whole, isShared: draft.isShared, item: product.name)
            }
        }
        for reference in priceReferences {
            check(reference, from: whole.count, among: whole, isShared: false, item: product.name)
        }

        product.groups = drafts.map { $0.references.isEmpty ? $0.group : resolved($0.group, among: whole) }
        if !priceReferences.isEmpty { product.price = resolved(product.price, among: whole) }
        narrow(&product, by: fields["without"], isFixing: false)
        narrow(&product, by: fields["fixed"], isFixing: true)
    }

    /// Call once the whole menu is read.
    func checkLooseReferences(against everyGroup: () -> [OptionGroup]) {
        guard !loose.isEmpty else { return }
        let everyGroup = Array(Set(everyGroup()))
        let ids = Set(everyGroup.map(\.id)).sorted()
        for reference in loose.values.sorted(by: { $0.position < $1.position }) {
            let name = reference.clause.group
            let groups = everyGroup.filter { [$0].named(name) != nil }
            if !groups.isEmpty {
                refuseUnknownChoices(of: reference, among: groups.flatMap { $0.choices + $0.withheld })
            } else if let meant = name.nearest(in: ids) {
                diagnostics.error(
                    "there is no group \(name.quoted). Did you mean \(meant.quoted)?", at: reference.position)
            } else {
                diagnostics.warn(
                    "no item has a group \(name.quoted), so this never matches. Remove it", at: reference.position)
            }
        }
    }

    private func check(
        _ reference: Reference, from owner: Int, among groups: [OptionGroup], isShared: Bool, item: String
    ) {
        guard let target = groups.index(named: reference.clause.group) else {
            loose[reference.position] = reference
            return
        }
        if reference.isGate, target >= owner {
            diagnostics.error(
                "'when' and 'unless' may name only earlier groups, but in \(item.quoted), \(groups[target].id.quoted) "
                    + "doesn't come before \(groups[owner].id.quoted). Change their order", at: reference.position)
        }
        if !isShared {
            refuseUnknownChoices(of: reference, among: groups[target].choices)
        } else if reference.clause.choices.contains(where: { groups[target].choices.named($0) == nil }) {
            loose[reference.position] = reference
        }
    }

    private func refuseUnknownChoices(of reference: Reference, among choices: [Choice]) {
        guard let unknown = reference.clause.choices.first(where: { choices.named($0) == nil }) else { return }
        diagnostics.error(
            "\(reference.clause.group.quoted) has no choice \(unknown.quoted). "
                + unknown.suggestion(from: Set(choices.map(\.id)).sorted()), at: reference.position)
    }

    private func narrow(_ product: inout Product, by value: Value?, isFixing: Bool) {
        for entry in reader.entries(value, "groups and choices, such as {\"size\": \"large\"}") {
            guard let index = product.groups.index(named: entry.key) else {
                let mend =
                    product.groups.isEmpty
                    ? "Add it to 'options'" : entry.key.suggestion(from: product.groups.map(\.id))
                diagnostics.error(
                    "\(product.name.quoted) has no group \(entry.key.quoted). \(mend)", at: entry.position)
                continue
            }
            let choices = product.groups[index].choices
            let names = reader.choiceNames(entry.value)
            let ids = names.compactMap { choices.named($0)?.id }
            let clause = Condition.Clause(group: entry.key, choices: names)
            refuseUnknownChoices(
                of: Reference(clause: clause, position: entry.value.position, isGate: false), among: choices)
            if !isFixing {
                product.groups[index].withhold(ids)
            } else if names.count != 1 {
                diagnostics.error("'fixed' takes one choice for each group. Name just one", at: entry.value.position)
            } else if let id = ids.first {
                product.groups[index].fix(to: id)
            }
        }
    }

    private func resolved(_ group: OptionGroup, among groups: [OptionGroup]) -> OptionGroup {
        var group = group
        group.when = group.when.map { resolved($0, among: groups) }
        for (index, choice) in group.choices.enumerated() {
            group.choices[index].unless = choice.unless.map { resolved($0, among: groups) }
            group.choices[index].price = resolved(choice.price, among: groups)
        }
        return group
    }

    private func resolved(_ table: PriceTable, among groups: [OptionGroup]) -> PriceTable {
        PriceTable(rows: table.rows.map { PriceTable.Row(when: resolved($0.when, among: groups), price: $0.price) })
    }

    private func resolved(_ condition: Condition, among groups: [OptionGroup]) -> Condition {
        Condition(
            condition.clauses.map { clause in
                guard let group = groups.named(clause.group) else { return clause }
                return Condition.Clause(
                    group: group.id, choices: clause.choices.map { group.choices.named($0)?.id ?? $0 })
            })
    }
}
