import CarteSite

/// The sums of some purchases in one currency.
/// `Scripts/staff/board/takings.js` adds up the board's day in the same way.
struct Takings {
    private(set) var orders = 0
    private(set) var subtotal = Money.zero
    private(set) var discount = Money.zero
    private(set) var charges = Money.zero
    private(set) var tax = Money.zero
    private(set) var total = Money.zero
    private(set) var tip = Money.zero
    private(set) var due = Money.zero
    /// The sums for each tax rate, in the order in which the rates were first met.
    private(set) var taxes: [TaxTakings] = []

    /// The sums, under the names that a receipt's JSON has for them.
    var sums: KeyValuePairs<String, Money> {
        [
            "subtotal": subtotal,
            "discount": discount,
            "charges": charges,
            "tax": tax,
            "net": total - tax,
            "total": total,
            "tip": tip,
            "due": due,
        ]
    }

    mutating func add(_ totals: Totals) {
        orders += 1
        subtotal += totals.subtotal
        discount += totals.discounts.sum
        charges += totals.charges.sum
        tax += totals.tax
        total += totals.total
        tip += totals.tip
        due += totals.due
        for levied in totals.taxes { add(levied) }
    }

    private mutating func add(_ levied: Totals.TaxTotal) {
        let known = taxes.firstIndex { $0.isOf(levied.tax) }
        if known == nil { taxes.append(TaxTakings(tax: levied.tax)) }
        taxes[known ?? taxes.count - 1].base += levied.base
        taxes[known ?? taxes.count - 1].amount += levied.amount
    }
}

/// What was levied at one rate of one tax.
struct TaxTakings {
    let tax: Tax
    var base = Money.zero
    var amount = Money.zero

    func isOf(_ other: Tax) -> Bool { tax.id == other.id && tax.rate == other.rate }
}

/// What one dish sold.
struct DishTakings {
    /// The dish's id, or else its name.
    let key: String
    let name: String
    private(set) var orders = 0
    /// The quantity sold. It is in thousandths, since a recorded line may be weighed.
    private(set) var thousandths = 0
    /// What the dish took, after discounts.
    private(set) var total = Money.zero

    init(key: String, name: String) {
        self.key = key
        self.name = name
    }

    var quantity: String { thousandths.shortDecimalString(places: 3) }

    mutating func add(_ line: Sale.Line, discount: Money, isNewOrder: Bool) {
        if isNewOrder { orders += 1 }
        thousandths += line.measure.map(Self.thousandths) ?? line.quantity * 1000
        total += line.amount - discount
    }

    private static func thousandths(in measure: String) -> Int {
        let whole = measure.prefix { $0 != "." }
        let fraction = measure.dropFirst(whole.count + 1) + "000"
        return Int(whole + fraction.prefix(3)) ?? 0
    }
}
