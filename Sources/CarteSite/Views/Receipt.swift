/// A purchase as it is shown, with every amount written out.
public struct Receipt: Sendable {
    /// One thing that was bought.
    public struct Line: Sendable {
        /// The name with any quantity other than one: "2 × Burger".
        public let name: String
        /// The choices, such as "Large, Pearls".
        public let details: String
        /// The customer's note on the line. Empty when there is none.
        public let note: String
        /// The amount for the whole line, before discounts.
        public let amount: String

        /// The letters of the taxes that the line bears. Empty unless the receipt has several
        /// taxes.
        public package(set) var marks = ""

        /// A line for a script to fill.
        public static let blank = Line(name: "", details: "", note: "", amount: "")
    }

    /// A figure below the receipt's lines, such as a tax or the tip.
    public struct Sum: Sendable {
        /// The figure's `data-amount` hook, such as `tax`.
        public let hook: String
        /// The figure's name, with its rate if it has one: "Tax 8.5%".
        public let name: String
        /// The amount, which is negative for a discount.
        public let amount: String

        /// A figure for a script to fill.
        public static let blank = Sum(hook: "", name: "", amount: "")
    }

    /// The purchase's id, or the order's reference.
    public var number = ""
    /// The date of the purchase, with the time if that is known.
    public var date = ""
    /// The things that were bought, in the purchase's order.
    public var lines: [Line] = []
    /// The sum of the lines.
    public var subtotal = ""
    /// Discounts, charges and taxes.
    public var adjustments: [Sum] = []
    /// The total with taxes, and without the tip.
    public var total = ""
    /// The tip, cash rounding and amount due, where they apply.
    public var settlement: [Sum] = []
    /// How the purchase was paid, if it says.
    public var payment: String?

    /// A receipt for a script to fill.
    public static let blank = Receipt()
}

extension Receipt {
    package init(_ purchase: Purchase, language: Language) {
        let sale = purchase.sale
        let totals = purchase.totals
        let money = purchase.money
        func sum(_ hook: String, _ name: String, _ amount: Money) -> Sum {
            Sum(hook: hook, name: name, amount: money.format(amount))
        }
        func name(_ name: String, sized size: Portion) -> String {
            if case .percent(let rate) = size { money.label(name, rate: rate) } else { name }
        }

        number = purchase.id
        date = language.dates.format(purchase.date)
        payment = purchase.payment
        lines = sale.lines.map {
            Line($0, amount: money.format($0.amount), totals: totals, money: money)
        }
        subtotal = money.format(totals.subtotal)
        total = money.format(totals.total)
        adjustments = zip(sale.discounts, totals.discounts).map {
            sum("discount", name($0.name, sized: $0.size), -$1)
        }
        adjustments += zip(sale.charges, totals.charges).map {
            sum("charge", name($0.name, sized: $0.size), $1)
        }
        adjustments += totals.taxes.map { levied in
            let label = money.label(
                levied.tax, isIncluded: purchase.pricing.taxIncluded, language: language)
            let mark = totals.marks(for: [levied.tax.id])
            guard !mark.isEmpty else { return sum("tax", label, levied.amount) }
            let phrase = Phrase(
                "{tax} on {base}", ["tax": label, "base": money.format(levied.base)])
            return sum("tax", "(\(mark)) " + language.say(phrase), levied.amount)
        }

        let rounding = totals.due - totals.total - totals.tip
        if totals.tip != .zero {
            settlement.append(sum("tip", language.say(Phrase("Tip")), totals.tip))
        }
        if rounding != .zero {
            settlement.append(sum("rounding", language.say(Phrase("Cash rounding")), rounding))
        }
        if !settlement.isEmpty {
            settlement.append(sum("due", language.say(Phrase("To pay")), totals.due))
        }
    }
}

extension Receipt.Line {
    init(_ line: Sale.Line, amount: String, totals: Totals, money: MoneyStyle) {
        let measure = line.measure?.replacing(".", with: String(money.decimalSeparator))
        let quantity = measure ?? (line.quantity == 1 ? nil : String(line.quantity))
        self.init(
            name: quantity.map { "\($0) × \(line.name)" } ?? line.name,
            details: line.details.joined(separator: ", "),
            note: line.note ?? "",
            amount: amount,
            marks: totals.marks(for: line.taxes))
    }
}

extension Totals {
    /// The letters that stand for these taxes, such as "A" or "AB". Empty when the sale has only
    /// one tax, since there is then nothing to tell apart.
    fileprivate func marks(for ids: [String]) -> String {
        guard taxes.count > 1 else { return "" }
        let borne = zip(taxes, "ABCDEFGHIJ").filter { levied, _ in ids.contains(levied.tax.id) }
        return String(borne.map(\.1))
    }
}

extension MoneyStyle {
    func label(_ tax: Tax, isIncluded: Bool, language: Language) -> String {
        let name = label(tax.name, rate: tax.rate)
        return isIncluded ? language.say(Phrase("incl. {tax}", ["tax": name])) : name
    }

    /// A name followed by its rate, unless the owner's name already has a percent sign.
    package func label(_ name: String, rate: Percent) -> String {
        name.unicodeScalars.contains { $0 == "%" || $0 == "％" } ? name : name + " " + format(rate)
    }
}
