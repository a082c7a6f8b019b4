import CarteContent
import CarteSite

/// A till's table of sales, a row for each line sold.
struct SalesTable {
    /// The roles that a column of amounts can have, the preferred one first.
    static let priceRoles = ["unit", "total", "price"]

    let table: Table
    let columns: [String: Int]
    /// Which of `unit`, `total` and `price` the amounts come from.
    let priceRole: String?

    /// The column of totals beside a column of unit prices. It may hold each line's total or the
    /// whole order's.
    let totalColumn: Int?
    /// Whether the owner has named the column of prices, so that it isn't checked against the
    /// totals.
    let isPriceColumnNamed: Bool
    let quantities: Quantities
    let statuses: StatusColumns
    /// The day for rows that have no date.
    let day: Day?

    init(_ table: Table, request: ImportRequest, day: Day?) throws(Fault) {
        let named = request.columns
        let given = named + (table.export?.salesColumns(in: table, besides: named) ?? [])
        var columns = try ColumnNames.sales.match(table.header.titles, given: given)
            .compactMapValues(\.first)
        let titles = table.header.titles
        if columns["date"] == nil, day == nil {
            columns["date"] = columns.removeValue(forKey: "time")
        }
        if Self.priceRoles.allSatisfy({ columns[$0] == nil }) {
            columns["price"] = try Self.priceColumn(among: titles, besides: columns.values)
        }
        let needed =
            ["order"] + (day == nil ? ["date"] : []) + (columns["item"] == nil ? ["name"] : [])
        let missing = needed.filter { columns[$0] == nil }
        guard missing.isEmpty else {
            let options = missing.map { "--column \($0)=\"TITLE\"" }.joined(separator: " ")
            throw Fault(
                "no column gives the \(missing.joined(separator: " or the ")), among \(titles.joined(separator: ", ").quoted). "
                    + "Name \(missing.count == 1 ? "it" : "them") with \(options)"
                    + (missing.contains("date")
                        ? ", or give the day of all rows with --date 2026-03-14" : ""))
        }
        try Self.settleWeights(&columns, in: table, given: given.map(\.role))
        // Beside a plain yes or no, a reason may be left over from a void that was undone.
        if columns["void"] != nil { columns["reason"] = nil }
        let priceRoles = Self.priceRoles
        priceRole =
            priceRoles.first { role in given.contains { $0.role == role } }
            ?? priceRoles.first { columns[$0] != nil }
        isPriceColumnNamed = given.contains { priceRoles.contains($0.role) }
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
        statuses = StatusColumns(in: table, found: columns, isTrusted: request.isTrusted)
        for role in ["status", "kind"]
        where !statuses.columns.contains(where: { $0.column == columns[role] }) {
            columns[role] = nil
        }
        self.table = table
        self.columns = columns
    }

    /// Finds the column of prices by a looser match on the titles of the columns that have no role
    /// yet.
    private static func priceColumn(among titles: [String], besides taken: some Collection<Int>)
        throws(Fault) -> Int?
    {
        let priced = titles.indices.filter {
            MenuColumns.isPriceTitle(titles[$0]) && !taken.contains($0)
        }
        guard priced.count > 1 else { return priced.first }
        let names = priced.map { titles[$0].quoted }.joined(separator: " or ")
        throw Fault("the price could be \(names). \(ImportRequest.fix(for: "price"))")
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
                    + "If not, name the column of prices with --column unit=\"TITLE\" "
                    + "or --column total=\"TITLE\"")
        }
        columns["unit"] = nil
        columns["total"] = total
    }

    var priceColumns: [Int] { priceRole.flatMap { columns[$0] }.map { [$0] } ?? [] }

    var findings: [String] {
        let further = statuses.columns.filter { columns[$0.role] != $0.column }
        let used = ColumnNames.sales.roles.map { ($0, columns[$0]) } + further.map { ($0, $1) }
        return [table.export?.finding].compactMap { $0 } + table.describe(used: used)
    }

    /// Whether the amounts' title says that no discount has come off them. `Total` leaves that
    /// open.
    var isTitledBeforeDiscounts: Bool {
        guard let title = priceColumns.first.flatMap(table.header.text) else { return true }
        let form = ColumnNames.form(title)
        return priceRole == "unit" || form.contains("gross") || form == "subtotal"
            || (MenuColumns.isPriceTitle(title) && !form.contains("total") && !form.contains("net"))
    }

    /// Whether the dates put the month first, by those that can be read only one way.
    /// Nil when no date is ambiguous and none proves an order.
    /// - Parameter given: Whether the owner has said with `--dates` that the month is first.
    func dateOrder(given: Bool?) throws(Fault) -> Bool? {
        let dates = Set(table.rows.compactMap { $0.text(columns["date"]) }).sorted()
        let proven = Set(dates.compactMap(DateParser.provenOrder))
        let knownOrder = given ?? (proven.count == 1 ? proven.first : nil)
        guard let doubtful = dates.first(where: DateParser.hasTwoReadings) else {
            return knownOrder
        }
        if let given, let against = dates.first(where: { DateParser.provenOrder(of: $0) == !given })
        {
            throw Fault(
                "\(against.quoted) can't be \(given ? "month" : "day") first, which leaves \(doubtful.quoted) in doubt. "
                    + "Write all dates in the same order, and name that order with --dates")
        }
        if let knownOrder { return knownOrder }
        throw Fault(
            "dates such as \(doubtful.quoted) could be day or month first. Say which with --dates day-first or --dates month-first"
        )
    }
}
