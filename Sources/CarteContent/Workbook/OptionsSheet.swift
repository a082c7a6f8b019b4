/// Reads the Options sheet, which has a choice in each row, into the groups of `options.json`.
struct OptionsSheet {
    private struct Group {
        var fields: SheetRecord
        var choices: [Value] = []
    }

    /// The columns that belong to a group, each with its key there.
    private static let groupKeys = [
        "min": "min", "max": "max", "free": "free", "when": "when", "text": "text", "from": "from",
        "charge": "charge", "groupID": "id", "groupPrice": "price",
    ]

    let diagnostics: Diagnostics

    func groups(_ records: [SheetRecord]) -> [Value] {
        var groups: [Group] = []
        var current: Int?
        for var record in records {
            let name = record.remove("group")
            let choice = record.remove("choice")
            // A row without a choice describes only its group, so its id is the group's.
            if choice == nil, name != nil, record["groupID"] == nil {
                record["groupID"] = record.remove("id")
            }
            if let name {
                current = place(of: name, id: record["groupID"], in: &groups, after: current)
            }
            guard let current else {
                diagnostics.error(
                    "this row belongs to no group. Name one under 'Group'", at: record.position)
                continue
            }
            record["price"] = price(in: record)
            if choice == nil, name != nil, record["groupPrice"] == nil {
                record["groupPrice"] = record.remove("price")
            }
            if groups[current].choices.isEmpty, let repeats = record.remove("repeat") {
                groups[current].fields["repeat"] = repeats
            }
            moveGroupFields(from: &record, to: &groups[current].fields)
            if let repeats = record.remove("choiceRepeat") { record["repeat"] = repeats }
            if let choice {
                record["name"] = choice
                if record["price"] == nil { warnOfPrice(inName: choice) }
                groups[current].choices.append(Value(.object(record.members), at: choice.position))
            } else if let stray = record.members.first(where: { $0.value.scalar != "FALSE" }) {
                diagnostics.error(
                    "this row has no choice. Name one under 'Choice'", at: stray.position)
            }
        }
        return groups.map { group in
            var fields = group.fields
            if !group.choices.isEmpty {
                fields["choices"] = Value(.list(group.choices), at: fields.position)
            }
            return fields.value
        }
    }

    private func warnOfPrice(inName choice: Value) {
        let name = choice.scalar ?? ""
        let words = name.words.dropFirst()
        let isSurcharge = name.contains(#/[+＋] ?\D?\d/#)
        guard isSurcharge || words.contains(where: PriceParser.isClearlyPrice) else { return }
        diagnostics.caution(
            "\(name.quoted) seems to hold a price, which would not be charged. Write the amount under 'Price'",
            at: choice.position)
    }

    /// The index of the group with this name, which is added if it is new. A repeated name
    /// continues its group, unless the row gives another id.
    private func place(of name: Value, id: Value?, in groups: inout [Group], after current: Int?)
        -> Int
    {
        func isSame(_ index: Int) -> Bool {
            let fields = groups[index].fields
            return fields["name"]?.scalar == name.scalar
                && (id == nil || fields["id"]?.scalar == id?.scalar)
        }
        if let known = current.flatMap({ isSame($0) ? $0 : nil })
            ?? groups.indices.first(where: isSame)
        {
            return known
        }
        groups.append(
            Group(
                fields: SheetRecord(position: name.position, members: [Value.Member("name", name)]))
        )
        return groups.count - 1
    }

    private func moveGroupFields(from record: inout SheetRecord, to group: inout SheetRecord) {
        for member in record.members {
            guard let key = Self.groupKeys[member.key] else { continue }
            record[member.key] = nil
            let value = Self.spelledOut(member.value, for: key)
            guard let earlier = group[key] else {
                group[key] = value
                continue
            }
            if earlier.scalar != value.scalar {
                diagnostics.error(
                    "\(member.key.quoted) applies to the whole group, but there is a different value at "
                        + "\(diagnostics.placeInWords(of: earlier.position)). Keep just one",
                    at: member.position)
            }
        }
    }

    /// A number under `text` is the most characters, and a name under `from` is a category.
    private static func spelledOut(_ cell: Value, for key: String) -> Value {
        guard cell.scalar != nil else { return cell }
        if key == "text", cell.asWordFlag == nil { return cell.nested(under: ["max"]) }
        return key == "from" ? cell.nested(under: ["categories"]) : cell
    }

    /// Beside prices by size, the plain price holds for the other sizes.
    private func price(in record: SheetRecord) -> Value? {
        let sizes = record.sizes.filter { !MenuTable.meansNoSuchSize($0.value) }
        guard let first = sizes.first else { return record["price"].map(sizesInOneCell) }
        let bySize = Value(.object(sizes), at: first.position)
        guard let plain = record["price"] else { return bySize }
        let rows = GroupReader.tableIfBySize(bySize).elements ?? []
        return Value(.list(rows + [plain.nested(under: ["price"])]), at: first.position)
    }

    private func sizesInOneCell(_ cell: Value) -> Value {
        guard let text = cell.scalar, let sizes = try? PriceParser.sizes(in: text) else {
            return cell
        }
        let members = sizes.map { Value.Member($0, Value(.text($1), at: cell.position)) }
        return Value(.object(members), at: cell.position)
    }
}
