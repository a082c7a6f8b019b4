extension MenuTable {
    struct PlacedRow {
        let cells: Table.Row
        let name: String
        let size: String?
        let category: String
    }

    /// Gathers rows into items, and those into categories, each where it first stands.
    struct Categories {
        private struct ItemName: Hashable {
            let category: String
            let name: String

            init(_ row: PlacedRow) {
                self.init(category: Identifier.make(row.category), name: row.name)
            }

            init(category: String, name: String) {
                self.category = category
                self.name = name
            }
        }

        /// By the category's id.
        var sections: [String: Value] = [:]
        private var all: [(name: String, position: Position, items: [Draft])] = []
        private var places: [String: Int] = [:]
        private var itemPlaces: [ItemName: Int] = [:]
        private var spoiled: Set<ItemName> = []

        mutating func add(_ row: PlacedRow, from table: MenuTable) {
            let item = ItemName(row)
            let place = places[item.category] ?? all.count
            if place == all.count {
                let cell = row.cells[table.columns["category"]]
                all.append((row.category, cell?.position ?? row.cells.position, []))
            }
            places[item.category] = place

            let isFurtherSize =
                row.size != nil && itemPlaces[item].map { all[place].items[$0].hasSizeRows } == true
            if !isFurtherSize {
                itemPlaces[item] = all[place].items.count
                all[place].items.append(table.draft(row.cells, named: row.name))
            }
            guard let index = itemPlaces[item] else { return }
            table.add(row.cells, size: row.size, to: &all[place].items[index])
        }

        /// Leaves out an item with a size that can't be read, since its other sizes would misstate it.
        mutating func spoil(_ row: PlacedRow) { spoiled.insert(ItemName(row)) }

        func values(from table: MenuTable) -> [Value] {
            all.map { name, position, drafts in
                let id = Identifier.make(name)
                let items = drafts.filter {
                    !$0.hasSizeRows || !spoiled.contains(ItemName(category: id, name: $0.name))
                }
                let members = [
                    Value.Member("name", Value(.text(name), at: position)),
                    Value.Member("items", Value(.list(items.map(table.value)), at: position)),
                ]
                let section = sections[id].map { [Value.Member("section", $0)] } ?? []
                return Value(.object(members + section), at: position)
            }
        }
    }
}
