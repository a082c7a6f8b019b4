import CarteSite
import Foundation

/// What a till's table may leave in doubt.
package struct SalesHints {
    package enum DateOrder: String, CaseIterable {
        case dayFirst = "day-first"
        case monthFirst = "month-first"
    }
    package enum Prices: String, CaseIterable { case unit, total }

    package var dates: DateOrder?
    package var prices: Prices?

    package init() {}
}

extension ContentReader {
    /// Turns a till's table of sales into a file of purchases for each month. Nil when there are errors.
    package func importPurchases(_ request: ImportRequest, hints: SalesHints) -> ImportResult? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        let given = request.columns.map(\.title)
        guard let prices = edition.reader.prices, diagnostics.errorCount == 0,
            let source = diagnostics.read(request.path),
            let table = diagnostics.attempt(
                at: source.start, { try CSVParser.table(source) { ColumnNames.sales.knows($0) || given.contains($0) } })
        else { return nil }

        return diagnostics.attempt(at: table.header.position) {
            let sheet = try SalesTable(table, given: request.columns)
            let dates = DateParser(
                monthFirst: try hints.dates.map { $0 == .monthFirst } ?? sheet.dateOrder(),
                timeZone: edition.settings.profile.timeZone.flatMap(TimeZone.init(identifier:)))
            let menu = diagnostics.quietly { self.menu(edition).index }.result
            var sales: [SalesTable.Sale] = []
            for (index, row) in table.rows.enumerated() {
                do throws(Fault) {
                    sales.append(try sheet.sale(in: row, dates: dates, prices: prices, menu: menu))
                } catch {
                    diagnostics.warn("skipped this row: \(error.message)", at: row.position)
                }
                request.progress(index + 1, table.rows.count)
            }
            guard !sales.isEmpty else { throw Fault("no row could be read as a sale") }
            if hints.prices == nil, sheet.priceRole == "price", sales.amountsAreOrderTotals {
                throw Fault(
                    "the price column seems to hold each order's total. Name another with --column price=\"TITLE\", or insist with --prices total"
                )
            }
            let basis = hints.prices ?? sheet.priceRole.flatMap(SalesHints.Prices.init)
            let areTotals = try basis.map { $0 == .total } ?? sales.amountsAreLineTotals()

            var settings = edition.settings
            let includesTax = sales.includeTax(under: settings.pricing, areTotals: areTotals)
            settings.pricing.taxIncluded = includesTax ?? settings.pricing.taxIncluded

            var result = filed(sales, areTotals: areTotals, request: request, settings: settings)
            result.findings =
                sheet.findings + [
                    "\(sales.count) of \(table.rows.count) rows, priced "
                        + (sheet.priceRole == nil ? "from today's menu" : areTotals ? "by the line" : "by the unit")
                        + (dates.monthFirst.map { $0 ? ", month first" : ", day first" } ?? "")
                        + (includesTax.map { $0 ? ", tax included" : ", before tax" } ?? "")
                ]
            return result
        }
    }

    /// An order is known by its number and day, since many tills start counting again each morning.
    private func filed(_ sales: [SalesTable.Sale], areTotals: Bool, request: ImportRequest, settings: Settings)
        -> ImportResult
    {
        let files = folder.files(in: "purchases", endings: ["json"])
        var known: [String: (path: String, slug: String?)] = [:]
        for file in files {
            guard let value = diagnostics.quietly({ json(file) }).result else { continue }
            for purchase in value.elements ?? [value] {
                let day = purchase["date"]?.scalar.flatMap { try? DateParser().time($0).day.iso } ?? ""
                known[day + " " + (purchase["id"]?.scalar ?? "")] = (file.path, purchase["slug"]?.scalar)
            }
        }

        var result = ImportResult()
        var months: [String: [String]] = [:]
        let orders = Dictionary(grouping: sales) { $0.date.day.iso + " " + PurchaseRecord.id(of: $0.order) }
        for (key, lines) in orders.sorted(by: {
            ($0.value[0].date, $0.value[0].position) < ($1.value[0].date, $1.value[0].position)
        }) {
            let path = "purchases/\(request.stem)-\(key.prefix(7))"
            if let twin = known[key], !(request.replacesFiles && twin.path == path + ".json") {
                result.twinCount += 1
            } else if lines.count > Limits.purchaseLines {
                diagnostics.warn(
                    "skipped this order, which has more than \(Limits.purchaseLines) lines", at: lines[0].position)
            } else {
                let record = PurchaseRecord(sales: lines, areTotals: areTotals, settings: settings)
                months[path, default: []].append(record.json(slug: known[key]?.slug).string)
                result.count += 1
            }
        }
        let taken = request.replacesFiles ? [] : Set(files.map(\.path))
        result.files = months.sorted { $0.key < $1.key }.map { path, purchases in
            let free = (1...).lazy.map { path + ($0 == 1 ? "" : "-\($0)") + ".json" }.first { !taken.contains($0) }
            return (free ?? path, "[\n" + purchases.joined(separator: ",\n") + "\n]\n")
        }
        return result
    }
}
