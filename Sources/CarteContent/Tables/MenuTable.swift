import CarteSite

/// Turns a table with one item in each row into the tree that a JSON menu would give.
package struct MenuTable {
    package let table: Table
    package let columns: MenuColumns
    package let diagnostics: Diagnostics
    /// Reports a row that can't be an item, with its name if it has one.
    package let refuse: (_ message: String, Position, _ name: String?) -> Void
    /// Reports a row that isn't meant as an item, such as a sum.
    package let skip: (String, Position) -> Void

    /// The cells in which each row describes its category, by the row's position.
    var categoryCells: [Position: [Value.Member]] = [:]
    /// If this handler is set, a row with no price is passed to it and left off, instead of being
    /// an error.
    var leaveOffUnpriced: ((_ name: String, Position) -> Void)?

    /// Whether the `available` column holds only ticks. A blank cell then means "no", as in
    /// Airtable.
    let availabilityIsTicked: Bool
    let tickedVisibility: [Int]

    package init(
        table: Table, columns: MenuColumns, diagnostics: Diagnostics,
        refuse: @escaping (String, Position, String?) -> Void,
        skip: @escaping (String, Position) -> Void
    ) {
        self.table = table
        self.columns = columns
        self.diagnostics = diagnostics
        self.refuse = refuse
        self.skip = skip
        availabilityIsTicked =
            Set(table.rows.compactMap { $0[columns["available"]].map(\.asFlag) }) == [true]
        tickedVisibility = columns.sale.showing.filter {
            table.export == .airtable && Set(table.cells(in: $0).map(\.asFlag)) == [true]
        }
    }

    package func categories(fallbackName: String) -> [Value] {
        reportUntitledColumns()
        var categories = Categories()
        for row in placedRows(fallbackName: fallbackName, noting: &categories) {
            if isHidden(row.cells) {
                // In the shop's workbook, offers and purchases may still name a hidden dish, so it
                // is kept. Tables in `menu/` drop their hidden rows.
                if diagnostics.isInShopWorkbook(row.cells.position) {
                    categories.addHidden(row, from: self)
                } else {
                    skip("\(row.name.quoted) is marked as hidden", row.cells.position)
                }
                continue
            }
            if let leaveOffUnpriced, prices(in: row.cells).isEmpty,
                table.overflow(in: row.cells) == nil
            {
                leaveOffUnpriced(row.name, pricePosition(in: row.cells))
                categories.addHidden(row, from: self)
                continue
            }
            guard let (message, position) = fault(in: row.cells, named: row.name) else {
                categories.add(row, from: self)
                continue
            }
            let effect = ". Until then, \(row.name.quoted) is left out in every size"
            refuse(message + (row.size == nil ? "" : effect), position, row.name)
            if row.size != nil { categories.leaveOutAllSizes(row) }
        }
        return categories.values(from: self)
    }

    /// Warns of filled columns that have no title. One may hold a second price, as when the title
    /// `Price` is merged over two columns.
    private func reportUntitledColumns() {
        var unreported = Set(columns.untitled)
        for row in table.rows where !unreported.isEmpty && table.overflow(in: row) == nil {
            for (column, cell) in row.cells.enumerated() {
                // A cell that is merged across columns has been read in its first.
                guard let cell, cell.position != row[column - 1]?.position,
                    unreported.remove(column) != nil
                else { continue }
                diagnostics.caution(
                    "\((cell.scalar ?? "").quoted) and the rest of its column are not read, since the column "
                        + "has no title of its own. Give it one, such as 'Large' for a second price",
                    at: cell.position)
            }
        }
    }

    /// Gives each row its name and category, also where it has them from the rows above.
    private func placedRows(fallbackName: String, noting categories: inout Categories)
        -> [PlacedRow]
    {
        let named = table.rows.compactMap { $0.text(columns["category"]) }
        // Merged cells name each category once, and leave the rows under it blank.
        let fillsDown = table.fillsDown && Set(named).count == named.count
        let namesCategoriesBesideDishes = table.rows.contains {
            $0[columns["category"]] != nil && $0[columns["name"]] != nil
        }
        // The last row that held nothing but a category, while no other has been named since.
        var loneCategory: Table.Row?
        var category = fallbackName
        var placed: [PlacedRow] = []
        var givenIDs: [String: String] = [:]
        for row in table.rows {
            if row.position == table.rows.last?.position, row.isSum {
                skip("this row looks like the sheet's total", row.position)
                continue
            }
            let own = row.text(columns["category"])
            let size = row.text(columns["size"])
            let goesOn = size != nil && row[columns["name"]] == nil
            category = own ?? (fillsDown || goesOn ? category : fallbackName)
            let cells = categoryCells[row.position] ?? []
            if let id = cells.first(where: { $0.key == "id" })?.value.scalar {
                givenIDs[category] = id
            }
            let categoryID = givenIDs[category] ?? Identifier.make(category)
            if let section = row[columns["section"]] { categories.sections[categoryID] = section }
            categories.describe(categoryID, by: cells, diagnostics: diagnostics)
            loneCategory = own == nil ? loneCategory : nil
            if own != nil, row.filledCount == 1 {
                loneCategory = row
                continue
            }
            if let heading = loneCategory, fillsDown, namesCategoriesBesideDishes {
                diagnostics.caution(
                    "\(category.quoted) is taken for the category of the dishes below it. "
                        + "If it is only a note, move it to a column titled 'Note'",
                    at: heading.position)
            }
            guard let name = row.text(columns["name"]) ?? (goesOn ? placed.last?.name : nil) else {
                refuse("this row has no name. Add one, or remove the row", row.position, nil)
                continue
            }
            placed.append(
                PlacedRow(
                    cells: row, name: name, size: size, category: category, categoryID: categoryID))
        }
        return placed
    }

    package static func isSumWord(_ text: String) -> Bool {
        sumWords.contains(ColumnNames.form(text))
    }

    private static let sumWords = Set(
        "total totals grandtotal sum summe gesamt totale 合計 合计 總計 总计".words)

    func prices(in row: Table.Row) -> [(size: String?, price: Value)] {
        let written = columns.prices.compactMap { size, column in
            row[column].flatMap { Self.meansNoSuchSize($0) ? nil : (size: size, price: $0) }
        }
        guard !diagnostics.hiddenZeros.isEmpty else { return written }
        // A zero that is shown as a dash means that there is no such size, unless the dish has no
        // other price.
        let shown = written.filter { !diagnostics.hiddenZeros.contains($0.price.position) }
        return shown.isEmpty ? written : shown
    }

    /// A dash says that something doesn't come in this size.
    static func meansNoSuchSize(_ cell: Value) -> Bool {
        ["-", "–", "—", "n/a", "x", "/"].contains(cell.scalar?.lowercased())
    }

    /// Where a row's price belongs, even if that cell is blank.
    func pricePosition(in row: Table.Row) -> Position {
        diagnostics.position(
            inRowAt: row.position, under: table.header[columns.prices[0].column]?.position)
    }
}
