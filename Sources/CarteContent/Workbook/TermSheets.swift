import CarteSite

/// Reads the Taxes and Delivery sheets into the values that `site.json` would have.
struct TermSheets {
    let diagnostics: Diagnostics

    func taxes(_ records: [SheetRecord]) -> Value? {
        let saysDefault = records.contains { $0["default"]?.asFlag == true }
        let unsaid = records.filter { $0["default"] == nil && $0["modes"] == nil }
        if !saysDefault, unsaid.count > 1 {
            diagnostics.error(
                "it isn't clear which of these taxes apply to a dish whose Tax cell is blank. "
                    + "Under 'Default', write yes for each tax that applies, and no for the others",
                at: unsaid[1].position)
        }
        let names = records.map { Identifier.make($0["name"]?.scalar ?? "") }
        let taxes = zip(records, names).map { written, name in
            var record = written
            // If another row says yes, a blank cell is an empty tick box and means no.
            if saysDefault, record["default"] == nil {
                record["default"] = Value(.flag(false), at: record.position)
            }
            if record["id"] == nil, names.count(where: { $0 == name }) > 1,
                let rate = record["rate"]?.scalar
            {
                record["id"] = Value(.text(Identifier.make(name + " " + rate)), at: record.position)
            }
            return record.value
        }
        return records.first.map { Value(.list(taxes), at: $0.position) }
    }

    /// Reads the Delivery sheet. A single row without a zone's name applies everywhere. Otherwise
    /// each row is a zone.
    func delivery(_ written: [SheetRecord]) -> Value? {
        var records: [SheetRecord] = []
        for var record in written {
            record["postcodes"] = record["postcodes"].map(postcodes)
            if let fee = record["fee"], Titles.offerColumns.key(titled: fee.scalar ?? "") == "free"
            {
                record["fee"] = fee.with(text: "0")
            }
            if let limit = record["freeAbove"], limit.scalar == "0" {
                diagnostics.caution(
                    "with 0 here, every delivery is free. If delivery is never free, leave this cell blank",
                    at: limit.position)
            }
            // A row that holds only postcodes goes on with the zone above.
            if record.members.count == 1, let more = record["postcodes"]?.elements,
                let above = records.last?["postcodes"]
            {
                let all = Value(.list((above.elements ?? []) + more), at: above.position)
                records[records.count - 1]["postcodes"] = all
            } else {
                records.append(record)
            }
        }
        guard let first = records.first else { return nil }
        guard records.count > 1 || first["name"] != nil else { return first.value }
        return Value(
            ["zones": Value(.list(records.map(\.value)), at: first.position)], at: first.position)
    }

    private func postcodes(_ cell: Value) -> Value {
        guard let text = cell.scalar else { return cell }
        if text.isDateCellText || (cell.isNumber && (text.contains(".") || text.count > 8)) {
            diagnostics.error(
                "the spreadsheet has turned these postcodes into \(text.quoted). "
                    + "Type them again, with a comma and a space between them", at: cell.position)
        }
        let codes = text.replacing("\n", with: ",").replacing("/", with: ",").commaSeparated.flatMap
        { part in
            let words = part.words
            let areWholeCodes = words.allSatisfy {
                $0.count >= 4 && $0.count == words[0].count && $0.allSatisfy(\.isNumber)
            }
            return areWholeCodes ? words : [part]
        }
        return Value(.list(codes.compactMap(cell.with)), at: cell.position)
    }
}
