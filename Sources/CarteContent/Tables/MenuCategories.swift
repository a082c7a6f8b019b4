extension MenuTable {
    struct PlacedRow {
        let cells: Table.Row
        let name: String
        let size: String?
        let category: String
        let categoryID: String
    }

    /// Gathers rows into items, and items into categories, in the order in which they first appear.
    struct Categories {
        private struct ItemName: Hashable {
            let category: String
            let name: String

            init(_ row: PlacedRow) {
                self.init(category: row.categoryID, name: row.name)
            }

            init(category: String, name: String) {
                self.category = category
                self.name = name
            }
        }

        /// The section of each category, by the category's id.
        var sections: [String: Value] = [:]
        /// The description and other fields of each category, by the category's id.
        private var fields: [String: [Value.Member]] = [:]
        private var all: [(name: String, id: String, position: Position, items: [Draft])] = []
        private var places: [String: Int] = [:]
        private var itemPlaces: [ItemName: Int] = [:]
        private var itemsWithBadSize: Set<ItemName> = []

        mutating func describe(_ id: String, by cells: [Value.Member], diagnostics: Diagnostics) {
            for cell in cells {
                guard let earlier = fields[id]?.first(where: { $0.key == cell.key }) else {
                    fields[id, default: []].append(cell)
                    continue
                }
                guard earlier.value.scalar != cell.value.scalar else { continue }
                diagnostics.doubt(
                    "this applies to the whole category, but there is a different value at "
                        + "\(diagnostics.placeInWords(of: earlier.position)). Keep just one",
                    at: cell.position)
            }
        }

        private mutating func place(of row: PlacedRow, in table: MenuTable) -> Int {
            if let known = places[row.categoryID] { return known }
            let cell = row.cells[table.columns["category"]]
            places[row.categoryID] = all.count
            all.append((row.category, row.categoryID, cell?.position ?? row.cells.position, []))
            return all.count - 1
        }

        /// Adds a row as a hidden item. Its faults are not reported, since it may be unfinished.
        mutating func addHidden(_ row: PlacedRow, from table: MenuTable) {
            var draft = table.diagnostics.quietly {
                var draft = table.draft(row.cells, named: row.name)
                table.add(row.cells, size: row.size, to: &draft)
                return draft
            }.result
            draft.isHidden = true
            let place = place(of: row, in: table)
            all[place].items.append(draft)
        }

        mutating func add(_ row: PlacedRow, from table: MenuTable) {
            let item = ItemName(row)
            let place = place(of: row, in: table)
            let isFurtherSize =
                row.size != nil && itemPlaces[item].map { all[place].items[$0].hasSizeRows } == true
            if !isFurtherSize {
                itemPlaces[item] = all[place].items.count
                all[place].items.append(table.draft(row.cells, named: row.name))
            }
            guard let index = itemPlaces[item] else { return }
            table.add(row.cells, size: row.size, to: &all[place].items[index])
        }

        /// Leaves out an item with a size that can't be read, since its other sizes would misstate
        /// it.
        mutating func leaveOutAllSizes(_ row: PlacedRow) { itemsWithBadSize.insert(ItemName(row)) }

        func values(from table: MenuTable) -> [Value] {
            all.map { name, id, position, drafts in
                // A hidden row is dropped if another has its name, as when last year's dish is kept
                // beside this year's.
                var names = Set(
                    drafts.contains(where: \.isHidden)
                        ? drafts.filter { !$0.isHidden }.map(\.name) : [])
                let items = drafts.filter {
                    guard !$0.isHidden else { return names.insert($0.name).inserted }
                    return !$0.hasSizeRows
                        || !itemsWithBadSize.contains(ItemName(category: id, name: $0.name))
                }
                let members = [
                    Value.Member("name", Value(.text(name), at: position)),
                    Value.Member("items", Value(.list(items.map(table.value)), at: position)),
                ]
                let section = sections[id].map { [Value.Member("section", $0)] } ?? []
                return Value(.object(members + section + (fields[id] ?? [])), at: position)
            }
        }
    }
}
