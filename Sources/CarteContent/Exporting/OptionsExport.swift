import CarteSite

/// Writes option groups as the Options sheet, and says how a dish's cell refers to them.
struct OptionsExport {
    private struct Group: Named {
        let id: String
        let name: String
        let fields: Fields<GroupKey>
        /// The group as YAML, which is compared to tell whether two dishes' own groups are the
        /// same.
        let written: String
    }

    private let cells: CellWriter
    private var reader: Reader { cells.edition.reader }
    private var groups: [Group] = []
    /// The shared groups from `options.json` and the Options sheet, which dishes refer to by name.
    private var shared = NameIndex<Group>([])
    private(set) var ignored: [Value.Member] = []

    /// - Parameter file: What `options.json` holds.
    init(file: Value?, sheet: [Value], cells: CellWriter) {
        self.cells = cells
        let keyed = (file?.members ?? []).filter { $0.key != "$schema" }.compactMap {
            group($0.value, key: $0.key.trimmed)
        }
        groups = keyed + ((file?.elements ?? []) + sheet).compactMap { group($0) }
        shared = NameIndex(groups)
    }

    private func group(_ value: Value, key: String? = nil) -> Group? {
        guard let fields = reader.fields(value, GroupKey.self),
            let name = reader.text(fields[.name]) ?? key ?? reader.text(fields[.id])
        else { return nil }
        return Group(
            id: key ?? reader.identifier(in: fields, name: name), name: name, fields: fields,
            written: CellWriter.yaml(value))
    }

    /// The Options cell for these lists of groups. A group that is written inside a dish moves to
    /// the Options sheet, unless its name is taken there.
    mutating func cell(for lists: [Value?]) -> SheetDraft.Cell? {
        let entries = lists.compactMap { $0 }.flatMap(entries).map { entry -> Value in
            let known =
                entry.scalar.flatMap {
                    shared[$0]
                        ?? shared.elements.first(where: { $0.name.keyForm == entry.scalar?.keyForm }
                        )
                } ?? movedToSheet(entry)
            return known.flatMap { entry.with(text: reference(to: $0)) } ?? entry
        }
        guard let first = entries.first else { return nil }
        let names = entries.compactMap(\.scalar)
        let text = names.joined(separator: ", ")
        return .text(
            names.count == entries.count
                ? text : CellWriter.yaml(Value(.list(entries), at: first.position)))
    }

    private func entries(in list: Value) -> [Value] {
        guard case .text(let text) = list.kind else { return reader.list(list) }
        return (try? OptionsInWords.entries(in: text, at: list.position) { shared[$0]?.name == $0 })
            ?? []
    }

    private mutating func movedToSheet(_ value: Value) -> Group? {
        guard value.members != nil, let own = group(value) else { return nil }
        if let same = groups.first(where: { $0.written == own.written && $0.id == own.id }) {
            return same
        }
        guard
            !groups.contains(where: {
                $0.id.lowercased() == own.id.lowercased() || $0.name == own.name
            })
        else { return nil }
        groups.append(own)
        return own
    }

    private func reference(to group: Group) -> String {
        let isPlain = !group.name.contains(where: ",;:、，：\n[{".contains)
        let isClear = !groups.contains {
            $0.id != group.id && ($0.name == group.name || $0.id == group.name)
        }
        return isPlain && isClear ? group.name : group.id
    }

    mutating func sheet() -> SheetDraft {
        let usual = "group choice price min max free default allergens soldOut".words
        let more =
            "mayContain hidden per when unless repeat choiceRepeat text from charge groupPrice groupID id"
            .words
        var table = ExportedTable(
            name: SheetKind.options.title, titles: .optionColumns, hints: ColumnHints.options,
            keys: usual + more, usualKeys: usual)
        for group in groups {
            ignored += group.fields.ignored
            var rows = reader.list(group.fields[.choices]).compactMap {
                row(ofChoice: $0, in: &table)
            }
            let first = ownCells(of: group).merging(rows.first ?? [:]) { own, _ in own }
            rows = [first] + rows.dropFirst()
            table.rows += rows
        }
        return table.draft(cells: cells, frozenKey: "choice")
    }

    private func ownCells(of group: Group) -> ExportedTable.Row {
        let fields = group.fields
        var row: ExportedTable.Row = ["group": .text(group.name)]
        for key in [GroupKey.min, .max, .free, .when, .repeat, .charge] {
            row[key.rawValue] = cells.cell(fields[key], for: key.rawValue)
        }
        row["min"] = row["min"] ?? .number("1")
        if fields[.repeat] == nil, fields[.text] == nil { row["max"] = row["max"] ?? .number("1") }
        row["groupPrice"] = cells.cell(fields[.price], for: "groupPrice")
        row["text"] = fields[.text].map { .text($0["max"]?.scalar ?? "yes") }
        if let from = fields[.from] {
            let categories =
                from.members?.count == 1 ? cells.text(from["categories"], for: "from") : nil
            row["from"] = .text(
                categories.flatMap { $0.hasPrefix("[") ? nil : $0 } ?? CellWriter.yaml(from))
        }
        if group.id != Identifier.make(group.name)
            || groups.count(where: { $0.name == group.name }) > 1
        {
            row["groupID"] = .text(group.id)
        }
        return row
    }

    private mutating func row(ofChoice value: Value, in table: inout ExportedTable) -> ExportedTable
        .Row?
    {
        guard
            let fields = reader.fields(
                value.scalar == nil ? value : value.nested(under: ["name"]), ChoiceKey.self),
            let name = reader.text(fields[.name]) ?? reader.text(fields[.id])
        else { return nil }
        ignored += fields.ignored
        var row = cells.saleAndAllergens(of: fields)
        row["choice"] = .text(name)
        for key in [ChoiceKey.per, .default, .unless] {
            row[key.rawValue] = cells.cell(fields[key], for: key.rawValue)
        }
        row["choiceRepeat"] = cells.cell(fields[.repeat], for: "repeat")
        row["id"] = cells.idCell(fields[.id], named: name)
        guard let sizes = fields[.price]?.members, !sizes.isEmpty else {
            row["price"] = cells.cell(fields[.price], for: "price")
            return row
        }
        for size in sizes {
            let key =
                ExportedTable.priceColumn
                + (MenuColumns.isSizeTitle(size.key) ? size.key : "Price (\(size.key))")
            table.addColumn(key) { $0.hasPrefix("price") }
            row[key] = cells.cell(size.value, for: "price")
        }
        return row
    }
}
