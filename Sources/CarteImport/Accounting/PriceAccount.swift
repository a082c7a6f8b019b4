import CarteContent

/// Works out which amounts of an `AmountCensus` have become prices on the menu, and which were left
/// out.
struct PriceAccount {
    struct Entry {
        let position: Position
        /// The amount in `AmountScanner`'s normal form, such as `7.5`.
        let key: String
    }

    /// In a text, a price may stand up to this many lines from its dish's name.
    private static let reach = 12
    /// A title or key that starts or ends with one of these labels a number that isn't money.
    private static let otherNumbers = """
        id index order sort position rank quantity qty stock count min max rating review calor kcal weight gram
        time minute hour year version width height phone zip postal lat lng level days sku code token serv rate label num tax vat percentage
        """.words

    private(set) var takenCount = 0
    private(set) var untaken: [Entry] = []

    private let fragments: [AmountCensus.Fragment]
    private var isTaken: [[Bool]]
    /// The whole units of each price that was taken, and whether it was written as a bare number.
    private var takenPrices: [(units: Int, isBare: Bool)] = []
    private var takenKeysByRecord: [Position: Set<String>] = [:]

    /// - Parameter taken: The prices of the dishes, sizes and choices that are on the menu.
    init(census: AmountCensus, taken: [Value]) {
        var seen: Set<Position> = []
        fragments = census.fragments.filter { seen.insert($0.position).inserted }
            .sorted { $0.position < $1.position }
        isTaken = fragments.map { $0.amounts.map { _ in false } }

        var elsewhere: [(key: String, near: Int)] = []
        for price in taken {
            guard let own = fragment(at: price.position) else { continue }
            // A price may have been worked out from its cell, as one in cents is.
            if fragments[own].isOneAmount, fragments[own].position == price.position,
                fragments[own].label != nil
            {
                take(0, in: own)
            } else {
                let keys = AmountScanner(price.scalar ?? "").amounts.map(\.key)
                elsewhere += keys.filter { $0 != "0" && !take(key: $0, in: own) }.map { ($0, own) }
            }
            if let addend = census.addends[price.position].flatMap(fragment),
                fragments[addend].position == census.addends[price.position]
            {
                take(0, in: addend)
            }
        }
        // Nearby lines are searched last, so that no dish takes the amount on another dish's own
        // line.
        for (key, own) in elsewhere { takeNearby(key, near: own) }
        listUntaken()
    }

    /// The counts in words, such as "161 prices: 143 on the menu, 18 not taken".
    var summary: String {
        let count = takenCount + untaken.count
        return
            "\(count) \(count == 1 ? "price" : "prices"): \(takenCount) on the menu, \(untaken.count) not taken"
    }

    /// The last fragment that starts at or before a position.
    private func fragment(at position: Position) -> Int? {
        var (low, high) = (0, fragments.count)
        while low < high {
            let middle = (low + high) / 2
            if fragments[middle].position <= position { low = middle + 1 } else { high = middle }
        }
        guard low > 0, fragments[low - 1].position.file == position.file else { return nil }
        // A cell that has no fragment held no amount, so the one before it is not its own.
        return fragments[low - 1].label == nil || fragments[low - 1].position == position
            ? low - 1 : nil
    }

    private mutating func take(_ index: Int, in fragment: Int) {
        guard isTaken[fragment].indices.contains(index), !isTaken[fragment][index] else { return }
        let amount = fragments[fragment].amounts[index]
        isTaken[fragment][index] = true
        takenCount += 1
        takenPrices.append((amount.wholeUnits, amount.look != .clear))
        guard let record = fragments[fragment].record else { return }
        takenKeysByRecord[record, default: []].insert(amount.key)
    }

    /// Marks an amount with this key as taken, and returns whether the fragment has one. An amount
    /// that is taken already counts too, since several dishes may share the price of their group.
    private mutating func take(key: String, in fragment: Int) -> Bool {
        let alike = fragments[fragment].amounts.indices.filter {
            fragments[fragment].amounts[$0].key == key
        }
        if let free = alike.last(where: { !isTaken[fragment][$0] }) { take(free, in: fragment) }
        return !alike.isEmpty
    }

    private mutating func takeNearby(_ key: String, near own: Int) {
        let after = Array(own..<min(own + Self.reach, fragments.count))
        let before = (max(own - Self.reach, 0)..<own).reversed()
        for fragment in after + before where fragments[fragment].label == nil {
            let amounts = fragments[fragment].amounts
            if let free = amounts.indices.first(where: {
                amounts[$0].key == key && !isTaken[fragment][$0]
            }) {
                return take(free, in: fragment)
            }
        }
        // The reader has seen a price where the census saw a mere number.
        takenCount += 1
    }

    private mutating func listUntaken() {
        let units = takenPrices.map(\.units)
        let range = ((units.min() ?? 0) / 3)...((units.max() ?? 0) * 8)
        let writesBarePrices = takenPrices.count(where: \.isBare) * 10 > takenPrices.count
        var kinds: [String: LabelKind] = [:]
        for (fragment, flags) in zip(fragments, isTaken) where flags.contains(false) {
            let label = fragment.label ?? ""
            let kind = kinds[label] ?? LabelKind(label)
            kinds[label] = kind
            for (amount, isTaken) in zip(fragment.amounts, flags) where !isTaken {
                let fitsTheMenu =
                    (amount.look == .withOneDecimal && amount.wholeUnits <= range.upperBound)
                    || ((writesBarePrices || fragment.label != nil)
                        && range.contains(amount.wholeUnits))
                let isPrice =
                    amount.look == .clear || fragment.pairedStarts.contains(amount.range.lowerBound)
                    || kind == .price || (kind == .unknown && fitsTheMenu)
                guard isPrice, !(kind == .price && repeatsTakenPrice(amount, in: fragment)) else {
                    continue
                }
                untaken.append(Entry(position: fragment.position, key: amount.key))
            }
        }
    }

    /// A record may give its price twice: as a number, and as it is shown or in cents.
    private func repeatsTakenPrice(
        _ amount: AmountScanner.Amount, in fragment: AmountCensus.Fragment
    ) -> Bool {
        func digits(_ key: String) -> Substring {
            var digits = key.filter { $0 != "." }[...].drop { $0 == "0" }
            while digits.hasSuffix("0") { digits.removeLast() }
            return digits
        }
        guard let record = fragment.record else { return false }
        return takenKeysByRecord[record]?.contains { digits($0) == digits(amount.key) } == true
    }

    /// What a column's title or a key says of its bare numbers.
    private enum LabelKind {
        case price, other, unknown

        init(_ label: String) {
            let form = ColumnNames.form(label)
            let role = ColumnNames.menu.role(of: label)
            if role == "price" || (MenuColumns.isPriceTitle(label) && !form.hasSuffix("id")) {
                self = .price
            } else if role != nil || form == "key" || ColumnRoles.isMeasureTitle(label)
                || PriceAccount.otherNumbers.contains(where: {
                    form.hasPrefix($0) || form.hasSuffix($0)
                })
            {
                self = .other
            } else {
                self = .unknown
            }
        }
    }
}
