import CarteContent
import CarteSite

/// Reads one row of the table.
extension SalesTable {
    /// Whether this is what exports write in an empty cell.
    static func meansBlank(_ text: String) -> Bool {
        ["null", "n/a", "na", "none", "-"].contains(text.lowercased())
    }

    private func text(_ role: String, in row: Table.Row) -> String? {
        row.text(columns[role]).flatMap { Self.meansBlank($0) ? nil : $0 }
    }

    func orderNumber(in row: Table.Row) -> OrderNumber? {
        text("order", in: row).flatMap(OrderNumber.init)
    }

    func date(in row: Table.Row, dates: DateParser, withTime: Bool = true) throws(Fault)
        -> LocalTime
    {
        guard let day = text("date", in: row) ?? self.day?.iso else {
            throw Fault("it has no date")
        }
        let date = try dates.time(SpreadsheetDate.iso(serial: day) ?? day)
        guard withTime, let clock = text("time", in: row) else { return date }
        return try dates.time(date.day.iso + " " + clock)
    }

    /// The status of a row that the till has taken back.
    func voiding(of row: Table.Row) -> String? {
        guard table.overflow(in: row) == nil else { return nil }
        if text("reason", in: row) != nil, row[columns["reason"]]?.asFlag != false { return "void" }
        guard case .takenBack(let status) = verdict(on: row) else { return nil }
        return status
    }

    /// Whether the row's amount or quantity is below zero.
    func isNegative(_ row: Table.Row) -> Bool {
        let figures = [priceRole, "quantity"].compactMap { $0.flatMap { text($0, in: row) } }
        return figures.contains { $0.prefix { !$0.isNumber }.contains(where: "-−(".contains) }
    }

    private func verdict(on row: Table.Row) -> StatusColumns.Verdict {
        statuses.verdict(on: row, isNegative: isNegative(row))
    }

    private func item(in row: Table.Row, menu: MenuIndex) -> Item? {
        let byID = text("item", in: row).flatMap {
            menu.item($0.withoutNumberFormat) ?? menu.item($0)
        }
        let item = byID ?? text("name", in: row).flatMap(menu.item)
        return item.flatMap { menu.faulty.contains($0.id) ? nil : $0 }
    }

    /// The name under which the row is recorded.
    func dishName(in row: Table.Row, menu: MenuIndex) -> String? {
        dishName(in: row, of: item(in: row, menu: menu))
    }

    private func dishName(in row: Table.Row, of item: Item?) -> String? {
        let written = text("name", in: row)
        guard written == nil || written == item?.id else { return written }
        let hasPrice = priceRole.flatMap { text($0, in: row) } != nil
        return item?.name ?? (hasPrice ? text("item", in: row) : nil)
    }

    /// Whether an order is whole without this row: it sells nothing, or it is the sheet's sum.
    func isNoSale(_ row: Table.Row) -> Bool {
        let hasAmount =
            priceRole.flatMap { text($0, in: row) }?.hasNonZeroDigit == true
        let hasItem = text("item", in: row) != nil || text("name", in: row) != nil
        let isSum =
            text("date", in: row) == nil
            && row.texts.contains {
                MenuTable.isSumWord($0)
                    || ["total", "summe"].contains(where: $0.lowercased().contains)
            }
        let isNone = text("quantity", in: row) == "0" && (priceRole == "unit" || !hasAmount)
        return isSum || isNone || (!hasItem && (!hasAmount || orderNumber(in: row) == nil))
    }

    func sale(in row: Table.Row, dates: DateParser, prices: PriceParser, menu: MenuIndex)
        throws(Fault) -> SoldLine
    {
        func text(_ role: String) -> String? { self.text(role, in: row) }
        guard table.overflow(in: row) == nil else { throw Fault(Table.overflowMessage) }
        guard let order = orderNumber(in: row) else {
            throw Fault("it has no order number that can be read")
        }
        let date = try date(in: row, dates: dates)

        let item = item(in: row, menu: menu)
        // Only an empty cell takes the menu's price. A word such as `N/A` is a fault.
        if let priceRole, let cell = row.text(columns[priceRole]), text(priceRole) == nil,
            !isNoSale(row)
        {
            throw Fault("\(cell.quoted) is not a price")
        }
        let written = try priceRole.flatMap(text).map { text throws(Fault) in
            try prices.money(Value(.text(Self.unbracketed(text)), at: row.position))
        }
        guard let name = dishName(in: row, of: item) else {
            throw Fault(
                text("item").map { "the menu has no item \($0.quoted)" } ?? "it names no item")
        }
        let verdict = verdict(on: row)
        if case .unknown(let reason) = verdict { throw Fault(reason) }
        let (count, weight) = try quantities.read(row.text(columns["quantity"]) ?? "1")
        let quantity = verdict == .refund ? -abs(count) : count
        let discount = try text("discount").flatMap { text throws(Fault) in
            try self.discount(text, prices: prices)
        }

        var sale = SoldLine(
            order: order, date: date, name: name,
            size: text("size").flatMap {
                $0.keyForm == "regular" && item?.priceVaries != true ? nil : $0
            },
            item: item, quantity: quantity, written: written, discount: discount,
            tax: text("tax").flatMap { try? prices.money(text: Self.unbracketed($0)) },
            payment: text("payment"),
            position: row.position)
        sale.weight = weight
        sale.tillTotal = row.text(totalColumn).flatMap {
            try? prices.money(text: Self.unbracketed($0))
        }
        if !isPriceColumnNamed, sale.isTillTotalTooLow, let total = row.text(totalColumn) {
            throw Fault(
                "its total of \(total.quoted) is less than its price and quantity come to. "
                    + "Correct one of them, or name the right column with "
                    + "--column total=\"TITLE\" or --column unit=\"TITLE\""
            )
        }
        guard written != nil || sale.menuPrice != nil else {
            throw Fault(
                item == nil
                    ? "it has no price, and the menu has no item \(name.quoted)"
                    : "it has no price, and the price of \(name.quoted) depends on choices")
        }
        return sale
    }

    private func discount(_ text: String, prices: PriceParser) throws(Fault) -> Portion? {
        guard
            text.contains("%")
                || columns["discount"].map({ table.header.titles[$0].contains("%") }) == true
        else {
            let amount = try prices.money(text: Self.unbracketed(text))
            return amount == .zero ? nil : .amount(max(amount, -amount))
        }
        guard let rate = Percent(written: text) else {
            throw Fault("\(text.quoted) is not a percentage")
        }
        return rate.millionths == 0 ? nil : .percent(rate)
    }

    /// Accountants write a refund as `(4.50)`.
    private static func unbracketed(_ amount: String) -> String {
        amount.hasPrefix("(") && amount.hasSuffix(")")
            ? "-" + amount.dropFirst().dropLast() : amount
    }
}
