/// One page of the listed receipts, newest first.
public struct ReceiptList: Sendable {
    /// One purchase, written out for its row.
    public struct Entry: Sendable {
        /// The page of the purchase's receipt.
        public let route: Route
        /// The purchase's id.
        public let number: String
        /// The date of the purchase, with the time if that is known.
        public let date: String
        /// The purchase's total, in its own currency.
        public let total: String
    }

    static let pageSize = 100

    /// The receipts on this page, the newest first.
    public let entries: [Entry]
    /// The number of this page, counted from 1.
    public let page: Int
    /// The number of pages in the list. There is always at least one, even with no receipts.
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

    package static func pageCount(forListed count: Int) -> Int {
        max(1, (count + pageSize - 1) / pageSize)
    }
}
