import CarteContent
import CarteSite

/// Signs that a whole menu was misread, though each of its dishes is valid.
struct MenuDoubts {
    struct Dish {
        let name: String
        let category: String
        /// The dish's lowest price. Nil for the market price.
        let price: Money?
    }

    enum Doubt {
        case allFree
        case inCents(example: String)
        case namedLikeKeys(example: String)
        case mostlySkipped(Int)

        var finding: String {
            switch self {
            case .allFree: "every price is zero, so the column may be the wrong one"
            case .inCents(let example):
                "the prices look a hundred times too high, such as \(example)"
            case .namedLikeKeys(let example):
                "dishes are named \(example.quoted), which is a column's title"
            case .mostlySkipped(let count): "\(count) rows were skipped, which is most of them"
            }
        }

        /// Whether the result can't be a real menu, so that `--trust` should not be suggested.
        var isNonsense: Bool {
            switch self {
            case .allFree, .namedLikeKeys: true
            case .inCents, .mostlySkipped: false
            }
        }

        fileprivate var fix: String {
            switch self {
            case .allFree: "Name the right one with --column price=\"TITLE\""
            case .inCents: "Add --cents if they are in cents"
            case .namedLikeKeys:
                "If the file is YAML, end its name in .yml. If not, use --column name=\"TITLE\""
            case .mostlySkipped: "Correct them, or name the right columns with --column"
            }
        }
    }

    let dishes: [Dish]
    let currency: Currency
    var skippedCount = 0

    /// Fewer dishes than this prove nothing.
    private static let fewest = 3

    var all: [Doubt] {
        let prices = dishes.compactMap(\.price).sorted()
        let misnamed = dishes.filter { Self.keys.contains(ColumnNames.form($0.name)) }
        var doubts: [Doubt] = []
        if misnamed.count * 2 >= dishes.count, let dish = misnamed.first {
            doubts.append(.namedLikeKeys(example: dish.name))
        }
        if prices.count > 1, prices.last == .zero { doubts.append(.allFree) }
        if areHundredfold(prices), let dish = dishes.first(where: { $0.price ?? .zero > .zero }) {
            doubts.append(.inCents(example: describe(dish)))
        }
        if skippedCount > max(dishes.count, Self.fewest) {
            doubts.append(.mostlySkipped(skippedCount))
        }
        return doubts
    }

    /// The suggestion of `--trust` that follows the fix. Empty where the result can't be right.
    var lastResort: String {
        all.contains(where: \.isNonsense) ? "" : ", or add --trust if all is right"
    }

    /// An import's message, which gives every doubt with its fix. Nil where there is no doubt.
    var advice: String? {
        let texts = all.map { "\($0.finding). \($0.fix)" }
        return texts.isEmpty ? nil : texts.joined(separator: ". Also, ") + lastResort
    }

    /// A dish in words, such as "Soup at 4.50 (Lunch)".
    func describe(_ dish: Dish) -> String {
        let price = dish.price.map(currency.decimalString) ?? "a price to be asked for"
        return "\(dish.name) at \(price) (\(dish.category))"
    }

    private static let keys = Set(ColumnNames.menu.names(for: "price") + ["name", "description"])

    private func areHundredfold(_ sorted: [Money]) -> Bool {
        let paid = sorted.filter { $0 > .zero }.map(\.minorUnits)
        guard let highPrice = currency.highPrice?.minorUnits, paid.count >= Self.fewest,
            paid.allSatisfy({ $0.isMultiple(of: 100) })
        else { return false }
        return paid[paid.count / 2] >= highPrice && paid[paid.count / 10] >= highPrice / 4
    }
}
