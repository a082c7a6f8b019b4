import CarteSite

/// Reads which dishes an offer is about.
struct SelectorReader {
    let reader: Reader
    let menu: [Category]
    let finder: DishFinder

    func selector(_ fields: Fields<some HasCondition & HasExcept>) -> DishSelector {
        let except = reader.fields(fields[.except], ExceptKey.self)
        var others = except.map(DishFinder.Wanted.init)
        let isByChoice = except?[.when] != nil
        others?.mayMeanAll = isByChoice
        let wanted = DishFinder.Wanted(fields, leavingOut: isByChoice ? nil : others)
        let (fitting, when) = narrowed(
            finder.places(of: wanted).map { menu[$0] }, by: fields[.when])
        var selector = DishSelector(items: fitting.map(\.id), when: when)
        guard let except, let others else { return selector }

        let places = finder.places(of: others)
        let (excepted, condition) = narrowed(places.map { menu[$0] }, by: except[.when])
        selector.exception = condition.map { (excepted.map(\.id), $0) }
        selector.exceptedNames =
            condition.map { names(ofChoicesIn: $0, among: excepted) } ?? names(of: places)
        return selector
    }

    /// The names of these dishes. A category's name stands for its dishes if all are included.
    private func names(of places: [DishFinder.Place]) -> [String] {
        Dictionary(grouping: places, by: \.category).sorted { $0.key < $1.key }
            .flatMap { category, places in
                places.count == menu[category].items.count
                    ? [menu[category].name] : places.map { menu[$0].name }
            }
    }

    private func names(ofChoicesIn condition: Condition, among dishes: [Item]) -> [String] {
        condition.clauses.flatMap { clause in
            let known = dishes.flatMap(\.groups).filter { $0.id == clause.group }.flatMap(\.choices)
            return clause.choices.compactMap { id in known.first { $0.id == id }?.name }
        }
    }

    /// Returns the dishes that can meet a condition, and the condition with ids in place of names.
    private func narrowed(_ dishes: [Item], by when: Value?) -> ([Item], Condition?) {
        var references: [Reference] = []
        _ = GroupReader(reader: reader).condition(when, isGate: false, noting: &references)
        let clauses = dishes.isEmpty ? [] : references.map { clause($0, among: dishes) }
        let fitting = dishes.filter { dish in
            clauses.allSatisfy { clause in
                dish.groups.contains {
                    $0.id == clause.group && $0.choices.contains { clause.choices.contains($0.id) }
                }
            }
        }
        return (fitting, clauses.isEmpty ? nil : Condition(clauses))
    }

    /// Resolves the names in a clause to ids, which are the same in every language.
    private func clause(_ reference: Reference, among dishes: [Item]) -> Condition.Clause {
        func id(for name: String, among ids: [String], _ kind: String) -> String {
            if let id = [name, Identifier.make(name)].first(where: ids.contains) { return id }
            reader.diagnostics.error(
                "none of these dishes has the \(kind) \(name.quoted). "
                    + (ids.isEmpty
                        ? "Remove this condition" : name.suggestion(from: Set(ids).sorted())),
                at: reference.position)
            return name
        }
        let groups = dishes.flatMap(\.groups)
        let group = id(for: reference.clause.group, among: groups.map(\.id), "group")
        let known = groups.filter { $0.id == group }.flatMap { $0.everyChoice }.map(\.id)
        return Condition.Clause(
            group: group,
            choices: reference.clause.choices.map { id(for: $0, among: known, "choice") })
    }
}
