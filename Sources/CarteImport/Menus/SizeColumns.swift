import CarteContent

/// Finds the sizes in a table that has no column with the title Size.
enum SizeColumns {
    static func settle(in part: inout MenuTables.Part) {
        guard part.column(for: "size") == nil else { return }
        if !takePortions(in: &part) { takeSizedCategories(in: &part) }
    }

    /// `Quantity` limits how many can be ordered, unless it holds `250 ml` and the like.
    private static func takePortions(in part: inout MenuTables.Part) -> Bool {
        guard let column = part.column(for: "quantity"),
            !part.given.contains(where: { $0.role == "quantity" })
        else { return false }
        let cells = part.table.cells(in: column)
        let portions = cells.compactMap(\.scalar).count {
            $0.first?.isNumber == true && $0.contains(where: \.isLetter)
        }
        guard portions * 2 > cells.count else { return false }
        part.table.header.set(column, to: part.table.header[column]?.with(text: "size"))
        return true
    }

    /// Turns categories such as `Small` and `Large` into sizes, where they list the same dishes.
    private static func takeSizedCategories(in part: inout MenuTables.Part) {
        guard let category = part.column(for: "category"), let name = part.column(for: "name")
        else { return }
        let rows = part.table.rows
        let sizes = Set(rows.compactMap { $0.text(category) }).filter(SizeWords.isSize)
        let sized = rows.map { $0.text(category).map(sizes.contains) == true }
        let names = zip(rows, sized).compactMap { $1 ? $0.text(name) : nil }
        guard sizes.count > 1, Set(names).count * 3 <= names.count * 2 else { return }
        let cells = zip(rows, sized).map { $1 ? $0[category] : nil }
        for index in rows.indices where sized[index] {
            part.table.rows[index].set(category, to: nil)
        }
        part.table.fillsDown = false
        part.table.addColumn("size", cells: cells)
    }
}
