import CarteSite

/// An order is known by its number and day, since many tills start counting again each morning.
struct OrderKey: Hashable {
    let id: String
    let day: Day

    /// A spreadsheet drops the zeros before a number.
    init(id: String, day: Day) {
        self.id =
            id.allSatisfy(\.isNumber) ? String(id.dropLast().drop { $0 == "0" } + id.suffix(1)) : id
        self.day = day
    }

    var inWords: String { "\(id) of \(day.iso)" }
}

extension SoldLine {
    var key: OrderKey { OrderKey(id: order.id, day: date.day) }
}
