/// The columns of a table that take an item off the menu. An export may have several.
struct SaleColumns {
    /// The columns in which a yes hides the item.
    private var hiding: [Int] = []
    /// The columns in which a no hides the item.
    private(set) var showing: [Int] = []
    /// A column for each of a till's stores. The item is hidden only if all of them say no.
    private var stores: [Int] = []
    private(set) var byWeight: Int?
    /// Toast's column for the kind of record. Only "modifier" there affects whether a row is for
    /// sale.
    private var entityType: Int?

    var all: [Int] { hiding + showing + stores }

    private static let hidingTitles = Set(
        "archived hidden deleted giftcard modifier entitytype".words)
    private static let showingTitles = Set(
        "sellable published publishedononlinestore enabled active isactive onmenu status".words)
    private static let storeTitles = """
        enabled availableforsale forsale disponiblesparalaventa disponibleparalaventa \
        disponiblealavente disponivelparavenda disponibileperlavendita zumverkaufverfugbar
        """.words
    private static let weightTitles = Set(
        """
        soldbyweight vendidoporpeso venduaupoids vendutoapeso nachgewichtverkauft unitandprecision
        """.words)

    /// - Parameters:
    ///   - free: The columns that have no other role.
    ///   - priceTitle: The price column's title, which may name this menu's store in brackets.
    init(header: [String], roles: [String: [Int]], free: [Int], priceTitle: String) {
        hiding = roles["hidden"] ?? []
        showing = roles["visible"] ?? []
        for column in free {
            let form = ColumnNames.form(header[column])
            if Self.hidingTitles.contains(form) {
                hiding.append(column)
                if form == "entitytype" { entityType = column }
            } else if Self.showingTitles.contains(form) {
                showing.append(column)
            } else if Self.weightTitles.contains(form) {
                byWeight = column
            } else if Self.storeTitles.contains(where: form.hasPrefix) {
                stores.append(column)
            }
        }
        let store = priceTitle.drop { !$0.isWhitespace }
        if !store.isEmpty, let own = stores.first(where: { header[$0].hasSuffix(store) }) {
            stores = [own]
        }
    }

    func hides(_ row: Table.Row) -> Bool {
        // Toast lists the choices among the items.
        hiding.contains { row.text($0)?.keyForm == "modifier" }
            || hiding.contains { row[$0]?.asFlag == true || row[$0]?.saysHidden == true }
            || showing.contains { row[$0]?.asFlag == false || row[$0]?.saysHidden == true }
            || (!stores.isEmpty && stores.allSatisfy { row[$0]?.asFlag == false })
    }

    /// Whether a status column says "sold out", or "86" as kitchens do.
    func saysSoldOut(_ row: Table.Row) -> Bool {
        let words = ColumnNames.menu.names(for: "soldOut") + ["86"]
        return showing.compactMap(row.text).contains { words.contains(ColumnNames.form($0)) }
    }

    /// The first cell of these columns that is neither yes nor no, nor a status that is known.
    func unknownStatus(in row: Table.Row) -> Value? {
        all.lazy.filter { $0 != entityType }.compactMap { row[$0] }
            .first { $0.asFlag == nil && !$0.saysHidden && !$0.saysOnSale }
    }

    /// Whether a row is sold by weight. Square writes the unit in that column, and Loyverse yes or
    /// no.
    func isWeighed(_ row: Table.Row) -> Bool { row[byWeight].map { $0.asFlag != false } ?? false }
}
