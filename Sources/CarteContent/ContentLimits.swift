import CarteSite

/// Bounds on what an owner writes, far above real use.
extension Limits {
    package static let items = 100_000
    static let groups = 50
    static let choices = 500
    static let priceRows = 1_000
    /// How many times a customer may pick the same choice.
    static let repeats = 1...99
    /// The range for the length limit of a typed answer, in characters.
    static let typedLength = 1...200
    static let leadMinutes = 0...(366 * Hours.minutesPerDay)
    /// How often an order may have been changed: any number that a link can hold.
    static let changes = 0...(1 << 53 - 1)
    /// The most offers in a shop, and so also the most discounts on one purchase.
    static let offers = 100
    /// The most sets in one deal, and the most dishes that one set takes.
    static let dealSize = 20
    static let shopCharges = 8
    static let zones = 100
    static let daysAhead = 1...366
    /// The most cells (rows times columns) in one table of a page.
    static let pageTableCells = 100_000
    static let idBytes = 200
    static let tables = 500
    static let tableNameLength = 40
    static let waysToPay = 8
    static let languages = 30
    static let photoBytes = 100 << 20
    static let photoPixels = 120_000_000
}
