import CarteContent

/// Tells whether a row with one text is a heading, the description of the dish above, or a dish
/// that lacks its price. The pattern across the whole sheet decides.
enum LoneRows {
    static func settle(in part: inout MenuTables.Part) {
        guard let name = part.column(for: "name") else { return }
        takeDescriptions(in: &part, under: name)
        if part.column(for: "category") == nil { markHeadings(in: &part.table, names: name) }
    }

    private static func isSentence(_ text: String) -> Bool {
        text.words.count > 3 || text.contains(", ") || text.hasSuffix(".")
            || text.first?.isLowercase == true
    }

    private static func takeDescriptions(in part: inout MenuTables.Part, under name: Int) {
        let rows = part.table.rows
        func isDish(_ index: Int) -> Bool {
            rows.indices.contains(index) && rows[index].filledCount > 1
        }
        let below = rows.indices.filter {
            rows[$0].filledCount == 1 && isDish($0 - 1) && rows[$0][name] != nil
        }
        // A heading has a dish below it.
        let certain = below.filter { isSentence(rows[$0].texts.joined()) || !isDish($0 + 1) }
        guard certain.count > 1, certain.count * 3 >= rows.indices.count(where: isDish) else {
            return
        }
        let descriptions = Set(certain + below.filter { rows[$0].texts.joined().words.count > 2 })
        if part.column(for: "description") == nil {
            part.table.header.cells.append(
                Value(.text("description"), at: part.table.header.position))
        }
        guard let column = part.column(for: "description") else { return }
        part.table.rows = rows.indices.filter { !descriptions.contains($0) }.map { index in
            var row = rows[index]
            guard descriptions.contains(index + 1), let cell = rows[index + 1][name] else {
                return row
            }
            let texts = [row.text(column), cell.scalar].compactMap { $0 }
            row.set(column, to: cell.with(text: texts.joined(separator: " ")))
            return row
        }
    }

    private static func markHeadings(in table: inout Table, names: Int) {
        let lone = table.rows.indices.filter { index in
            table.rows[index].filledCount == 1
                && table.rows.dropFirst(index + 1).first?.filledCount ?? 0 > 1
        }
        let isInCapitals = { (text: String) in
            text == text.uppercased() && text != text.lowercased()
        }
        let hasNamesInCapitals = table.rows.contains {
            $0.filledCount > 1 && $0.text(names).map(isInCapitals) == true
        }
        for index in lone {
            let text = table.rows[index].titles.joined()
            let standsOut = text.hasSuffix(":") || (isInCapitals(text) && !hasNamesInCapitals)
            // A lone name further down may as well be a dish that lacks its price.
            if standsOut || (lone.first == 0 && lone.count > 1) {
                table.rows[index].isBanner = true
            }
        }
    }
}
