import CarteContent
import CarteSite

/// Reads one row of the table.
extension SalesTable {
    /// Nil also for what exports write in an empty cell.
    private func text(_ role: String, in row: Table.Row) -> String? {
        row.text(columns[role]).flatMap {
            ["null", "n/a", "na", "none", "-"].contains($0.lowercased()) ? nil : $0
        }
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
        let date = try dates.time(LocalTime(spreadsheetSerial: day)?.iso ?? day)
        guard withTime, let clock = text("time", in: row) else { return date }
        return try dates.time(date.day.iso + " " + clock)
    }

    /// The status of a row that the till has taken back.
    func voiding(of row: Table.Row) -> String? {
        let words = ["void", "cancel", "refunded", "delete", "declined", "failed", "storn"]
        guard table.overflow(in: row) == nil else { return nil }
        if row[columns["void"]]?.asFlag == true { return "void" }
        if row[columns["refunded"]]?.asFlag == true { return "refunded" }
        if text("reason", in: row) != nil, row[columns["reason"]]?.asFlag != false { return "void" }
        return text("status", in: row).flatMap {
            words.contains(where: $0.lowercased().hasPrefix) ? $0 : nil
        }
    }

    /// Whether an order is whole without this row: it sells nothing, or it is the sheet's sum.
    func isNoSale(_ row: Table.Row) -> Bool {
        let hasAmount =
            priceRole.flatMap { text($0, in: row) }?.contains { $0 != "0" && $0.isNumber } == true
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

        let byID = text("item").flatMap { menu.item($0.withoutNumberFormat) ?? menu.item($0) }
        let item = (byID ?? text("name").flatMap(menu.item)).flatMap {
            menu.faulty.contains($0.id) ? nil : $0
        }
        // Only a blank leaves the price to the menu.
        if let priceRole, let cell = row.text(columns[priceRole]), text(priceRole) == nil,
            !isNoSale(row)
        {
            throw Fault("\(cell.quoted) is not a price")
        }
        let written = try priceRole.flatMap(text).map { text throws(Fault) in
            try prices.money(text: Self.unbracketed(text))
        }
        let isByID = item != nil && item?.id == text("name")
        let ownName = isByID ? nil : text("name")
        let pricedID = written == nil ? nil : text("item")
        guard let name = ownName ?? item?.name ?? pricedID else {
            throw Fault(
                text("item").map { "the menu has no item \($0.quoted)" } ?? "it names no item")
        }
        if let mark = row[columns["void"]], mark.asFlag == nil {
            throw Fault("whether it was voided is neither yes nor no")
        }
        if let mark = row[columns["refunded"]], mark.asFlag == nil,
            (try? prices.money(text: mark.scalar ?? "")) != .zero
        {
            throw Fault("whether it was refunded is neither yes nor no")
        }
        let (count, weight) = try quantities.read(row.text(columns["quantity"]) ?? "1")
        let isRefund = ["refund", "return"].contains(text("kind")?.lowercased())
        let quantity = isRefund ? -abs(count) : count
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
        if let weight {
            sale.weight = weight
            let total = row.text(totalColumn).flatMap { try? prices.money(text: $0) }
            // Only one that differs by the till's rounding, since it may be the whole order's.
            let reckoned = written.map { Rounding.halfDown.amount(of: $0, thousandths: weight) }
            if let total, let reckoned, abs((total - reckoned).minorUnits) <= 1 {
                sale.weighedTotal = total
            }
        }
        guard written != nil || sale.menuPrice != nil else {
            throw Fault(
                item == nil
                    ? "it has no price, and the menu has no item \(name.quoted)"
                    : "it has no price, and that of \(name.quoted) depends on choices")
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
