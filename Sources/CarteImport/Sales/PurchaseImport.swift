import CarteContent
import CarteSite

extension ContentReader {
    /// Turns a till's table of sales into a file of purchases for each month.
    /// Nil when there are errors.
    package func importPurchases(_ request: ImportRequest, hints: SalesHints) -> ImportResult? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        guard let prices = edition.reader.prices, diagnostics.errorCount == 0,
            var table = diagnostics.salesTable(request)
        else { return nil }
        table.export = Export(table)
        if table.export == .shopify { table.spreadShopifyOrders(diagnostics: diagnostics) }
        guard let ledger = Ledger(self, edition: edition),
            let menu = menuToImportInto(edition, from: menuFiles),
            let sheet = diagnostics.attempt(
                at: table.header.position,
                { try SalesTable(table, request: request, day: hints.day) })
        else { return nil }
        if let (message, position) = table.foreignCurrency(in: sheet.priceColumns, for: prices) {
            diagnostics.error(message, at: position)
            return nil
        }

        for (message, position) in sheet.statuses.warnings {
            diagnostics.warn(message, at: position)
        }
        var amounts = request.amountParser(prices)
        amounts.noteDecimalSeparators(in: sheet.priceColumns.flatMap(table.cells))

        return diagnostics.attempt(at: table.header.position) {
            var dates = DateParser(edition)
            dates.monthFirst = try sheet.dateOrder(given: hints.dates.map { $0 == .monthFirst })
            let orders = TillOrders(
                sheet, dates: dates, prices: amounts, menu: menu,
                diagnostics: diagnostics, progress: request.progress)
            var sales = orders.sales
            guard !sales.isEmpty || orders.voided.keys.contains(where: { !ledger[$0].isEmpty })
            else {
                throw Fault("no complete order could be read from this file")
            }
            if hints.prices == nil, sheet.priceRole == "price", sales.amountsAreOrderTotals {
                throw Fault(
                    "the price column seems to hold each order's total. "
                        + "Name another with --column price=\"TITLE\". "
                        + "If it holds each row's total, add --prices total"
                )
            }
            if !request.isTrusted { try refuseImplausiblePrices(of: sales, in: prices.currency) }
            let basis = hints.prices ?? sheet.priceRole.flatMap(SalesHints.Prices.init)
            let areTotals = try basis.map { $0 == .total } ?? sales.amountsAreLineTotals()

            let includesDiscounts =
                try hints.discounts.map { $0 == .included }
                ?? sales.amountsIncludeDiscounts(
                    areTotals: areTotals, isTitledBeforeDiscounts: sheet.isTitledBeforeDiscounts)
            for index in sales.indices where includesDiscounts && sales[index].written != nil {
                sales[index].discount = nil
            }

            var settings = edition.settings
            let includesTax = sales.includeTax(under: settings.pricing, areTotals: areTotals)
            settings.pricing.taxIncluded = includesTax ?? settings.pricing.taxIncluded

            var filing = PurchaseFiling(content: self, request: request, ledger: ledger)
            let byOrder = Dictionary(grouping: sales, by: \.key).values
                .sorted { $0[0].precedes($1[0]) }
            if !sheet.isPriceColumnNamed,
                let line = byOrder.lazy.compactMap(SoldLine.withUnexplainedTotal).first
            {
                diagnostics.warn(
                    "this row's total is more than the order's prices and quantities come to. "
                        + "Only the prices and quantities are recorded. "
                        + "If the totals include extras, import with --column total=\"TITLE\"",
                    at: line.position)
            }
            for rows in byOrder {
                filing.add(PurchaseRecord(sales: rows, areTotals: areTotals, settings: settings))
            }
            for (key, trace) in orders.voided.sorted(by: { $0.key.inWords < $1.key.inWords }) {
                filing.void(key, trace: trace)
            }
            var result = filing.finish()
            let basisWords = areTotals ? "by the line" : "by the unit"
            let reading = [
                "\(sales.count) of \(table.rows.count) rows",
                "priced " + (sheet.priceRole == nil ? "from today's menu" : basisWords),
                includesDiscounts ? "after discounts" : nil,
                dates.monthFirst.map { $0 ? "month first" : "day first" },
                includesTax.map { $0 ? "tax included" : "before tax" },
            ]
            result.findings += sheet.findings + [reading.compactMap { $0 }.joined(separator: ", ")]
            return result
        }
    }

    private func refuseImplausiblePrices(of sales: [SoldLine], in currency: Currency) throws(Fault)
    {
        let dishes = sales.filter { $0.quantity == 1 && $0.written != nil }.map {
            MenuDoubts.Dish(name: $0.name, category: "order \($0.order.id)", price: $0.written)
        }
        guard let doubt = MenuDoubts(dishes: dishes, currency: currency).advice else { return }
        throw Fault(doubt)
    }
}

extension SoldLine {
    /// Orders the lines by time, and then by their place in the table.
    fileprivate func precedes(_ other: Self) -> Bool {
        date == other.date ? position < other.position : date < other.date
    }
}
