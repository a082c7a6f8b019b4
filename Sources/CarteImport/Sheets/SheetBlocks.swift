import CarteContent

/// Reads a sheet that has a block of rows for each category, each under titles of its own.
enum SheetBlocks {
    /// Rewrites a sheet whose header is repeated for each category, with the category's name above
    /// the dishes' names. Nil for any other sheet.
    static func table(
        repeating table: Table, given: [(role: String, title: String)], allRows: () -> [Table.Row]
    ) -> Table? {
        guard let roles = try? ColumnNames.menu.match(table.header.titles, given: given),
            roles["name"] == nil, roles["category"] == nil,
            let price = table.header.titles.firstIndex(where: MenuColumns.isPriceTitle), price > 0,
            table.header[0] != nil
        else { return nil }
        func isTitles(_ row: Table.Row) -> Bool {
            row[0] != nil && row.text(price).map(MenuColumns.isPriceTitle) == true
        }
        guard table.rows.contains(where: { isTitles($0) || ($0[0] != nil && $0.filledCount == 1) }),
            ColumnContents(table).holdsNames(0)
        else { return nil }
        // The row with the most titles was taken for the header, and need not be the first.
        let rows = allRows().filter { $0.filledCount > 0 }.drop { !isTitles($0) }
        guard let first = rows.first else { return nil }
        var blocks = table
        blocks.header = first
        blocks.header.cells += repeatElement(
            nil, count: max(table.header.cells.count - first.cells.count, 0))
        blocks.header.set(0, to: first[0]?.with(text: "name"))
        for column in first.cells.indices.dropFirst(price + 1)
        where first.text(column) == first.text(price) {
            blocks.header.set(column, to: nil)
        }
        blocks.rows = rows.map { row in
            let isHeading = row[0] != nil && row.filledCount == 1
            let namesSizes =
                row.position != first.position && sizeColumns(in: row, from: price).count > 1
            return (isTitles(row) || isHeading) && !namesSizes
                ? .banner(row[0], at: row.position) : row
        }
        return blocks
    }

    /// The columns for which a row has the names of sizes: known ones, or any words that stand over
    /// prices.
    private static func sizeColumns(
        in row: Table.Row, from price: Int, above next: Table.Row? = nil
    ) -> [Int] {
        guard let first = row.text(price), !PriceParser.isPrice(first) else { return [] }
        let filled = row.cells.indices.dropFirst(price).filter { row[$0] != nil }
        let standOverPrices = filled.allSatisfy { column in
            next?.text(column).map(PriceParser.isPrice) == true
                && !ColumnContents.isPrice(row.texts[column])
                && ColumnNames.menu.role(of: row.texts[column]) == nil
        }
        return standOverPrices || filled.allSatisfy { SizeWords.isSize(row.texts[$0]) }
            ? filled : []
    }

    /// Under a row such as `Small | Large`, puts each dish's prices into one cell.
    static func foldSizes(in part: inout MenuTables.Part) {
        guard let name = part.column(for: "name"),
            let price = part.column(for: "price")
                ?? part.table.header.titles.firstIndex(where: MenuColumns.isSize)
        else { return }
        let usual = part.table.header.cells.indices.filter {
            MenuColumns.isSize(part.table.header.texts[$0])
        }
        // Where the header itself names sizes, the combined prices need a column whose title is not
        // a size.
        var plain: Int?
        var sizes: [(name: String, column: Int)] = []
        var rows: [Table.Row] = []
        let all = part.table.rows
        for (index, var row) in all.enumerated() {
            let titled = sizeColumns(in: row, from: price, above: all.dropFirst(index + 1).first)
            if titled.count > 1 {
                sizes = titled.map { (row.texts[$0], $0) }
                if !usual.isEmpty, plain == nil {
                    plain = part.column(for: "price") ?? part.table.header.cells.count
                    part.table.header.set(
                        plain ?? 0, to: part.table.header[plain] ?? row[price]?.with(text: "price"))
                }
                guard let title = row[name] else { continue }
                // A title right under a heading names a part of that category.
                let above =
                    rows.last?.isBanner == true ? rows.removeLast().texts.joined() + " – " : ""
                rows.append(
                    .banner(title.with(text: above + (title.scalar ?? "")), at: row.position))
                continue
            }
            if row.isBanner
                || (row.filledCount == 1 && rows.last?.isBanner == false && !row.holdsAmount
                    && (row.texts.joined().words.count <= 3))
            {
                sizes = []
            }
            let members = sizes.compactMap { size in
                row[size.column].flatMap {
                    $0.scalar.map(PriceParser.isPrice) == true ? Value.Member(size.name, $0) : nil
                }
            }
            if let first = members.first {
                for column in sizes.map(\.column) + usual { row.set(column, to: nil) }
                row.set(plain ?? price, to: Value(.object(members), at: first.position))
            }
            rows.append(row)
        }
        part.table.rows = rows
    }
}
