import CarteContent

/// The sheet of modifier groups in Clover's workbook, and the dishes' rows that name them.
struct CloverModifiers {
    private var groups: [String: OptionGroup] = [:]
    /// The position of the modifier sheet's first row, which identifies that sheet.
    private(set) var sheetStart: Position?

    init(sheets: [Sheet]) {
        let isTitle = { ["modifiergroupname", "modifier", "price"].contains(ColumnNames.form($0)) }
        for sheet in sheets {
            guard let table = Table(sheet, isTitle: isTitle),
                let name = table.column(titled: "modifiergroupname"),
                let modifier = table.column(titled: "modifier", "modifiername")
            else { continue }
            sheetStart = sheet.rows.first?.position
            read(table, groupColumn: name, choiceColumn: modifier)
        }
    }

    /// A group's name stands in its first row only.
    private mutating func read(_ table: Table, groupColumn: Int, choiceColumn: Int) {
        let price = table.column(titled: "price")
        let (fewest, most) = (
            table.column(titled: "requiredquantity"), table.column(titled: "maxquantity")
        )
        var current = ""
        for row in table.rows {
            if let name = row.text(groupColumn) {
                current = name
                var group = groups[name] ?? OptionGroup(name: name, position: row.position)
                group.fewest = OptionGroup.limit(row[fewest]) ?? group.fewest
                group.most = OptionGroup.limit(row[most]) ?? group.most
                groups[name] = group
            }
            guard let name = row.text(choiceColumn) else { continue }
            groups[current]?.choices.append(OptionGroup.Choice(name: name, price: row[price]))
        }
    }

    /// Clover gives each further group or category of a dish a row of its own.
    func join(to table: inout Table, diagnostics: Diagnostics) {
        guard let column = table.column(titled: "modifiergroups"),
            let name = table.column(titled: "name")
        else { return }
        let price = table.column(titled: "price")
        var rows: [Table.Row] = []
        var named: [[Value]] = []
        for row in table.rows {
            if row[name] != nil || row[price] != nil || rows.isEmpty {
                rows.append(row)
                named.append([])
            }
            if let cell = row[column] { named[named.count - 1].append(cell) }
        }
        var unknown: Set<String> = []
        for index in rows.indices {
            let found = named[index].compactMap { cell -> OptionGroup? in
                let name = cell.scalar ?? ""
                if groups[name] == nil, unknown.insert(name).inserted {
                    diagnostics.warn(
                        OptionGroup.undefinedMessage(for: name),
                        at: cell.position)
                }
                return groups[name]
            }
            rows[index].set(column, to: OptionGroup.field(of: found, hasSizes: false))
        }
        table.rows = rows
        table.fillsDown = false
        table.header.set(column, to: table.header[column]?.with(text: "options"))
    }
}
