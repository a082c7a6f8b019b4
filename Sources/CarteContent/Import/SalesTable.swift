import CarteSite

/// A till's table of sales, a row for each line sold.
struct SalesTable {
    struct Sale {
        let order: OrderNumber
        let date: LocalTime
        let name: String
        let size: String?
        let item: Item?
        let quantity: Int
        /// From the table: for one unit or for the line, which is settled later. Nil where the menu has to say.
        let written: Money?
        let discount: Portion?
        /// As the till reckoned it. It only tells whether the amounts include it.
        let tax: Money?
        let payment: String?
        let position: Position

        var menuPrice: Money? {
            guard let product = item?.product else { return nil }
            let group = product.groups.first
            let choice = size.flatMap { group?.choices.named($0) }
            return product.price.flat ?? product.price.price(for: [group?.id ?? "": choice.map { [$0.id] } ?? []])
        }
    }

    let table: Table
    private let columns: [String: Int]
    /// Which of `unit`, `total` and `price` the amounts come from.
    let priceRole: String?

    init(_ table: Table, given: [(role: String, title: String)]) throws(Fault) {
        var columns = try ColumnNames.sales.match(table.header.titles, given: given).compactMapValues(\.first)
        let titles = table.header.titles
        if columns["date"] == nil { columns["date"] = columns.removeValue(forKey: "time") }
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
        for role in ["order", "date"] + (columns["item"] == nil ? ["name"] : []) where columns[role] == nil {
            throw Fault(
                "no column gives the \(role), among \(titles.joined(separator: ", ").quoted). \(ImportRequest.mend(for: role))"
            )
        }
        let priceRoles = ["unit", "total", "price"]
        priceRole =
            priceRoles.first { role in given.contains { $0.role == role } } ?? priceRoles.first { columns[$0] != nil }
        for role in priceRoles where role != priceRole { columns[role] = nil }
        // Net sales have had their discounts taken off.
        if priceRole.flatMap({ columns[$0] }).map({ ColumnNames.form(titles[$0]) }) == "netsales" {
            columns["discount"] = nil
        }
        self.table = table
        self.columns = columns
    }

    var priceColumns: [Int] { priceRole.flatMap { columns[$0] }.map { [$0] } ?? [] }

    var findings: [String] { table.describe(used: ColumnNames.sales.roles.map { ($0, columns[$0]) }) }

