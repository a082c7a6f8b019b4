import CarteContent

/// Finds the items in JSON or YAML of any shape, and lays them out as a table.
///
/// An object with a name and a price is an item.
/// Whatever named thing holds items is their category.
struct JSONRecords {
    private static let wrappers = Set(
        """
        menu menus items data records results result products dishes categories sections list entries \
        objects rows tables fields itens produtos pratos productos platos gerichte speisen artikel plats produits
        """.words)
    /// A key with one of these words holds things that have a name and a price, but are not dishes.
    private static let otherThings = "modifier option addon discount coupon zone shipping".words
    /// The limit on columns. A file with more distinct keys uses them as data, not as field names.
    private static let mostColumns = 200
    private static let inheritedRoles = [
        "options", "taxes", "hours", "hidden", "visible", "soldOut", "available", "modes",
        "leadMinutes", "section", "station",
    ]

    private let records: Records
    private let links: RecordLinks
    private let modifiers: ModifierRecords
    /// How many lists, and how many named things within lists, hold what is being visited.
    private var depth = (lists: 0, categories: 0)
    /// The fields that the enclosing categories set for all of their items.
    private var inherited: [Value.Member] = []
    private var titles = ["category"]
    private var columns = ["category": 0]
    private var rows: [Table.Row] = []

    static func isWrapper(_ key: String) -> Bool { wrappers.contains(key.keyForm) }

    static func table(in root: Value, linked: Value?, records: Records) -> Table {
        let links = RecordLinks(root: root, linked: linked, records: records)
        var finder = JSONRecords(
            records: records, links: links, modifiers: ModifierRecords(root: root, records: records)
        )
        finder.visit(root, key: nil, category: nil)
        for page in [root, linked] where page?["records"] != nil {
            guard let offset = page?["offset"] else { continue }
            records.diagnostics.warn(
                "this is only one page of an Airtable table, so records are missing. "
                    + "Export the view as CSV, or fetch all of it with 'carte pull'",
                at: offset.position)
        }
        let titles = finder.titles.map { Value(.text($0), at: root.position) }
        var table = Table(
            header: Table.Row(cells: titles, position: root.position), rows: finder.rows)
        table.fillsDown = false
        table.export = links.isFromAirtable ? .airtable : nil
        return table
    }

    private func members(of value: Value) -> [Value.Member]? {
        RecordLinks.record(value)?.fields ?? value.members
    }

