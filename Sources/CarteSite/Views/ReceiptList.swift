/// One page of the listed receipts, newest first.
public struct ReceiptList: Sendable {
    public struct Entry: Sendable {
        public let route: Route
        public let number: String
        public let date: String
        public let total: String
    }

    package static let pageSize = 100

    public let entries: [Entry]
    public let page: Int
    public let pageCount: Int

    init(_ purchases: some Sequence<Purchase>, page: Int, pageCount: Int, language: Language) {
        self.page = page
        self.pageCount = pageCount
        entries = purchases.map {
            Entry(
                route: .receipt($0.slug), number: $0.id, date: language.dates.format($0.date),
                total: $0.money.format($0.totals.total))
        }
    }

    package static func pageCount(forListed count: Int) -> Int { max(1, (count + pageSize - 1) / pageSize) }
}
