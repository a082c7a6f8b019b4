import CarteSite

/// Reads option groups and their choices.
struct GroupReader {
    /// Whether a choice's price is added to each unit, or once to the line.
    enum Basis: String, CaseIterable { case unit, line }

    /// How the chosen dishes' own prices add to the item's price, in a group that lists dishes.
    enum Charge: String, CaseIterable { case none, dearest, average }

    let reader: Reader
    var diagnostics: Diagnostics { reader.diagnostics }

    /// Reads `options.json`: groups by id, or a list of groups.
    func sharedGroups(_ value: Value?) -> [GroupDraft] {
        if let list = value?.elements { return list.compactMap { group($0, isShared: true) } }
        return reader.entries(value, "option groups by id, in { }").compactMap { entry in
            let id = reader.identifier(Value(.text(entry.key), at: entry.position))
            return group(entry.value, key: id ?? Identifier.make(entry.key), isShared: true)
        }
    }

    func group(_ value: Value, key: String? = nil, isShared: Bool) -> GroupDraft? {
        let faultsBefore = diagnostics.faultsMet
        guard let fields = reader.fields(value, GroupKey.self),
            let name = reader.text(fields[.name]) ?? key ?? reader.text(fields[.id])
                ?? reader.name(in: fields)
        else { return nil }
        let id = key ?? reader.identifier(in: fields, name: name)
        if let inner = fields[.id], key != nil, reader.identifier(inner) != key {
            diagnostics.error(
                "this group is listed under \(id.quoted), so that is its id. Remove this 'id'",
                at: inner.position)
        }
        if id == "quantity" {
            diagnostics.error(
                "the id 'quantity' is reserved for how many of an item are ordered. Give this "
                    + "group another id",
                at: value.position)
        }

        var references: [Reference] = []
        var group = OptionGroup(id: id, name: name)
        group.min = reader.integer(fields[.min], in: 0...Limits.choices) ?? 1
        let repeats =
            diagnostics.leniently { reader.integer(fields[.repeat], in: Limits.repeats) } ?? 1
        group.max =
            reader.integer(fields[.max], in: 1...9999)
            ?? (repeats == 1 ? 1 : max(repeats, group.min))
        group.free = reader.integer(fields[.free], in: 0...9999) ?? 0
        group.when = condition(fields[.when], isGate: true, noting: &references)
        let source = readKind(of: &group, from: fields)
        let hasOwnChoices =
            fields[.choices] != nil || (fields[.text] == nil && fields[.from] == nil)
        let choices =
            hasOwnChoices ? reader.require(.choices, in: fields, like: "[{\"name\": \"…\"}]") : nil
        let usual = usualPrice(in: fields, of: group, noting: &references)
        var ids: Set<String> = []
        var hidden: [String] = []
        for entry in reader.list(choices, atMost: Limits.choices, of: "choices") {
            guard
                let (written, isHidden) = choice(
                    entry, repeats: repeats, price: usual, noting: &references)
            else { continue }
            var choice = written
            choice.mostTimes = min(choice.mostTimes, group.max)
            add(choice, to: &group, taking: &ids, at: entry.position)
            if isHidden { hidden.append(choice.id) }
        }
        reader.translation.note(name)
        if diagnostics.faultsMet == faultsBefore, let fault = Self.contradiction(in: group) {
            diagnostics.error("the group \(id.quoted) \(fault)", at: value.position)
        }
        group.withhold(hidden)
        return GroupDraft(
            group: group, position: value.position, references: references, isShared: isShared,
            isFaulty: diagnostics.faultsMet > faultsBefore, source: source, repeats: repeats,
            choicePrice: usual)
    }

    /// The price of each choice that has none of its own.
    private func usualPrice(
        in fields: Fields<GroupKey>, of group: OptionGroup, noting references: inout [Reference]
    ) -> ChoicePrice {
        guard let value = fields[.price] else { return ChoicePrice() }
        if group.textLimit != nil || group.charge != nil {
            diagnostics.warn(
                "'price' is ignored in a group that has 'text' or 'charge'. Remove it, and put "
                    + "the price on the dish or on a choice",
                at: value.position)
            return ChoicePrice()
        }
        // An earlier release ignored this key, so a group with a fault in it must still build.
        return diagnostics.leniently { price(value, noting: &references) }
    }

    private func price(_ value: Value, noting references: inout [Reference]) -> ChoicePrice {
        let (table, isInDoubt) = diagnostics.watchingForDoubt {
            priceTable(Self.tableIfBySize(value), mayBeNegative: true, noting: &references)
        }
        return ChoicePrice(table: table, isInDoubt: isInDoubt || table == nil)
    }

