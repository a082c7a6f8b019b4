import CarteContent
import CarteSite

extension Command {
    private enum ReportFormat: String, CaseIterable { case text, json, csv, html }

    static let report = Command(
        name: "report", summary: "Add up the purchases",
        options: [.content, .base, .firstDay, .lastDay, .grouping, .reportFormat]
    ) { arguments, context in
        let grouping = try arguments.keyword(.grouping) ?? SalesReport.Grouping.day
        let format = try arguments.keyword(.reportFormat) ?? ReportFormat.text
        let first = try arguments.day(.firstDay)
        let last = try arguments.day(.lastDay)
        if let first, let last, last < first {
            throw arguments.misuse("--to is before --from. Swap them")
        }

        let shop = try context.read(arguments) { $0.shopForOrders() }
        let purchases = shop.purchases.lazy.filter { purchase in
            let day = shop.tradingDay(of: purchase)
            return (first ?? day) <= day && day <= (last ?? day)
        }
        let reports = try SalesReport.all(of: purchases, shop: shop)
        let days = purchases.map(shop.tradingDay)
        let title = shop.name + ": " + period(from: first ?? days.min(), to: last ?? days.max())
        let bytes =
            switch format {
            case .text: Array(reports.text(by: grouping, title: title).utf8)
            case .json: reports.json(by: grouping).bytes + "\n".utf8
            case .csv: Array(reports.csv(by: grouping).utf8)
            case .html: ReportPage(title: title, reports: reports, grouping: grouping).bytes
            }
        try context.console.write(bytes)
    }

    private static func period(from first: Day?, to last: Day?) -> String {
        guard let first, let last else { return "no purchases" }
        return first == last ? first.iso : "\(first.iso) to \(last.iso)"
    }
}

extension Command.Option {
    fileprivate static let firstDay = Self(
        name: "from", value: "DATE", help: "The first day to count, like 2026-03-01")
    fileprivate static let lastDay = Self(name: "to", value: "DATE", help: "The last day to count")
    fileprivate static let grouping = Self(
        name: "by", value: "day|month|item|mode|payment", help: "What to group by (default: day)")
    fileprivate static let reportFormat = Self(
        name: "format", value: "text|json|csv|html", help: "How to write it (default: text)")
}
