extension Sheet {
    /// What spreadsheet programs call a sheet that nobody has named.
    private static let defaultNames = "sheet tabelle feuille feuil hoja foglio planilha 工作表".words

    /// The names of sheets whose rows have a name and a price, and are no dishes.
    private static let settingsNames = ColumnNames.forms(
        ofWords:
            """
            options option modifiers modifier-groups choices delivery delivery-zones delivery-fees zones shipping fees
            charges taxes tax offers discounts coupons hours settings optionen lieferung liefergebiete lieferkosten
            steuern rabatte livraison remises opciones modificadores entrega envío reparto descuentos opzioni consegna
            オプション 配達 選項 选项 外送 配送
            """)

    /// The start of a warning if the sheet's name, such as `Delivery`, suggests that it lists no
    /// dishes. Otherwise nil.
    package var reasonToDoubtDishes: String? {
        guard let name, Self.settingsNames.contains(ColumnNames.form(name)) else { return nil }
        return "a sheet named \(name.quoted) probably doesn't list dishes"
    }

    package func menus(isTitle: (String) -> Bool) -> [Table] {
        let isNamed = !Self.defaultNames.contains(name?.lowercased().filter(\.isLetter) ?? "")
        return Table.menus(in: rows, isTitle: isTitle).map { table in
            var table = table
            table.widenHeader()
            table.sheet = self
            table.heading = table.heading ?? (isNamed ? name : nil)
            return table
        }
    }
}

extension Table {
    package init?(_ sheet: Sheet, isTitle: (String) -> Bool) {
        self.init(rows: sheet.rows, isTitle: isTitle)
        widenHeader()
    }

    /// Pads the header to the widest row. Unlike CSV, a sheet has no stray separators, so no cell
    /// should count as overflowing.
    mutating func widenHeader() {
        let width = rows.map(\.cells.count).max() ?? 0
        header.cells += repeatElement(nil, count: max(width - header.cells.count, 0))
    }
}
