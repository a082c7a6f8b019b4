import CarteContent

/// Reads the many shapes in which a data file's records give their prices.
extension Records {
    /// An item's members, with a plain price in place of one that takes a second member to
    /// understand.
    func withPlainPrice(_ members: [Value.Member]) -> [Value.Member] {
        if let index = members.firstIndex(where: { $0.value["pricingModels"] != nil }),
            let sizes = Self.sizes(inPricingModels: members[index].value)
        {
            let others = members.filter {
                !MenuColumns.isPriceTitle($0.key) && $0.position != members[index].position
            }
            return others + [Value.Member("price", sizes)]
        }
        let priced = members.indices.filter {
            role(of: members[$0].key) == "price" || MenuColumns.isPriceTitle(members[$0].key)
        }
        var plain = members
        for index in priced {
            let price = members[index]
            guard
                let (other, value) = sizes(for: price, in: members)
                    ?? shownAmount(for: price, in: members)
            else { continue }
            plain[index] = Value.Member(price.key, value, at: price.position)
            plain.remove(at: other)
            return plain
        }
        return members
    }

    /// A delivery platform may name the sizes in one list, and price them by id in another.
    private static func sizes(inPricingModels variants: Value) -> Value? {
        guard let groups = variants["variantGroups"]?.elements, groups.count == 1 else {
            return nil
        }
        let sizes = (variants["pricingModels"]?.elements ?? []).compactMap {
            model -> Value.Member? in
            let id = model["variations"]?.elements?.first?["variationId"]?.scalar
            let name = groups[0]["variations"]?.elements?.first { $0["id"]?.scalar == id }?["name"]?
                .scalar
            return name.flatMap { name in model["price"].map { Value.Member(name, $0) } }
        }
        return sizes.isEmpty ? nil : Value(.object(sizes), at: variants.position)
    }

    /// Pairs a list of prices with the list of sizes beside it, and returns that list's index too.
    private func sizes(for price: Value.Member, in members: [Value.Member]) -> (Int, Value)? {
        guard let amounts = price.value.elements, !amounts.isEmpty,
            amounts.allSatisfy({ $0.scalar != nil || $0.isNull })
        else { return nil }
        let lists = members.indices.filter { index in
            let (key, names) = (members[index].key, members[index].value.elements ?? [])
            return key != price.key && names.count == amounts.count
                && names.allSatisfy { $0.scalar != nil }
                && [nil, "size", "options"].contains(role(of: key)) && key.keyForm != "tags"
        }
        let likeliest = lists.filter { isSizes(members[$0]) || role(of: members[$0].key) == "size" }
        guard let index = likeliest.first ?? (lists.count == 1 ? lists.first : nil) else {
            return nil
        }
        let names = (members[index].value.elements ?? []).compactMap(\.scalar)
        let sizes = zip(names, amounts).filter { !$1.isNull }.map { Value.Member($0, $1) }
        return (
            index, sizes.count == 1 ? sizes[0].value : Value(.object(sizes), at: price.position)
        )
    }

    /// Finds a formatted price that proves a bare number's unit, as `"$12.50"` does for `1250`, and
    /// `"300 g | 420 ₽"` for `420`. Returns that member's index and its amount.
    private func shownAmount(for price: Value.Member, in members: [Value.Member]) -> (Int, Value)? {
        let number = price.value["amount"] ?? price.value["value"] ?? price.value
        guard !request.isInCents, let digits = number.scalar, let units = Int(digits) else {
            return nil
        }
        for (index, member) in members.enumerated() where MenuColumns.isPriceTitle(member.key) {
            guard let shown = text(member.value), let written = shown.scalar, written != digits,
                case let parts = PricedParts(written, takesBareNumbers: false).parts,
                parts.count == 1,
                Int(parts[0].amount.filter(\.isNumber)) == units
                    || AmountScanner(parts[0].amount).amounts.first?.key == digits,
                let amount = shown.with(text: parts[0].amount)
            else { continue }
            return (index, amount)
        }
        return nil
    }

