extension Table {
    /// Where the table says that its prices are in another currency than the shop's: by a price
    /// column's title, by a column of currencies, or by the signs on its prices.
    /// One odd cell among many is only a bad row.
    package func foreignCurrency(in priceColumns: [Int], for prices: PriceParser) -> (
        message: String, position: Position
    )? {
        let code = prices.currency.code
        func found(_ cell: Value) -> (String, Position) {
            (
                "\((cell.scalar ?? "").quoted) is not in \(code), the shop's currency. "
                    + "Set 'currency' in site.json to that of these prices", cell.position
            )
        }
        for title in priceColumns.compactMap({ header[$0] }) {
            let words = (title.scalar ?? "").split { " _-()[]（）/".contains($0) }.map(String.init)
            // In capitals, since codes such as ALL and TOP are words too. CUP is a size even so.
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
