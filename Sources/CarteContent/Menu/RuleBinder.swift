import CarteSite

/// Ties groups to an item: applies `fixed` and `without`, and turns the names in conditions into
/// the item's own ids.
final class RuleBinder {
    /// The most unknown names that get a suggestion. Each search costs a pass over every group.
    private static let mostNamesSuggested = 100

    private let reader: Reader
    private var diagnostics: Diagnostics { reader.diagnostics }
    /// References that some item couldn't resolve. They are reported only if no group in the shop
    /// matches them.
    private var loose: [Position: Reference] = [:]

    init(reader: Reader) { self.reader = reader }

    /// - Parameter priceReferences: The references in the item's own price table.
    func bind(
        _ drafts: [GroupDraft], to product: inout Product, priceReferences: [Reference],
        fields: Fields<ItemKey>
    ) {
        product.groups = drafts.map(\.group)
        for (index, draft) in drafts.enumerated()
        where drafts[..<index].contains(where: { $0.id == draft.id }) {
            diagnostics.error(
                "\(product.name.quoted) has the group \(draft.id.quoted) twice. It also gets the "
                    + "groups of its category, and a size group if its price names sizes. "
                    + "Remove one",
                at: fields[.options]?.position ?? fields.position)
        }
        if !priceReferences.isEmpty || drafts.contains(where: { !$0.references.isEmpty }) {
            let scope = ConditionScope(product.groups)
            for (index, draft) in drafts.enumerated() where !draft.references.isEmpty {
                for reference in draft.references {
                    check(
                        reference, from: index, in: scope, isShared: draft.isShared,
                        item: product.name)
                }
                product.groups[index] = scope.resolved(draft.group)
            }
            for reference in priceReferences {
                check(reference, from: drafts.count, in: scope, isShared: false, item: product.name)
            }
            product.price = scope.resolved(product.price)
        }
        narrow(&product, by: fields[.without], isFixing: false)
        narrow(&product, by: fields[.fixed], isFixing: true)
    }

    /// Reports the loose references that no group in the shop matches. Call it after the whole menu
    /// has been read.
    func checkLooseReferences(against everyGroup: () -> [OptionGroup]) {
        guard !loose.isEmpty else { return }
        var groupsByName: [String: [OptionGroup]] = [:]
        var ids: Set<String> = []
        for group in Set(everyGroup()) {
            for name in Set([group.id, group.name, group.id.lowercased()]) {
                groupsByName[name, default: []].append(group)
            }
            ids.insert(group.id)
        }
        let sortedIDs = ids.sorted()
        var suggestionsLeft = Self.mostNamesSuggested
        for (name, references) in Dictionary(grouping: loose.values, by: \.clause.group)
            .sorted(by: { $0.key < $1.key })
        {
            let groups = Set([name, Identifier.make(name)]).flatMap { groupsByName[$0] ?? [] }
            let choices = NameIndex(groups.flatMap { $0.everyChoice })
            let meant = groups.isEmpty && suggestionsLeft > 0 ? name.nearest(in: sortedIDs) : nil
            if groups.isEmpty { suggestionsLeft -= 1 }
            for reference in references.sorted(by: { $0.position < $1.position }) {
                if !groups.isEmpty {
                    refuseUnknownChoices(of: reference, among: choices)
                } else if let meant {
                    diagnostics.error(
                        "there is no group \(name.quoted). Did you mean \(meant.quoted)?",
                        at: reference.position)
                } else {
                    diagnostics.warn(
                        "no item has a group \(name.quoted), so this never matches. Remove it",
                        at: reference.position)
                }
            }
        }
    }

    private func check(
        _ reference: Reference, from owner: Int, in scope: ConditionScope, isShared: Bool,
        item: String
    ) {
        guard let target = scope.groups.position(of: reference.clause.group) else {
            loose[reference.position] = reference
            return
        }
        if reference.isGate, target >= owner {
            let groups = scope.groups.elements
            diagnostics.error(
                "'when' and 'unless' may name only earlier groups, but in \(item.quoted), \(groups[target].id.quoted) "
                    + "doesn't come before \(groups[owner].id.quoted). Change their order",
                at: reference.position)
        }
        let choices = scope.choices(ofGroupAt: target)
        if !isShared {
            refuseUnknownChoices(of: reference, among: choices)
        } else if reference.clause.choices.contains(where: { choices.position(of: $0) == nil }) {
            loose[reference.position] = reference
        }
    }

    private func refuseUnknownChoices(of reference: Reference, among choices: NameIndex<Choice>) {
        guard
            let unknown = reference.clause.choices.first(where: { choices.position(of: $0) == nil })
        else { return }
        diagnostics.error(
            "\(reference.clause.group.quoted) has no choice \(unknown.quoted). "
                + unknown.suggestion(from: Set(choices.elements.map(\.id)).sorted()),
            at: reference.position)
    }

    private func narrow(_ product: inout Product, by value: Value?, isFixing: Bool) {
        for entry in reader.choicesByGroup(value) {
            guard let index = NameIndex(product.groups).position(of: entry.key) else {
                let ids = product.groups.map(\.id)
                diagnostics.error(
                    "\(product.name.quoted) has no group \(entry.key.quoted). "
                        + (ids.isEmpty ? "Add it to 'options'" : entry.key.suggestion(from: ids)),
                    at: entry.position)
                continue
            }
            let choices = NameIndex(product.groups[index].everyChoice)
            let names = reader.choiceNames(entry.value)
            let ids = names.compactMap { choices[$0]?.id }
            let clause = Condition.Clause(group: entry.key, choices: names)
            refuseUnknownChoices(
                of: Reference(clause: clause, position: entry.value.position, isGate: false),
                among: choices)
            if !isFixing {
                product.groups[index].withhold(ids)
            } else if names.count != 1 {
                diagnostics.error(
                    "'fixed' takes one choice for each group. Name just one",
                    at: entry.value.position)
            } else if let id = ids.first {
                product.groups[index].fix(to: id)
            }
        }
    }
}
