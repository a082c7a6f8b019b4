import CarteContent
import CarteSite

/// The orders in a till's table. An order with a row that can't be read is left out entirely.
struct TillOrders {
    private typealias UnreadRow = (row: Table.Row, salesBefore: Int)

    /// The rows of the whole orders, in the table's order.
    private(set) var sales: [SoldLine] = []
    /// Orders of which the till has taken back every row.
    private(set) var voided: [OrderKey: OrderTrace] = [:]

    init(
        _ sheet: SalesTable, dates: DateParser, prices: PriceParser, menu: MenuIndex,
        diagnostics: Diagnostics, progress: (Int, Int) -> Void
    ) {
        var unread: [UnreadRow] = []
        let reversing = sheet.reversingRows(menu: menu)
        for (index, row) in sheet.table.rows.enumerated() {
            defer { progress(index + 1, sheet.table.rows.count) }
            if let status = sheet.voiding(of: row), !reversing.contains(index) {
                diagnostics.warn(
                    "skipped this row: its status is \(status.quoted)", at: row.position)
                guard let number = sheet.orderNumber(in: row),
                    let date = try? sheet.date(in: row, dates: dates)
                else { continue }
                let key = OrderKey(id: number.id, day: date.day)
                voided[key, default: OrderTrace(date: date, dishes: [])].dishes
                    .insert(sheet.dishName(in: row, menu: menu) ?? "")
                continue
            }
            do {
                sales.append(try sheet.sale(in: row, dates: dates, prices: prices, menu: menu))
            } catch {
                diagnostics.warn("skipped this row: \(error.message)", at: row.position)
                if !sheet.isNoSale(row) { unread.append((row, sales.count)) }
            }
        }

        leaveOutOrders(affectedBy: unread, in: sheet, dates: dates, diagnostics: diagnostics)
    }

    private mutating func leaveOutOrders(
        affectedBy unread: [UnreadRow], in sheet: SalesTable, dates: DateParser,
        diagnostics: Diagnostics
    ) {
        let daysByID = Dictionary(grouping: sales, by: \.order.id).mapValues {
            Set($0.map(\.key)).sorted { $0.day < $1.day }
        }
        var incomplete: Set<OrderKey> = []
        var unreadIDs: Set<String> = []
        for (row, salesBefore) in unread {
            let day = try? sheet.date(in: row, dates: dates, withTime: false).day
            let id = sheet.orderNumber(in: row)?.id
            let neighbours = sales[max(salesBefore - 1, 0)..<min(salesBefore + 1, sales.count)]
            let suspects: [OrderKey]
            if let id, daysByID[id] != nil || sheet.table.overflow(in: row) == nil {
                // Without a day, the row may belong to any day's order of that number.
                let isNew = unreadIDs.insert(id + " " + (day?.iso ?? "")).inserted
                let named =
                    day.map { [OrderKey(id: id, day: $0)] } ?? (isNew ? daysByID[id] ?? [] : [])
                // An order's rows may run past midnight.
                suspects =
                    named
                    + neighbours.filter { $0.order.id == id && $0.date.minutes != nil }.map(\.key)
            } else {
                // Without a number, the row may belong to the order above or below.
                let time = try? sheet.date(in: row, dates: dates)
                suspects = neighbours.filter { time == nil || $0.date == time }.map(\.key)
            }
            let skipped = suspects.filter { incomplete.insert($0).inserted }.map(\.inWords)
            if !skipped.isEmpty {
                diagnostics.warn(
                    "skipped the whole of order \(skipped.abridged), since this row can't be read. Correct it, and import again",
                    at: row.position)
            }
        }
        for key in sales.map(\.key) + incomplete { voided[key] = nil }
        sales.removeAll { incomplete.contains($0.key) }
    }
}
