/// Reads the Offers sheet into the offers of `offers.json`.
struct OffersSheet {
    let names: DishNames
    let diagnostics: Diagnostics

    func offers(_ records: [SheetRecord]) -> [Value] { records.compactMap(offer) }

    /// The offer that a row describes. Nil if the row has a fault, which has then been reported.
    private func offer(_ written: SheetRecord) -> Value? {
        var record = written
        // An empty tick box says nothing.
        record.members.removeAll {
            ["free", "cheapest", "stacks"].contains($0.key) && $0.value.asWordFlag == false
        }
        for key in ["free", "cheapest"] where record[key]?.asWordFlag == true {
            record[key] = record[key]?.with(text: "1")
        }
        let (dishes, except, when) = (
            record.remove("dishes"), record.remove("except"), record.remove("when")
        )
        guard let sets = dishSets(in: dishes), let leftOut = dishSets(in: except) else {
            return nil
        }
        if let cell = dishes ?? except ?? when, record["sets"] != nil || record["on"] != nil {
            return refuse("this offer names its dishes twice. Keep just one", at: cell.position)
        }
        if let except, leftOut.count > 1 || leftOut.first?.count != nil {
            return refuse(
                "'Except' takes names with commas between them. Remove the + or the count",
                at: except.position)
        }
        let excepted = except.map { (cell: $0, targets: leftOut.flatMap(\.targets)) }
        let hasRounds = sets.count > 1 || sets.contains { $0.count != nil }
        let isDeal =
            record["price"] != nil || record["free"] != nil
            || (record["percent"] != nil && hasRounds)

        if let dishes, isDeal {
            let values = sets.map { set in
                var value = selector(set.targets, at: dishes.position, except: excepted, when: when)
                value["name"] = dishes.with(
                    text: set.label ?? (set.targets.count == 1 ? set.targets[0].name : ""))
                value["count"] = set.count.flatMap { dishes.with(text: String($0)) }
                return value.value
            }
            record["sets"] = Value(.list(values), at: dishes.position)
        } else if isDeal, record["sets"] == nil {
            return refuse(
                "an offer with a 'Price' or with 'Free' needs 'Dishes'. Name them, like Soup + Drinks",
                at: record.position)
        } else if let dishes, hasRounds {
            return refuse(
                "a + or a count makes a deal, and a deal needs a saving. Fill in 'Price', 'Free' or 'Percent off'",
                at: dishes.position)
        } else if let cell = dishes ?? except ?? when {
            record["on"] =
                selector(sets.flatMap(\.targets), at: cell.position, except: excepted, when: when)
                .value
        }
        if let cell = record["times"] ?? record["cheapest"], record["sets"] == nil {
            return refuse(
                "this cell only works for a deal. Put a count before the dishes, like 2 x Pizza, or leave this cell blank",
                at: cell.position)
        }
        guard gives(record) else {
            return refuse(
                "this offer gives nothing. Fill in 'Price', 'Percent off', 'Amount off', 'Free' or 'Free delivery'",
                at: record.position)
        }
        return record.value
    }

    private func gives(_ record: SheetRecord) -> Bool {
        ["price", "percent", "amount", "free"].contains { record[$0] != nil }
            || record["freeDelivery"].map { $0.asFlag != false } == true
    }

    private func dishSets(in cell: Value?) -> [DishNames.DishSet]? {
        guard let cell, let text = cell.scalar else { return [] }
        return diagnostics.attempt(at: cell.position) { try names.sets(in: text) }
    }

    /// - Parameter targets: The dishes and categories to select. An empty list means the whole
    ///   menu.
    private func selector(
        _ targets: [DishNames.Target], at position: Position,
        except: (cell: Value, targets: [DishNames.Target])? = nil, when: Value? = nil
    ) -> SheetRecord {
        var selector = SheetRecord(position: position)
        for (key, isCategory) in [("categories", true), ("items", false)] {
            let ids = targets.filter { $0.isCategory == isCategory }.map {
                Value(.text($0.id), at: position)
            }
            if !ids.isEmpty { selector[key] = Value(.list(ids), at: position) }
        }
        selector["when"] = when
        // Except applies only to those sets of a deal that contain some of its dishes.
        if let except,
            targets.isEmpty
                || !names.itemIDs(of: targets).isDisjoint(with: names.itemIDs(of: except.targets))
        {
            selector["except"] = self.selector(except.targets, at: except.cell.position).value
        }
        return selector
    }

    private func refuse(_ message: String, at position: Position) -> Value? {
        diagnostics.error(message, at: position)
        return nil
    }
}
