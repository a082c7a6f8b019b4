extension Table {
    /// Finds where the table says that its prices are not in the shop's currency: in a price
    /// column's title, in a column of currencies, or in the signs on its prices. One odd cell among
    /// many doesn't count, since it is only a bad row.
    package func foreignCurrency(in priceColumns: [Int], for prices: PriceParser) -> (
        message: String, position: Position
    )? {
        let code = prices.currency.code
        func found(_ cell: Value) -> (String, Position) {
            (
                "\((cell.scalar ?? "").quoted) is not in \(code), the shop's currency. "
                    + "Set 'currency' in site.json to the currency of these prices", cell.position
            )
        }
        for title in priceColumns.compactMap({ header[$0] }) {
            let words = (title.scalar ?? "").split { " _-()[]（）/".contains($0) }.map(String.init)
            // Only codes in capitals count, since ALL and TOP are words too. CUP is always taken
            // for a size.
            let signs = words.filter {
                $0.contains(where: \.isCurrencySymbol) || ($0.count == 3 && $0 == $0.uppercased())
            }
            if signs.contains(where: { $0 != "CUP" && prices.isForeign(sign: $0) }) {
                return found(title)
            }
        }

        let named = header.titles.firstIndex { Self.currencyTitles.contains(ColumnNames.form($0)) }
        var foreign: [Value] = []
        var ownCount = 0
        for row in rows {
            if let cell = row[named], prices.isForeign(sign: cell.scalar ?? "") {
                return found(cell)
            }
            for cell in priceColumns.compactMap({ row[$0] }).flatMap({
                $0.members?.map(\.value) ?? [$0]
            }) {
                let signs = PriceParser.signs(in: cell.scalar ?? "")
                if signs.contains(where: prices.isForeign) {
                    foreign.append(cell)
                } else if !signs.isEmpty {
                    ownCount += 1
                }
            }
        }
        guard foreign.count > ownCount, foreign.count > 1 || rows.count <= 2 else { return nil }
        return foreign.first.map(found)
    }

    private static let currencyTitles = Set(
        "currency currencycode pricecurrency wahrung devise moneda valuta".words)
}
