extension Table {
    /// The menus in a sheet, where one table may follow another under a header of its own.
    package static func menus(in rows: [Row], isTitle: (String) -> Bool) -> [Table] {
        let rows = joiningHeaderRows(rows.filter { $0.filledCount > 0 })
        let headers = rows.indices.filter { rows[$0].isMenuHeader }
        let headings = headers.map { $0 > 0 ? rows[$0 - 1].loneText : nil }
        let headersDiffer = Set(headers.map { rows[$0].titles }).count > 1
        let headingsDiffer = Set(headings.compactMap { $0 }).count == headers.count
        guard headers.count > 1, headersDiffer || headingsDiffer else {
            return Table(rows: rows, isTitle: isTitle).map { [$0] } ?? []
        }

        let starts = zip(headers, headings).map { header, heading in
            heading == nil ? header : header - 1
        }
        let ends = Array(starts.dropFirst()) + [rows.count]
        return headers.indices.map { index in
            let body = rows[(headers[index] + 1)..<ends[index]]
            var table = Table(header: rows[headers[index]], rows: Array(body))
            table.heading = headings[index]
            return table
        }
    }

    /// Joins a header of two rows, where `Price` stands over titles such as `Small` and `Large`.
    private static func joiningHeaderRows(_ rows: [Row]) -> [Row] {
        var joined: [Row] = []
        for row in rows {
            guard row.filledCount > 1, !row.holdsNumber, var header = joined.last,
                header.isMenuHeader, let sizes = row.sizeColumns(under: header)
            else {
                joined.append(row)
                continue
            }
            for column in sizes {
                header.set(column, to: row[column]?.with(text: "Price \(row.texts[column])"))
            }
            joined[joined.count - 1] = header
        }
        return joined
    }

    /// Whether the table seems to have prices, unlike a sheet of notes or addresses beside the
    /// menu.
    package var mayHoldPrices: Bool {
        if header.titles.contains(where: MenuColumns.mayTitlePrices) { return true }
        return rows.count { $0.texts.contains(where: PriceParser.isPrice) } * 2 > rows.count
            && header.titles.contains(where: MenuColumns.isTitle)
            && rows.contains { $0.texts.contains(where: Self.isFractional) }
    }

    private static func isFractional(_ text: String) -> Bool {
        PriceParser.isPrice(text) && text.dropLast().contains { ".,".contains($0) }
    }

    /// Whether this table has only a `Cost` while another has prices, and so lists what the shop
    /// buys.
    package func isCosting(among tables: [Table]) -> Bool {
        header.titles.contains(where: MenuColumns.isVaguePriceTitle) && !namesPrices
            && tables.contains(where: \.namesPrices)
    }

    private var namesPrices: Bool { header.titles.contains(where: MenuColumns.isSellingPriceTitle) }

    package static let costingMessage =
        "this table has costs and no prices, so it is left out. If it is a menu, title the column 'Price'"
}

extension Table.Row {
    fileprivate var holdsNumber: Bool {
        cells.contains { $0?.isNumber == true }
            || titles.contains { $0.contains(where: \.isNumber) && !$0.contains(where: \.isLetter) }
    }

    fileprivate var isMenuHeader: Bool {
        filledCount > 1 && !holdsNumber
            && titles.contains { ColumnNames.menu.role(of: $0) == "name" }
            && titles.contains {
                MenuColumns.mayTitlePrices($0) && !PriceWords.meansMarketPrice($0)
            }
            && !titles.contains(where: Self.holdsPrices)
    }

    /// Whether a cell holds several prices, such as `Small 2 / Large 3`. A dish's row with such a
    /// cell has no plain number, and could otherwise pass for a header.
    private static func holdsPrices(_ text: String) -> Bool {
        text.contains(where: \.isNumber)
            && (text.contains(where: "=[{".contains) || (try? PriceParser.sizes(in: text)) != nil)
    }

    fileprivate var loneText: String? { filledCount == 1 ? titles.joined() : nil }

    /// The columns in which this row names sizes. Nil unless all its own words stand under a
    /// price's title or under blank titles.
    fileprivate func sizeColumns(under header: Self) -> [Int]? {
        let own = cells.indices.filter { self[$0] != nil && text($0) != header.text($0) }
        guard own.count > 1, let above = header.text(own[0]), MenuColumns.isPriceTitle(above),
            own.allSatisfy({ [nil, above].contains(header.text($0)) })
        else { return nil }
        return own
    }
}
