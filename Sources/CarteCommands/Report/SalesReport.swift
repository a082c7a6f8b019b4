import CarteFiles
import CarteSite

/// What the purchases in one currency add up to.
struct SalesReport {
    enum Grouping: String, CaseIterable { case day, month, item, mode, payment }

    /// The most that a report adds up. It is far beyond any shop, and far enough within `Int` that
    /// no sum overflows.
    private static let mostTurnover: Int128 = 100_000_000_000_000_000

    let money: MoneyStyle
    private(set) var takings = Takings()
    /// Orders in each hour of the day. A purchase that has only a date is in none.
    private(set) var ordersByHour = [Int](repeating: 0, count: 24)
    private(set) var days: [Day: Takings] = [:]
    private var groups: [Grouping: [String: Takings]] = [:]
    private var dishes: [String: DishTakings] = [:]
    private var turnover: Int128 = 0

    private init(money: MoneyStyle) { self.money = money }

    /// A report for each currency that was taken. The shop's own currency comes first.
    static func all(of purchases: some Collection<Purchase>, shop: Shop) throws(Refusal)
        -> [SalesReport]
    {
        var reports = [SalesReport(money: shop.money)]
        for purchase in purchases {
            let known = reports.firstIndex { $0.money.currency == purchase.money.currency }
            if known == nil { reports.append(SalesReport(money: purchase.money)) }
            try reports[known ?? reports.count - 1]
                .add(purchase, on: shop.tradingDay(of: purchase))
        }
        return purchases.isEmpty ? reports : reports.filter { $0.takings.orders > 0 }
    }

    /// The takings of each group, in the order of their keys. Items have `dishesByTakings` instead.
    func groups(by grouping: Grouping) -> [(key: String, takings: Takings)] {
        (groups[grouping] ?? [:]).sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }

    var taxes: [TaxTakings] { takings.taxes }

    var dishesByTakings: [DishTakings] {
        dishes.values.sorted { $0.total == $1.total ? $0.key < $1.key : $0.total > $1.total }
    }

    private mutating func add(_ purchase: Purchase, on day: Day) throws(Refusal) {
        let totals = purchase.totals
        try countTurnover(of: purchase, totals)
        takings.add(totals)
        days[day, default: Takings()].add(totals)
        for grouping in Grouping.allCases {
            guard let key = purchase.key(for: grouping, on: day) else { continue }
            groups[grouping, default: [:]][key, default: Takings()].add(totals)
        }
        if let minutes = purchase.date.minutes { ordersByHour[minutes / 60 % 24] += 1 }

        var counted: Set<String> = []
        for (line, discount) in zip(purchase.sale.lines, totals.lineDiscounts) {
            let key = line.item ?? line.name
            dishes[key, default: DishTakings(key: key, name: line.name)]
                .add(line, discount: discount, isNewOrder: counted.insert(key).inserted)
        }
    }

    private mutating func countTurnover(of purchase: Purchase, _ totals: Totals) throws(Refusal) {
        let amounts = purchase.sale.lines.map(\.amount) + totals.charges + [totals.tip]
        for amount in amounts { turnover += Int128(amount.minorUnits.magnitude) }
        guard turnover > Self.mostTurnover else { return }
        throw Refusal(
            "from purchase \(purchase.id.quoted) on, the sums are too large to add up. "
                + "Check its amounts, or take fewer days with --from and --to")
    }
}

extension Shop {
    /// A sale after midnight belongs to the day on which its opening began.
    func tradingDay(of purchase: Purchase) -> Day {
        profile.hours?.tradingDay(of: purchase.date) ?? purchase.date.day
    }
}

extension Purchase {
    /// The group that the purchase counts in. Nil for items, of which a purchase has several.
    fileprivate func key(for grouping: SalesReport.Grouping, on day: Day) -> String? {
        switch grouping {
        case .day: day.iso
        case .month: "\(day.year)-\(day.month.twoDigits)"
        case .item: nil
        case .mode: (mode ?? .pickup).rawValue
        case .payment: paymentKey ?? "unknown"
        }
    }
}