    /// Reads `text`, `from` and `charge`, which a group may have in place of `choices`.
    /// - Returns: The selector under `from`, if there is one.
    private func readKind(of group: inout OptionGroup, from fields: Fields<GroupKey>) -> DishFinder
        .Wanted?
    {
        guard fields[.choices] == nil else {
            // An earlier release ignored these keys, so such a group must still build.
            for key in [GroupKey.text, .from, .charge] {
                guard let value = fields[key] else { continue }
                diagnostics.warn(
                    "\(key.rawValue.quoted) is ignored in a group that has 'choices'. "
                        + "Keep just one",
                    at: value.position)
            }
            return nil
        }
        if fields[.text] != nil, let from = fields[.from] {
            diagnostics.error(
                "a group can't have both 'text' and 'from'. Keep just one", at: from.position)
        }
        if let text = fields[.text] {
            let limit = text.asFlag == true ? nil : reader.fields(text, TextKey.self)?[.max]
            group.textLimit = reader.integer(limit, in: Limits.typedLength) ?? 30
            group.min = min(group.min, 1)
            group.max = 1
        }
        let charge: Charge? = reader.keyword(fields[.charge])
        group.charge = charge.flatMap { DishCharge(rawValue: $0.rawValue) }
        group.listsDishes = fields[.from] != nil
        if group.charge != nil, let written = fields[.charge], !group.listsDishes || group.free > 0
        {
            diagnostics.error(
                "'charge' works only in a group that has 'from' and no 'free'. Change the group, "
                    + "or remove 'charge'", at: written.position)
        }
        return reader.fields(fields[.from], SelectorKey.self).map { from in
            let others = reader.fields(from[.except], LeftOutKey.self).map(DishFinder.Wanted.init)
            return DishFinder.Wanted(from, leavingOut: others)
        }
    }

    func add(
        _ choice: Choice, to group: inout OptionGroup, taking ids: inout Set<String>,
        at position: Position
    ) {
        reader.translation.note(choice.name)
        guard ids.insert(choice.id).inserted else {
            return diagnostics.error(
                "\(group.id.quoted) has two choices with the id \(choice.id.quoted). Give this "
                    + "one another name or id",
                at: position)
        }
        group.choices.append(choice)
    }

    private func choice(
        _ value: Value, repeats: Int, price usual: ChoicePrice, noting references: inout [Reference]
    ) -> (Choice, isHidden: Bool)? {
        let spelledOut =
            value.scalar == nil
            ? value : Value(["name": value], at: value.position)
        guard let fields = reader.fields(spelledOut, ChoiceKey.self),
            let name = reader.text(fields[.name]) ?? reader.text(fields[.id])
                ?? reader.name(in: fields)
        else { return nil }
        var choice = Choice(id: reader.identifier(in: fields, name: name), name: name)
        let price = fields[.price].map { self.price($0, noting: &references) } ?? usual
        choice.price = price.table ?? choice.price
        choice.mostTimes =
            diagnostics.leniently { reader.integer(fields[.repeat], in: Limits.repeats) } ?? repeats
        choice.isPerLine = reader.keyword(fields[.per]) == Basis.line
        choice.isDefault = reader.flag(fields[.default]) ?? false
        choice.isSoldOut = reader.isSoldOut(fields) || price.isInDoubt
        choice.unless = condition(fields[.unless], isGate: true, noting: &references)
        let declared = AllergenReader(reader: reader).declaration(in: fields)
        choice.allergens = declared.allergens ?? []
        choice.hasUnknownAllergens = declared.leavesDoubt
        choice.hasBlankAllergens = declared.allergens == nil && !declared.leavesDoubt
        return (choice, reader.isHidden(fields))
    }

    private static func contradiction(in group: OptionGroup) -> String? {
        let hasOwnChoices = group.textLimit == nil && !group.listsDishes
        if hasOwnChoices, group.choices.isEmpty { return "has no choices. Add one" }
        if group.min > group.max {
            return "asks for at least \(group.min) but allows only \(group.max). Raise its 'max'"
        }
        if hasOwnChoices, group.min > group.mostPicks {
            return
                "asks for at least \(group.min) choices, but only \(group.mostPicks) can be "
                + "picked. Lower its 'min', or raise its 'repeat'"
        }
        let defaults = group.choices.count { $0.isDefault && $0.unless == nil }
        return defaults > group.max
            ? "has \(defaults) defaults but allows only \(group.max). Keep fewer defaults" : nil
    }
}

extension Reader {
    /// Reads groups with their choices, from an object or from a text such as `Size: Small /
    /// Medium; Ice: None`.
    func choicesByGroup(_ value: Value?) -> [Value.Member] {
        guard let value, case .text(let text) = value.kind else {
            return entries(value, "groups and choices, such as {\"size\": \"large\"}")
        }
        return text.split(whereSeparator: ";\n".contains).compactMap { line in
            let halves = line.split(maxSplits: 1, whereSeparator: ":：".contains).map(\.trimmed)
            guard halves.count == 2 else {
                diagnostics.error(
                    "\(line.trimmed.quoted) doesn't name a group and a choice. Write it like 'Size: Large'",
                    at: value.position)
                return nil
            }
            let choices = halves[1].split(separator: " / ").compactMap {
                value.with(text: $0.trimmed)
            }
            return Value.Member(halves[0], Value(.list(choices), at: value.position))
        }
    }

    /// Reads one choice's name or a list of names. A text is not split, since names may hold
    /// commas.
    func choiceNames(_ value: Value) -> [String] {
        value.isNull ? [] : (value.elements ?? [value]).compactMap(text)
    }
}
