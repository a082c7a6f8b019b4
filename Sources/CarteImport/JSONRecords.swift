import CarteContent

/// Finds the items in JSON of any shape, and lays them out as a table.
///
/// An object with a name and a price is an item.
/// Whatever named thing holds items is their category.
struct JSONRecords {
    private static let wrappers = Set(
        "menu menus items data records results result products dishes categories sections list entries objects rows tables fields"
            .words)
    /// Keys past this many are somebody's data, not fields.
    private static let mostColumns = 200
    private static let inheritedRoles = [
        "options", "taxes", "hours", "hidden", "visible", "soldOut", "available", "modes",
        "leadMinutes", "section",
    ]
    private static let sizeLists = Set("sizes variations variants".words)

    private let given: [(role: String, title: String)]
    private let diagnostics: Diagnostics
    /// Airtable's records by id, since a linked field holds only ids.
    private var records: [String: [Value.Member]] = [:]
    /// For a record that another links to: that other's name.
    private var owners: [String: Value] = [:]
    /// The ids that items link to.
    private var linkedFromItems: Set<String> = []
    /// The fields that the things around an item set for all that they hold.
    private var inherited: [Value.Member] = []
    private var titles = ["category"]
    private var columns = ["category": 0]
    private var rows: [Table.Row] = []

    static func table(
        in root: Value, linked: Value?, given: [(role: String, title: String)],
        diagnostics: Diagnostics
    )
        -> Table
    {
        var finder = JSONRecords(given: given, diagnostics: diagnostics)
        for value in [root] + (linked.map { [$0] } ?? []) { finder.index(value) }
        finder.visit(root, key: nil, category: nil)
        let header = Table.Row(
            cells: finder.titles.map { Value(.text($0), at: root.position) },
            position: root.position)
        return Table(header: header, rows: finder.rows)
    }

    private mutating func index(_ value: Value) {
        if let (id, fields) = Self.record(value) {
            records[id] = fields
            if isItem(fields) {
                linkedFromItems.formUnion(Self.links(in: fields))
            } else if let name = name(in: fields) {
                for link in Self.links(in: fields) { owners[link] = name }
            }
        }
        for child in value.elements ?? value.members?.map(\.value) ?? [] { index(child) }
    }

    private mutating func visit(_ value: Value, key: Value?, category: Value?) {
        let label = key.flatMap { Self.wrappers.contains($0.scalar?.keyForm ?? "") ? nil : $0 }
        if let elements = value.elements {
            let hasItems = elements.contains {
                (Self.record($0)?.fields ?? $0.members).map(isItem) == true
            }
            for element in elements {
                let members = Self.record(element)?.fields ?? element.members
                // Beside items, a named thing with nothing in it is an item that lacks its price.
                if hasItems, let members, !isItem(members),
                    Self.record(element).map({ isLinked($0.id, $0.fields) }) != true,
                    !members.contains(where: { $0.value.elements?.first?.members != nil })
                {
                    add(members, at: element.position, category: category ?? label)
                } else {
                    visit(element, key: nil, category: category ?? label)
                }
            }
        }
        guard let members = Self.record(value)?.fields ?? value.members else { return }
        if isItem(members) {
            return add(
                members, at: value.position,
                category: Self.record(value).flatMap { owners[$0.id] } ?? category)
        }
        let own = name(in: members)
        let outer = inherited
        inherited += members.filter {
            own != nil && role(of: $0.key).map(Self.inheritedRoles.contains) == true
        }
        inherited += members.filter { $0.key.keyForm == "currency" }
        defer { inherited = outer }
        if own == nil, label != nil, !members.isEmpty,
            members.allSatisfy({ $0.value.scalar.map(PriceParser.isPrice) == true })
        {
            for member in members {
                let name = Value.Member("name", Value(.text(member.key), at: member.position))
                add(
                    [name, Value.Member("price", member.value)], at: member.position,
                    category: label)
            }
        }
        let listCount = members.count { $0.value.elements != nil }
        for member in members {
            // Otherwise the key itself names the category, as in {"Drinks": […], "Cakes": […]}.
            let isOwnList =
                Self.wrappers.contains(member.key.keyForm)
                || (own != nil && listCount == 1)
            let key = Value(.text(member.key), at: member.position)
            visit(member.value, key: key, category: isOwnList ? own ?? label ?? category : nil)
        }
    }

