import CarteContent
import CarteSite

extension [SalesReport] {
    func csv(by grouping: SalesReport.Grouping) -> String {
        let figures = grouping == .item ? ["quantity", "total"] : Takings().sums.map(\.key)
        let rates = grouping == .item ? [] : taxRates
        let byRate = rates.flatMap { tax in
            ["base", "tax"].map { "\($0) \(tax.name) \(tax.rate.decimalString)%".asTextCell }
        }
        let headings = [grouping.rawValue, "currency", "orders"] + figures + byRate
        let rows = [headings] + flatMap { $0.csvRows(by: grouping, rates: rates) }
        // Excel reads a file as UTF-8 only after a byte order mark.
        return "\u{FEFF}" + rows.map { $0.joined(separator: ",") + "\r\n" }.joined()
    }

    /// Each rate of each tax once, over all currencies.
    private var taxRates: [Tax] {
        flatMap(\.taxes).reduce(into: []) { rates, levied in
            if !rates.contains(where: levied.isOf) { rates.append(levied.tax) }
        }
    }
}

extension SalesReport {
    fileprivate func csvRows(by grouping: Grouping, rates: [Tax]) -> [[String]] {
        let currency = money.currency
        guard grouping != .item else {
            return dishesByTakings.map { dish in
                [dish.name.asTextCell, currency.code, String(dish.orders)]
                    + [dish.quantity, currency.decimalString(dish.total)]
            }
        }
        return groups(by: grouping).map { key, takings in
            let byRate = rates.flatMap { tax in
                let levied = takings.taxes.first { $0.isOf(tax) }
                return [levied?.base ?? .zero, levied?.amount ?? .zero]
            }
            return [
                grouping == .payment ? key.asTextCell : key, currency.code, String(takings.orders),
            ]
                + (takings.sums.map(\.value) + byRate).map { currency.decimalString($0) }
        }
    }
}

extension String {
    /// An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
    fileprivate var asTextCell: String {
        let name = oneLine
        let isFormula = name.unicodeScalars.first.map("=+-@＝＋－＠".unicodeScalars.contains) == true
        let text = (isFormula || name.mayBeTakenForValue ? "'" : "") + name
        return "\"" + text.replacing("\"", with: "\"\"") + "\""
    }

    /// Whether a spreadsheet may read the text as a value, such as `12`, `1e5`, `3 May`, `6 pm`,
    /// `CHF 5`, `TRUE` or `#N/A`.
    private var mayBeTakenForValue: Bool {
        let truthValues = "true false wahr falsch vrai faux verdadero falso vero".words
        if truthValues.contains(lowercased()) || (hasPrefix("#") && self == uppercased()) {
            return true
        }
        let marks = "e t z a p am pm h 年 月 日 時 分".words
        return contains(where: \.isNumber)
            && lowercased().split { !$0.isLetter }.map(String.init).allSatisfy { word in
                marks.contains(word) || DateParser.isMonthName(word)
                    || PriceParser.isPrice(word + " 1")
            }
    }
}
