import CarteSite

/// Which column of a menu's table is which.
package struct MenuColumns {
    private let byRole: [String: [Int]]
    /// One column, or one for each size.
    package let prices: [(size: String?, column: Int)]
    /// The columns that have a title and no use.
    package let unused: [Int]
    let untitled: [Int]
    /// The unused columns whose titles look like misspelt terms of sale, which limit when or how a
    /// dish is sold.
    let misspeltTermColumns: [Int]
    let sale: SaleColumns
    /// The units that titles give to their bare numbers, as in `Lead time (days)`.
    let units: [ItemKey: String]

    package subscript(role: String) -> Int? { byRole[role]?.first }

    /// The columns that say whether an item is for sale.
    package var saleColumns: [Int] { sale.all }

    /// Whether a title is one such as `Cost`, which beside a price column means what the shop pays.
    package static func isVaguePriceTitle(_ title: String) -> Bool {
        ColumnNames.vaguePrice.words.contains(ColumnNames.form(title))
    }

    package static func isSize(_ text: String) -> Bool { PriceTitle(text).kind == .size }

    /// Whether a column with this title would be read as the price of a size with exactly this
    /// name.
    static func isSizeTitle(_ name: String) -> Bool {
        isSize(name) && PriceTitle(name).rest == name && !ColumnNames.menu.knows(name)
    }

    package static func isTitle(_ title: String) -> Bool {
        ColumnNames.menu.knows(title) || isPriceTitle(title)
    }
    package static func isPriceTitle(_ title: String) -> Bool { PriceTitle(title).kind != .other }

    static func mayTitlePrices(_ title: String) -> Bool {
        isPriceTitle(title) || ColumnNames.menu.role(of: title) == "price"
    }

    static func isSellingPriceTitle(_ title: String) -> Bool {
        isPriceTitle(title) && !PriceTitle(title).isNotForCustomers
    }

    /// Whether a record's fields take it off the menu, as those of a row would.
    package static func hide(_ members: [Value.Member]) -> Bool {
        guard let position = members.first?.position else { return false }
        let titles = members.map(\.key)
        let roles = (try? ColumnNames.menu.match(titles, given: [])) ?? [:]
        let sale = SaleColumns(
            header: titles, roles: roles, free: Array(titles.indices), priceTitle: "")
        return sale.hides(Table.Row(cells: members.map(\.value), position: position))
    }

    /// - Parameter fix: Given a role, returns the advice on how to name the column for it.
    package init(header: [String], given: [(role: String, title: String)], fix: (String) -> String)
        throws(Fault)
    {
        let byRole = try ColumnNames.menu.match(header, given: given)
        let taken = Set(byRole.values.joined())
        let free = header.indices.filter { !taken.contains($0) && !header[$0].isEmpty }
        let titles = header.map(PriceTitle.init)
        func missing(_ roles: [String]) -> Fault {
            let typos = roles.compactMap { role in
                free.first { header[$0].nearest(in: [role]) != nil }
            }
            .map { "Is \(header[$0].quoted) a typing mistake? " }
            let known = header.filter { !$0.isEmpty }.prefix(12).joined(separator: ", ")
            return Fault(
                "no column gives the \(roles.joined(separator: " or the ")), among \(known.quoted). "
                    + typos.joined() + roles.map(fix).joined(separator: ". "))
        }
        guard byRole["name"] != nil else {
            let hasPrices = byRole["price"] != nil || titles.contains { $0.kind != .other }
            throw missing(hasPrices ? ["name"] : ["name", "price"])
        }
        if let duplicate = free.first(where: { free in
            taken.contains { ColumnNames.form(header[$0]) == ColumnNames.form(header[free]) }
        }),
            given.isEmpty
        {
            throw Fault("two columns are titled \(header[duplicate].quoted). Rename one")
        }

        let isPriceGiven = given.contains { $0.role == "price" }
        let sized = isPriceGiven ? [] : free.filter { titles[$0].kind == .size }
        let qualified = free.filter {
            titles[$0].kind == .qualified && !titles[$0].isNotForCustomers
        }
        let named = (byRole["price"] ?? []).filter {
            isPriceGiven || (qualified + sized).isEmpty || !Self.isVaguePriceTitle(header[$0])
        }
        if named.count > 1 {
            prices = named.map { (titles[$0].rest.isEmpty ? header[$0] : titles[$0].rest, $0) }
        } else if !named.isEmpty || !sized.isEmpty {
            prices = named.map { (nil, $0) } + sized.map { (titles[$0].rest, $0) }
        } else if qualified.count == 1 {
            prices = [(nil, qualified[0])]
        } else if qualified.isEmpty {
            throw missing(["price"])
        } else {
            throw Fault(
                "the price could be \(qualified.map { header[$0].quoted }.joined(separator: " or ")). \(fix("price"))"
            )
        }
        self.byRole = byRole
        untitled = header.indices.filter { header[$0].isEmpty }
        sale = SaleColumns(
            header: header, roles: byRole, free: free, priceTitle: header[prices[0].column])
        let used = Set(prices.map(\.column) + sale.all + [sale.byWeight].compactMap { $0 })
        unused = (free + (byRole["price"] ?? [])).filter { !used.contains($0) }
        misspeltTermColumns = unused.filter { ItemKey.isSlipForTerms(header[$0]) }
        units = [ItemKey.leadMinutes, .deposit, .calories].reduce(into: [:]) { units, key in
            units[key] = byRole[key.rawValue]?.first.flatMap { Self.unit(in: header[$0], of: key) }
        }
    }

    /// The unit that a title gives in brackets. For notice, any text in brackets is the unit. For
    /// other keys only known units count, since the text may be a remark such as `per can`.
    private static func unit(in title: String, of key: ItemKey) -> String? {
        let bracket = ColumnNames.form(String(title.drop { !"([（".contains($0) }))
        let unit = String(bracket.trimmingPrefix("in"))
        let isUnit =
            key == .leadMinutes || ["cent", "cents", "ct", "p", "pence", "kj"].contains(unit)
        return isUnit && !unit.isEmpty ? unit : nil
    }
}