    private mutating func add(_ members: [Value.Member], at position: Position, category: Value?) {
        var cells: [Value?] = [category]
        let roleCounts = Dictionary(members.map { (role(of: $0.key), 1) }, uniquingKeysWith: +)
        // What takes a category off sale takes its items too, whatever they say themselves.
        let overruling = inherited.filter { member in
            let role = role(of: member.key)
            return member.value.asFlag == (role == "hidden" || role == "soldOut")
        }
        for member in inherited + members + overruling {
            let role = role(of: member.key)
            let isSizes = Self.sizeLists.contains(member.key.keyForm) && member.value.scalar == nil
            guard
                let value = role == "price" || isSizes
                    ? price(member.value) : cell(member.value, role: role)
            else {
                continue
            }
            // Records in one file may call the same thing by different keys.
            let isAlone = roleCounts[role, default: 0] <= 1
            let sharedTitle =
                (isAlone || role == "category") && !given.contains { $0.role == role } ? role : nil
            let title = isSizes ? "price" : sharedTitle ?? member.key
            let column = columns[title] ?? titles.count
            guard column < Self.mostColumns || role != nil else { continue }
            if column == titles.count { titles.append(title) }
            columns[title] = column
            cells += repeatElement(nil, count: max(0, column + 1 - cells.count))
            let earlier = role == "options" ? cells[column]?.elements : nil
            cells[column] =
                earlier.map { Value(.list($0 + (value.elements ?? [value])), at: value.position) }
                ?? value
        }
        rows.append(Table.Row(cells: cells, position: position))
    }

    private func cell(_ value: Value, role: String?) -> Value? {
        guard !value.isNull, value.scalar?.trimmed.isEmpty != true else { return nil }
        let first = value.elements?.first ?? value
        switch role {
        case "category":
            guard let id = first.scalar, id.hasPrefix("rec"), id.count >= 4, value.elements != nil
            else {
                return first.members.flatMap(name) ?? (first.scalar == nil ? nil : first)
            }
            if let name = records[id].flatMap(name) { return name }
            let start = Position(file: value.position.file, offset: 0)
            diagnostics.warn(
                "the categories are links to another table. Name that table's file with --categories",
                at: start)
            return nil
        case "image": return first.members?.first { $0.key == "url" }?.value ?? first
        default: return value
        }
    }

    /// A list of named sizes becomes prices by size.
    private func price(_ value: Value) -> Value? {
        let sizes = (value.elements ?? []).compactMap { entry -> Value.Member? in
            let members = entry.members ?? []
            let name = members.first {
                ["size", "name"].contains(role(of: $0.key)) || $0.key == "label"
            }?.value.scalar
            let price = members.first { role(of: $0.key) == "price" }?.value
            return name.flatMap { name in price.map { Value.Member(name, $0) } }
        }
        if !sizes.isEmpty, sizes.count < value.elements?.count ?? 0 {
            diagnostics.warn(
                "one of these sizes lacks its name or its price, so none is taken",
                at: value.position)
            return nil
        }
        if !sizes.isEmpty {
            return sizes.count == 1 ? sizes[0].value : Value(.object(sizes), at: value.position)
        }
        if let amount = value["amount"] ?? value["value"] {
            guard amount.scalar?.allSatisfy(\.isNumber) == true else { return amount }
            diagnostics.warn(
                "this amount may be in cents or in whole units. Write it with a point, like 3.50",
                at: amount.position)
            return nil
        }
        if let members = value.members {
            return Value(.object(members.filter { !$0.value.isNull }), at: value.position)
        }
        return value.isNull ? nil : value
    }

    private func role(of key: String) -> String? {
        given.first { ColumnNames.form($0.title) == ColumnNames.form(key) }?.role
            ?? (key.keyForm == "type" ? nil : ColumnNames.menu.role(of: key))
    }

    private func name(in members: [Value.Member]) -> Value? {
        ["category", "name"].lazy.compactMap { wanted in
            members.first {
                (role(of: $0.key) == wanted || ($0.key == "label" && wanted == "name"))
                    && $0.value.scalar != nil
            }?.value
        }.first
    }

    private func isItem(_ members: [Value.Member]) -> Bool {
        members.contains { role(of: $0.key) == "name" && $0.value.scalar != nil }
            && members.contains {
                role(of: $0.key) == "price" || MenuColumns.isPriceTitle($0.key)
                    || Self.sizeLists.contains($0.key.keyForm)
            }
    }

    /// Whether a record is a category: one that items link to, or that lists them.
    private func isLinked(_ id: String, _ fields: [Value.Member]) -> Bool {
        linkedFromItems.contains(id)
            || Self.links(in: fields).contains { records[$0].map(isItem) == true }
    }

    private static func links(in fields: [Value.Member]) -> [String] {
        fields.flatMap { $0.value.elements ?? [] }.compactMap(\.scalar)
    }

    private static func record(_ value: Value) -> (id: String, fields: [Value.Member])? {
        guard let members = value.members,
            let fields = members.first(where: { $0.key == "fields" })?.value.members
        else { return nil }
        return (members.first { $0.key == "id" }?.value.scalar ?? "", fields)
    }
}
