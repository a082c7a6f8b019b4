import CarteSite

/// The groups of one item, in which its conditions' names are looked up.
final class ConditionScope {
    let groups: NameIndex<OptionGroup>
    private var choiceIndices: [Int: NameIndex<Choice>] = [:]

    init(_ groups: [OptionGroup]) { self.groups = NameIndex(groups) }

    func choices(ofGroupAt position: Int) -> NameIndex<Choice> {
        let group = groups.elements[position]
        let index = choiceIndices[position] ?? NameIndex(group.everyChoice)
        choiceIndices[position] = index
        return index
    }

    func resolved(_ written: OptionGroup) -> OptionGroup {
        var group = written
        group.when = written.when.map(resolved)
        for (index, choice) in written.choices.enumerated() {
            group.choices[index].unless = choice.unless.map(resolved)
            group.choices[index].price = resolved(choice.price)
        }
        return group
    }

    func resolved(_ table: PriceTable) -> PriceTable {
        var rows = table.rows
        for index in rows.indices { rows[index].when = resolved(rows[index].when) }
        return PriceTable(rows: rows)
    }

    func resolved(_ condition: Condition) -> Condition {
        Condition(
            condition.clauses.map { clause in
                guard let position = groups.position(of: clause.group) else { return clause }
                let choices = choices(ofGroupAt: position)
                return Condition.Clause(
                    group: groups.elements[position].id,
                    choices: clause.choices.map { choices[$0]?.id ?? $0 })
            })
    }
}