    /// Gives the price of a record that lists dishes to each of them that has none. Nil if the
    /// record is one item after all.
    /// - Parameter isInCategory: Whether the record is within a category. It is then taken for a
    ///   set meal, unless its dishes have prices or descriptions.
    /// - Parameter isAmongLists: Whether all the records beside it list things too. Only then are
    ///   bare names dishes.
    func sharingPrice(_ written: [Value.Member], isInCategory: Bool, isAmongLists: Bool) -> [Value
        .Member]?
    {
        let members =
            isAmongLists && !isInCategory ? written.map(Self.withRecordsForNames) : written
        guard let price = members.firstIndex(where: { role(of: $0.key) == "price" }),
            let list = members.firstIndex(where: {
                JSONRecords.isWrapper($0.key) && $0.value.elements?.first?.members != nil
            }),
            let dishes = members[list].value.elements?.map({ $0.members ?? [] }),
            dishes.allSatisfy({ name(in: $0) != nil }),
            case let keys = dishes.joined().map(\.key),
            !keys.contains(where: { ["quantity", "qty"].contains($0.keyForm) }),
            !isInCategory
                || keys.contains(where: { ["price", "description"].contains(role(of: $0)) })
        else { return nil }
        let priced = zip(members[list].value.elements ?? [], dishes).map { value, dish in
            let amounts = dish.filter { MenuColumns.isPriceTitle($0.key) }
            let hasOwnPrice =
                amounts.count > 1 || dish.contains { role(of: $0.key) == "price" || isSizes($0) }
            // One amount under a word such as "extra" is no price of its own, and is listed as not
            // taken.
            let others = dish.filter { !MenuColumns.isPriceTitle($0.key) }
            return Value(
                .object(hasOwnPrice ? dish : others + [members[price]]), at: value.position)
        }
        var shared = members
        shared[list] = Value.Member(
            members[list].key, Value(.list(priced), at: members[list].value.position))
        shared.remove(at: price)
        return shared
    }

    private static func withRecordsForNames(_ member: Value.Member) -> Value.Member {
        guard JSONRecords.isWrapper(member.key), let names = member.value.elements else {
            return member
        }
        let records = names.map { $0.scalar == nil ? $0 : Value(["name": $0], at: $0.position) }
        return Value.Member(member.key, Value(.list(records), at: member.value.position))
    }

    /// The price in a value, whatever its shape. A list of named sizes becomes prices by size.
    func price(_ value: Value, of dish: String) -> Value? {
        let sizes = (value.elements ?? []).compactMap { entry -> Value.Member? in
            let members = entry.members ?? []
            let name = members.first {
                ["size", "name"].contains(role(of: $0.key)) || $0.key == "label"
            }
            let price = members.first { role(of: $0.key) == "price" }?.value
            return name?.value.scalar.flatMap { name in price.map { Value.Member(name, $0) } }
        }
        if !sizes.isEmpty, sizes.count < value.elements?.count ?? 0 {
            diagnostics.warn(
                "one of these sizes lacks its name or its price, so none is taken",
                at: value.position)
            return nil
        }
        if !sizes.isEmpty {
            return sizes.count == 1 ? sizes[0].value : Value(.object(sizes), at: value.position)
        }
        if let amounts = value.elements?.filter({ !$0.isNull }), !amounts.isEmpty,
            amounts.allSatisfy({ $0.scalar.map(PriceParser.isPrice) == true })
        {
            guard amounts.count > 1 else { return amounts[0] }
            let names = amounts.indices.map(PriceCell.unnamedSize)
            diagnostics.warn(CellTidying.renaming(names, of: dish), at: value.position)
            return Value(
                .object(zip(names, amounts).map { Value.Member($0, $1) }), at: value.position)
        }
        if !request.isInCents, value["amount"] ?? value["value"] != nil,
            let shown = ["formatted", "display", "text"].lazy.compactMap({ value[$0] }).first,
            shown.scalar.map(PriceParser.isPrice) == true
        {
            return shown
        }
        // The amount may be nested, as in a delivery platform's `price_info`.
        if let amount = value["price"], amount.scalar != nil { return amount }
        if let amount = value["amount"] ?? value["value"] {
            guard amount.scalar?.allSatisfy(\.isNumber) == true, !request.isInCents,
                !request.isTrusted
            else {
                return amount
            }
            diagnostics.warn(
                "this amount may be in cents or in whole units. Add --cents if it is in cents, or --trust if it isn't",
                at: amount.position)
            return nil
        }
        if let members = value.members {
            return Value(.object(members.filter { !$0.value.isNull }), at: value.position)
        }
        return value.isNull ? nil : value
    }
}