    /// Whether the dates put the month first, by those that can be read only one way. Nil when none could be both.
    /// - Parameter given: The owner's word on it.
    func dateOrder(given: Bool?) throws(Fault) -> Bool? {
        let dates = Set(table.rows.compactMap { $0.text(columns["date"]) }).sorted()
        let proven = Set(dates.compactMap(DateParser.provenOrder))
        guard let doubtful = dates.first(where: DateParser.hasTwoReadings) else {
            return given ?? (proven.count == 1 ? proven.first : nil)
        }
        if let given, let against = dates.first(where: { DateParser.provenOrder(of: $0) == !given }) {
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
        row.text(columns[role]).flatMap { ["null", "n/a", "na", "none", "-"].contains($0.lowercased()) ? nil : $0 }
    }

    func orderNumber(in row: Table.Row) -> OrderNumber? { text("order", in: row).flatMap(OrderNumber.init) }

    func date(in row: Table.Row, dates: DateParser, withTime: Bool = true) throws(Fault) -> LocalTime {
        guard let day = text("date", in: row) else { throw Fault("it has no date") }
        let date = try dates.time(LocalTime(spreadsheetSerial: day)?.iso ?? day)
        guard withTime, let clock = text("time", in: row) else { return date }
        return try dates.time(date.day.iso + " " + clock)
    }

    /// The status of a row that the till has taken back.
    func voiding(of row: Table.Row) -> String? {
        let words = ["void", "cancel", "refunded", "delete", "declined", "failed", "storn"]
        guard table.overflow(in: row) == nil else { return nil }
        return text("status", in: row).flatMap { words.contains(where: $0.lowercased().hasPrefix) ? $0 : nil }
    }

    /// Whether an order is whole without this row: it sells nothing, or it is the sheet's sum.
    func isNoSale(_ row: Table.Row) -> Bool {
        let hasAmount = priceRole.flatMap { text($0, in: row) }?.contains { $0 != "0" && $0.isNumber } == true
        let hasItem = text("item", in: row) != nil || text("name", in: row) != nil
        let isSum =
            text("date", in: row) == nil
            && row.titles.contains {
                MenuTable.isSumWord($0) || ["total", "summe"].contains(where: $0.lowercased().contains)
            }
        let isNone = text("quantity", in: row) == "0" && (priceRole == "unit" || !hasAmount)
        return isSum || isNone || (!hasItem && (!hasAmount || orderNumber(in: row) == nil))
    }

    func sale(in row: Table.Row, dates: DateParser, prices: PriceParser, menu: MenuIndex) throws(Fault) -> Sale {
        func text(_ role: String) -> String? { self.text(role, in: row) }
        guard table.overflow(in: row) == nil else { throw Fault(Table.overflowMessage) }
        guard let order = orderNumber(in: row) else { throw Fault("it has no order number that can be read") }
        let date = try date(in: row, dates: dates)

        let byID = text("item").flatMap { menu.item($0.withoutNumberFormat) ?? menu.item($0) }
        let item = (byID ?? text("name").flatMap(menu.item)).flatMap { menu.faulty.contains($0.id) ? nil : $0 }
        // Only a blank leaves the price to the menu.
        if let priceRole, let cell = row.text(columns[priceRole]), text(priceRole) == nil, !isNoSale(row) {
            throw Fault("\(cell.quoted) is not a price")
        }
        let written = try priceRole.flatMap(text).map { text throws(Fault) in
            try prices.money(text: Self.unbracketed(text))
        }
        let isByID = item != nil && item?.id == text("name")
        guard let name = (isByID ? nil : text("name")) ?? item?.name ?? (written == nil ? nil : text("item")) else {
            throw Fault(text("item").map { "the menu has no item \($0.quoted)" } ?? "it names no item")
        }
        let count = row.text(columns["quantity"]) ?? "1"
        guard
            let quantity = try? ExactNumber(count.replacing(",", with: "."))?.scaled(
                places: 0, limit: Limits.recordedQuantity),
            // 1,000 may be one or a thousand.
            quantity != 0, !count.hasSuffix(",000"), !count.hasSuffix(".000")
        else { throw Fault("\(count.quoted) is not a whole quantity from 1 to \(Limits.recordedQuantity)") }
        let discount = try text("discount").flatMap { text throws(Fault) in try self.discount(text, prices: prices) }

        let sale = Sale(
            order: order, date: date, name: name,
            size: text("size").flatMap { $0.keyForm == "regular" && item?.priceVaries != true ? nil : $0 },
            item: item, quantity: quantity, written: written, discount: discount,
            tax: text("tax").flatMap { try? prices.money(text: Self.unbracketed($0)) },
            payment: text("payment"),
            position: row.position)
        guard written != nil || sale.menuPrice != nil else {
            throw Fault(
                item == nil
                    ? "it has no price, and the menu has no item \(name.quoted)"
                    : "it has no price, and that of \(name.quoted) depends on choices")
        }
        return sale
    }

    private func discount(_ text: String, prices: PriceParser) throws(Fault) -> Portion? {
        guard text.contains("%") || columns["discount"].map({ table.header.titles[$0].contains("%") }) == true else {
            let amount = try prices.money(text: Self.unbracketed(text))
            return amount == .zero ? nil : .amount(max(amount, -amount))
        }
        guard let rate = Percent(written: text) else { throw Fault("\(text.quoted) is not a percentage") }
        return rate.millionths == 0 ? nil : .percent(rate)
    }

    /// Accountants write a refund as `(4.50)`.
    private static func unbracketed(_ amount: String) -> String {
        amount.hasPrefix("(") && amount.hasSuffix(")") ? "-" + amount.dropFirst().dropLast() : amount
    }
}

/// An order's number in a till's table.
struct OrderNumber {
    let id: String
    /// As the first release recorded it, which made `1-001` of `1,001`.
    let formerID: String

