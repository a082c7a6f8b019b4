import CarteSite

/// Writes the offers as the Offers sheet.
struct OffersExport {
    /// The dishes in one set of a deal, or the dishes that a reduction applies to.
    private struct Selection {
        var set = DishNames.DishSet()
        var except: [DishNames.Target] = []
        var when: String?
    }

    let cells: CellWriter
    let names: DishNames
    private var reader: Reader { cells.edition.reader }

    func sheet(of offers: Value?) -> SheetDraft {
        let usual =
            "name dishes except price percent amount free cheapest freeDelivery minimum times code hours modes description"
        var table = ExportedTable(
            name: SheetKind.offers.title, titles: .offerColumns, hints: ColumnHints.offers,
            keys: usual.words + "cap stacks when image sets on id".words, usualKeys: usual.words)
        for fields in reader.list(offers).compactMap({ reader.fields($0, OfferKey.self) }) {
            var row = ExportedTable.Row()
            for key in OfferKey.allCases {
                row[key.rawValue] = cells.cell(fields[key], for: key.rawValue)
            }
            row["id"] = cells.idCell(fields[.id], named: reader.text(fields[.name]) ?? "")
            if let plain = plainCells(of: fields) {
                (row["sets"], row["on"]) = (nil, nil)
                row.merge(plain.mapValues(SheetDraft.Cell.text)) { $1 }
            }
            table.rows.append(row)
        }
        return table.draft(cells: cells, frozenKey: "name")
    }

    /// The texts of the cells Dishes, Except and Only when. Nil if those cells can't express the
    /// offer's dishes.
    private func plainCells(of fields: Fields<OfferKey>) -> [String: String]? {
        let written = reader.list(fields[.sets] ?? fields[.on])
        var selections = written.compactMap(selection)
        guard let first = selections.first, selections.count == written.count,
            selections.allSatisfy({ $0.when == first.when })
        else { return nil }
        // The sheet reads a percentage as a deal only if Dishes has a plus or a count.
        if fields[.sets] != nil, fields[.percent] != nil, selections.count == 1 {
            selections[0].set.count = first.set.count ?? 1
        }

        let except = selections.map(\.except).first { !$0.isEmpty } ?? []
        let exceptIDs = names.itemIDs(of: except)
        let isExceptShared = selections.allSatisfy { selection in
            let overlaps =
                selection.set.targets.isEmpty
                || !names.itemIDs(of: selection.set.targets).isDisjoint(with: exceptIDs)
            return selection.except == (overlaps ? except : [])
        }
        let isAll = fields[.sets] == nil && first.set.targets.isEmpty
        guard isExceptShared, let dishes = isAll ? "" : text(of: selections.map(\.set)),
            let others = except.isEmpty ? "" : text(of: [DishNames.DishSet(targets: except)])
        else { return nil }
        return ["dishes": dishes, "except": others, "when": first.when ?? ""].filter {
            !$0.value.isEmpty
        }
    }

    private func selection(_ value: Value) -> Selection? {
        guard let fields = reader.fields(value, SetKey.self), let targets = targets(in: fields)
        else { return nil }
        var selection = Selection(when: cells.text(fields[.when], for: "when"))
        selection.set.targets = targets
        selection.set.count = fields[.count]?.scalar.flatMap { Int($0) }.flatMap {
            $0 == 1 ? nil : $0
        }
        let label = reader.text(fields[.name])
        selection.set.label = targets.map(\.name) == [label] ? nil : label
        guard let except = reader.fields(fields[.except], ExceptKey.self) else { return selection }
        guard except[.when] == nil, let others = self.targets(in: except), !others.isEmpty else {
            return nil
        }
        selection.except = others
        return selection
    }

    private func targets(in fields: Fields<some HasDishes>) -> [DishNames.Target]? {
        let found = [(fields[.categories], true), (fields[.items], false)].flatMap {
            list, isCategory in
            reader.list(list).map {
                names.target(id: reader.text($0) ?? "", isCategory: isCategory)
            }
        }
        return found.contains(nil) ? nil : found.compactMap { $0 }
    }

    /// The sets as text, such as `2 x Pizza + Cola`. Nil if that text would be read back
    /// differently.
    private func text(of sets: [DishNames.DishSet]) -> String? {
        let text = sets.map { set in
            (set.label.map { $0 + ": " } ?? "") + (set.count.map { "\($0) x " } ?? "")
                + set.targets.map(name).joined(separator: ", ")
        }.joined(separator: " + ")
        return (try? names.sets(in: text)) == sets ? text : nil
    }

    private func name(of target: DishNames.Target) -> String {
        let ways = [target.name, "\(target.name) (\(DishNames.remarks(for: target)[0]))"]
        return ways.first { (try? names.sets(in: $0))?.map(\.targets) == [[target]] } ?? target.id
    }
}
