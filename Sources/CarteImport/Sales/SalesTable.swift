import CarteContent
import CarteSite

/// A till's table of sales, a row for each line sold.
struct SalesTable {
    let table: Table
    private let columns: [String: Int]
    /// Which of `unit`, `total` and `price` the amounts come from.
    let priceRole: String?

    /// The line's total, where `unit` is the price's role.
    private let totalColumn: Int?
    private let quantities: Quantities
    /// For rows that have no date.
    private let day: Day?

    init(_ table: Table, given named: [(role: String, title: String)], day: Day?) throws(Fault) {
        let given = named + (table.export?.salesColumns(in: table, besides: named) ?? [])
        var columns = try ColumnNames.sales.match(table.header.titles, given: given)
            .compactMapValues(\.first)
        let titles = table.header.titles
        if columns["date"] == nil, day == nil {
            columns["date"] = columns.removeValue(forKey: "time")
        }
        if columns["price"] == nil,
            case let priced = titles.indices.filter({
                MenuColumns.isPriceTitle(titles[$0]) && !columns.values.contains($0)
            }),
            columns["unit"] == nil, columns["total"] == nil, !priced.isEmpty
        {
            guard priced.count == 1 else {
                throw Fault(
                    "the price could be \(priced.map { titles[$0].quoted }.joined(separator: " or ")). \(ImportRequest.mend(for: "price"))"
                )
            }
            columns["price"] = priced[0]
        }
        let needed =
            ["order"] + (day == nil ? ["date"] : []) + (columns["item"] == nil ? ["name"] : [])
        for role in needed where columns[role] == nil {
            throw Fault(
                "no column gives the \(role), among \(titles.joined(separator: ", ").quoted). "
                    + ImportRequest.mend(for: role)
                    + (role == "date" ? ", or give the day of all rows with --date 2026-03-14" : "")
            )
        }
        try Self.settleWeights(&columns, in: table, given: given.map(\.role))
        // Beside a plain yes or no, a reason may be left over from a void that was undone.
        if columns["void"] != nil { columns["reason"] = nil }
        let priceRoles = ["unit", "total", "price"]
        priceRole =
            priceRoles.first { role in given.contains { $0.role == role } }
            ?? priceRoles.first { columns[$0] != nil }
        totalColumn = priceRole == "unit" ? columns["total"] ?? table.column(titled: "total") : nil
        let counts = table.rows.compactMap { $0.text(columns["quantity"]) }
        quantities = Quantities(counts, export: table.export)
        self.day = day
        for role in priceRoles where role != priceRole { columns[role] = nil }
        // Net sales have had their discounts taken off.
        let priceTitle = priceRole.flatMap { columns[$0] }.map { ColumnNames.form(titles[$0]) }
        if priceTitle == "netsales" || (priceTitle == "netprice" && table.export == .toast) {
            columns["discount"] = nil
        }
        self.table = table
        self.columns = columns
    }

    /// A weight may be in any unit, so beside one only the line's total is certain.
    private static func settleWeights(
        _ columns: inout [String: Int], in table: Table, given: [String]
    ) throws(Fault) {
        guard let weight = columns.removeValue(forKey: "weight"), !table.cells(in: weight).isEmpty,
            Set(given).isDisjoint(with: ["quantity", "unit", "total"])
        else { return }
        let titles = table.header.titles
        let total = columns["price"].flatMap { MenuColumns.isPriceTitle(titles[$0]) ? nil : $0 }
        guard let total = columns["total"] ?? total ?? table.column(titled: "total") else {
            throw Fault(
                "the prices may be for a unit of \(titles[weight].quoted). "
                    + "If so, add --column quantity=\(titles[weight].quoted). "
                    + "If not, name their column with --column unit= or --column total=")
        }
        columns["unit"] = nil
        columns["total"] = total
    }

    var priceColumns: [Int] { priceRole.flatMap { columns[$0] }.map { [$0] } ?? [] }

    var findings: [String] {
        [table.export?.finding].compactMap { $0 }
            + table.describe(used: ColumnNames.sales.roles.map { ($0, columns[$0]) })
    }

    /// Whether the dates put the month first, by those that can be read only one way.
    /// Nil when none could be both.
    /// - Parameter given: The owner's word on it.
    func dateOrder(given: Bool?) throws(Fault) -> Bool? {
        let dates = Set(table.rows.compactMap { $0.text(columns["date"]) }).sorted()
        let proven = Set(dates.compactMap(DateParser.provenOrder))
        guard let doubtful = dates.first(where: DateParser.hasTwoReadings) else {
            return given ?? (proven.count == 1 ? proven.first : nil)
        }
        if let given, let against = dates.first(where: { DateParser.provenOrder(of: $0) == !given })
        {
            throw Fault(
                "\(against.quoted) can't be \(given ? "month" : "day") first, which leaves \(doubtful.quoted) in doubt. "
                    + "Write all dates one way, and give --dates that way")
        }
        if let order = given ?? (proven.count == 1 ? proven.first : nil) { return order }
        throw Fault(
            "dates such as \(doubtful.quoted) could be day or month first. Say which with --dates day-first or --dates month-first"
        )
    }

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
            && row.titles.contains {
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
        guard
            let name = (isByID ? nil : text("name")) ?? item?.name
                ?? (written == nil ? nil : text("item"))
        else {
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