    private mutating func visit(
        _ value: Value, key: Value?, category: Value?, isAmongLists: Bool = false
    ) {
        let label = key.flatMap { Self.wrappers.contains($0.scalar?.keyForm ?? "") ? nil : $0 }
        if let elements = value.elements { visit(elements, category: category ?? label) }
        guard var members = members(of: value) else { return }
        if records.isItem(members) {
            guard
                let shared = records.sharingPrice(
                    members, isInCategory: depth.categories > 0, isAmongLists: isAmongLists)
            else {
                let id = value["id"]?.scalar ?? ""
                let owner = links.owners[id]
                if owner == nil, modifiers.choiceIDs.contains(id) { return }
                return add(members, at: value.position, category: owner ?? category)
            }
            members = shared
        }
        let size = members.first {
            records.role(of: $0.key) == "size"
                && $0.value.scalar?.contains(where: \.isLetter) == true
        }
        let own = records.name(in: members) ?? (size == nil ? Self.onlyText(beside: members) : nil)
        let outer = (inherited: inherited, depth: depth)
        if own != nil { inherited += passedOn(by: withoutOpeningHours(members)) }
        if own != nil, depth.lists > 0 { depth.categories += 1 }
        if let size { inherited.append(size) }
        inherited += members.filter(records.namesSizes)
        inherited += members.filter { ["currency", "currencycode"].contains($0.key.keyForm) }
        defer { (inherited, depth) = outer }
        // A program's key, such as `containerPadding`, names no category.
        if own == nil, let label, label.scalar?.wholeMatch(of: #/[a-z]+[A-Z][A-Za-z]*/#) == nil,
            members.allSatisfy({
                $0.value.scalar.map(PriceParser.isPrice) == true
                    && !$0.key.lowercased().hasSuffix("_id") && $0.key != "id"
            })
        {
            for member in members {
                let name = Value.Member("name", Value(.text(member.key), at: member.position))
                add(
                    [name, Value.Member("price", member.value)], at: member.position,
                    category: label)
            }
        }
        if own == nil, let label, members.count > 1,
            members.allSatisfy({ $0.value.elements != nil && SizeWords.isSize($0.key) })
        {
            for member in members {
                inherited.append(
                    Value.Member("size", Value(.text(member.key), at: member.position)))
                visit(member.value, key: nil, category: label)
                inherited.removeLast()
            }
            return
        }
        let listCount = members.count { $0.value.elements != nil }
        for member in members where !isLeftOut(member) {
            // Otherwise the key itself names the category, as in {"Drinks": […], "Cakes": […]}.
            let isOwnList =
                Self.wrappers.contains(member.key.keyForm) || (own != nil && listCount == 1)
            let key = Value(.text(member.key), at: member.position)
            // An object that only wraps a dish, as in {"card": {"info": …}}, names no category.
            let isWrapping =
                own == nil && member.value.members != nil && member.key.first?.isLowercase == true
                && depth.lists > 0
            visit(
                member.value, key: key,
                category: isWrapping ? category : isOwnList ? own ?? label ?? category : nil)
        }
    }

    /// Drops the whole shop's opening hours, so that its dishes don't inherit them.
    private func withoutOpeningHours(_ members: [Value.Member]) -> [Value.Member] {
        guard depth.lists == 0,
            let index = members.firstIndex(where: { records.role(of: $0.key) == "hours" })
        else { return members }
        let listsDishes = members.contains {
            $0.value.elements?.first?.members.map(records.isItem) == true
        }
        guard !listsDishes || members[index].value.elements?.first?.members != nil else {
            return members
        }
        records.diagnostics.warn(
            "skipped these hours, which are the whole shop's. Write them under 'hours' in site.json",
            at: members[index].position)
        return Array(members[..<index] + members[(index + 1)...])
    }

    /// The fields of a category that hold for its items.
    private func passedOn(by members: [Value.Member]) -> [Value.Member] {
        let passed = members.filter {
            records.role(of: $0.key).map(Self.inheritedRoles.contains) == true
        }
        guard MenuColumns.hide(members), let position = members.first?.position else {
            return passed
        }
        return passed + [Value.Member("hidden", Value(.flag(true), at: position))]
    }

    private func isLeftOut(_ member: Value.Member) -> Bool {
        // A key with a capital or a space is the owner's name for a category.
        guard member.key.first?.isLowercase == true, !member.key.contains(" "),
            member.value.scalar == nil,
            !inherited.contains(where: { $0.position == member.position }),
            case let form = ColumnNames.form(member.key), !form.contains("calzone"),
            Self.otherThings.contains(where: form.contains) || form == "fees"
        else { return false }
        if modifiers.isLibrary(member.value) { return true }
        records.diagnostics.warn(
            "skipped \(member.key.quoted), which holds no dishes", at: member.position)
        return true
    }

    /// The name of an object that has only one list and one text. The text is the name, whatever
    /// its key.
    private static func onlyText(beside members: [Value.Member]) -> Value? {
        guard members.count == 2, members.contains(where: { $0.value.elements != nil }) else {
            return nil
        }
        let text = members.first { $0.value.scalar?.contains(where: \.isLetter) == true }
        let isNoName = [
            "id", "currency", "currencycode", "offset", "status", "version", "$schema",
            "description",
        ]
        return text.flatMap { isNoName.contains($0.key.keyForm) ? nil : $0.value }
    }

    private mutating func visit(_ elements: [Value], category: Value?) {
        if addLines(elements, category: category) { return }
        depth.lists += 1
        defer { depth.lists -= 1 }
        let areLists =
            elements.count > 1
            && elements.allSatisfy {
                $0.members?.contains { Self.isWrapper($0.key) && $0.value.elements != nil } == true
            }
        let hasItems = elements.contains { members(of: $0).map(records.isItem) == true }
        for element in elements {
            // Beside items, a named thing with nothing in it is an item that lacks its price.
            if hasItems, let members = members(of: element), !records.isItem(members),
                !links.isCategory(element),
                !members.contains(where: { $0.value.elements?.first?.members != nil })
            {
                add(members, at: element.position, category: category)
            } else {
                visit(element, key: nil, category: category, isAmongLists: areLists)
            }
        }
    }

    /// Adds a list of texts that mostly end in a price, like the lines of a menu. Returns false for
    /// any other list.
    private mutating func addLines(_ elements: [Value], category: Value?) -> Bool {
        let texts = elements.compactMap(\.scalar)
        guard texts.count == elements.count else { return false }
        let lines = texts.map { $0.utf8.count <= TextLine.longestPriced ? MenuLine($0) : nil }
        guard lines.count(where: { $0 != nil }) * 2 > lines.count,
            lines.count > 1 || lines[0]?.isCertain == true
        else { return false }
        for (element, line) in zip(elements, lines) {
            let fields = [
                "name": line?.name ?? element.scalar, "price": line?.price,
                "description": line?.description,
            ]
            let members = fields.sorted { $0.key < $1.key }.compactMap { key, text in
                text.flatMap(element.with).map { Value.Member(key, $0) }
            }
            add(members, at: element.position, category: category)
        }
        return true
    }

    /// An item's fields, together with those that it inherits from its category. Of two fields for
    /// one column, the later one counts.
    private func withInherited(_ members: [Value.Member]) -> [Value.Member] {
        let linked = members.filter { records.role(of: $0.key) == "category" }
        let inherited =
            inherited.filter { !records.namesSizes($0) }
            + linked.flatMap { passedOn(by: links.fields(ofCategory: $0)) }
        // What takes a category off sale takes its items too, whatever they say themselves.
        let overruling = inherited.filter { member in
            let role = records.role(of: member.key)
            let yesMeansOffSale = role == "hidden" || role == "soldOut"
            return member.value.asFlag == yesMeansOffSale
        }
        return inherited + members + overruling
    }

    private mutating func add(_ written: [Value.Member], at position: Position, category: Value?) {
        let plain = records.withPlainPrice(written + inherited.filter(records.namesSizes)).filter {
            !records.namesSizes($0)
        }
        let hasSizes = plain.contains {
            records.isSizes($0)
                || (records.role(of: $0.key) == "price" && $0.value.scalar == nil
                    && $0.value["price"] == nil)
        }
        let members = modifiers.withOptions(plain, hasSizes: hasSizes)
        let dish =
            records.name(in: members.filter { records.role(of: $0.key) == "name" })?.scalar ?? ""
        var row = Table.Row(cells: [category], position: position)
        let roleCounts = Dictionary(
            members.map { (records.role(of: $0.key), 1) }, uniquingKeysWith: +)
        let priceCount = members.count {
            MenuColumns.isTitle($0.key) && ["price", nil].contains(records.role(of: $0.key))
        }
        let isGivenPrice = records.request.columns.contains { $0.role == "price" }
        for member in withInherited(members) {
            let role = records.role(of: member.key)
            guard let value = cell(member, of: dish, role: role, hasCategory: row[0] != nil) else {
                continue
            }
            // Records in one file may call the same thing by different keys.
            let isOutranked = MenuColumns.isVaguePriceTitle(member.key) && priceCount > 1
            let isAlone = roleCounts[role, default: 0] <= 1 && !isOutranked
            let isGiven = records.request.columns.contains { $0.role == role }
            let sharedTitle = (isAlone || role == "category") && !isGiven ? role : nil
            let isOnlyPrice =
                role == nil && priceCount == 1 && !isGivenPrice
                && member.key.keyForm.hasPrefix("default") && MenuColumns.isPriceTitle(member.key)
            let title = records.isSizes(member) || isOnlyPrice ? "price" : sharedTitle ?? member.key
            let column = columns[title] ?? titles.count
            guard column < Self.mostColumns || role != nil else { continue }
            if column == titles.count { titles.append(title) }
            columns[title] = column
            let earlier = role == "options" ? row[column]?.elements : nil
            let joined = earlier.map {
                Value(.list($0 + (value.elements ?? [value])), at: value.position)
            }
            row.set(column, to: joined ?? value)
        }
        rows.append(row)
    }

    private func cell(_ member: Value.Member, of dish: String, role: String?, hasCategory: Bool)
        -> Value?
    {
        let value = member.value
        let isListOfPrices =
            role == nil && value.elements != nil && MenuColumns.isPriceTitle(member.key)
        if role == "price" || records.isSizes(member) || isListOfPrices {
            return records.price(value, of: dish)
        }
        guard !value.isNull, value.scalar?.trimmed.isEmpty != true, value.members?.isEmpty != true
        else { return nil }
        if role == "size", value.scalar == nil { return nil }
        switch role {
        case "category":
            let name = links.category(member)
            if name == nil, !hasCategory, value.elements?.isEmpty != true {
                records.diagnostics.warn(
                    "the categories are links to another table. Name that table's file with --categories",
                    at: Position(file: value.position.file, offset: 0))
            }
            return name
        case "name", "description": return records.text(value) ?? value
        case "allergens", "mayContain", "diets":
            guard let ticks = value.members, ticks.allSatisfy({ $0.value.asFlag != nil }) else {
                return value
            }
            let named = ticks.filter { $0.value.asFlag == true }.map(\.key)
            return value.with(text: named.joined(separator: ", "))
        case "image":
            let first = value.elements?.first ?? value
            return first["url"] ?? first
        default: return value
        }
    }
}