    /// Nil for what a spreadsheet has made of one: an error such as `#N/A`, or a rounded `1.23457E+11`.
    init?(_ text: String) {
        let isError =
            text.hasPrefix("#")
            && (text == "#N/A" || text.hasSuffix("!") || text.hasSuffix("?") || text.hasSuffix("##"))
        guard !isError, !text.uppercased().contains("E+") else { return nil }
        func id(_ text: String) -> String { (try? Identifier.validate(text)) == nil ? Identifier.make(text) : text }
        let number = String(text.trimmingPrefix("#")).withoutNumberFormat
        self.id = !number.isEmpty && number.allSatisfy(\.isNumber) ? id(number) : id(text)
        formerID = id(text.withoutEmptyFraction)
    }
}

extension [SalesTable.Sale] {
    /// Whether the amounts are for whole lines, judged by how one item's amount goes with its quantity.
    func amountsAreLineTotals() throws(Fault) -> Bool {
        guard let example = first(where: { abs($0.quantity) > 1 && $0.written != nil }) else { return false }
        var (forUnit, forTotal) = (0, 0)
        for sales in Dictionary(grouping: filter { $0.written != nil }, by: { [$0.name, $0.size ?? ""] }).values {
            let seen = sales.map { (quantity: abs($0.quantity), amount: abs($0.written?.minorUnits ?? 0)) }
            let known = sales[0].menuPrice.map { [(quantity: 1, amount: $0.minorUnits)] } ?? []
            let references =
                known + Dictionary(seen.map { ($0.quantity, $0) }, uniquingKeysWith: { first, _ in first }).values
            for sale in seen where sale.amount > 0 {
                let others = references.filter { $0.quantity != sale.quantity }
                if others.contains(where: { $0.amount == sale.amount }) { forUnit += 1 }
                if others.contains(where: { $0.amount * sale.quantity == sale.amount * $0.quantity }) { forTotal += 1 }
            }
        }
        guard Swift.min(forUnit, forTotal) * 4 < Swift.max(forUnit, forTotal) else {
            throw Fault(
                "the price of \(example.quantity) × \(example.name.quoted) could be for one or for all. "
                    + "Say which with --prices unit or --prices total")
        }
        return forTotal > forUnit
    }

    /// Whether the amounts include tax, by which way the till's own tax comes closer. Nil when the table gives none.
    func includeTax(under pricing: Pricing, areTotals: Bool) -> Bool? {
        let votes = compactMap { sale -> Bool? in
            guard let tax = sale.tax, let written = sale.written, sale.discount == nil else { return nil }
            let amount = areTotals ? written : written * sale.quantity
            let line = Order.Line(
                name: "", quantity: 1, amount: amount, taxes: sale.item?.product.taxes ?? pricing.defaultTaxes)
            let misses = [true, false].map { isIncluded in
                var pricing = pricing
                pricing.taxIncluded = isIncluded
                return abs(abs(Totals(Order(lines: [line]), pricing).tax.minorUnits) - abs(tax.minorUnits))
            }
            return misses[0] == misses[1] || misses.min() ?? 0 > 1 ? nil : misses[0] < misses[1]
        }
        return votes.isEmpty ? nil : votes.count { $0 } * 2 > votes.count
    }

    /// Whether each order's rows all carry one amount, as when a column holds the order's total.
    var amountsAreOrderTotals: Bool {
        let mixed = Dictionary(grouping: self, by: \.order.id).values.filter { Set($0.map(\.name)).count > 1 }
        return mixed.count >= 3 && mixed.allSatisfy { Set($0.map(\.written)).count == 1 }
            && Set(mixed.map { $0[0].written }).count > 1
    }
}
