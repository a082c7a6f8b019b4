import CarteContent

/// The categories that a data file's items name by id.
struct RecordLinks {
    private let records: Records
    /// Airtable's records by id, since a linked field holds only ids.
    private var fields: [String: [Value.Member]] = [:]
    /// Maps the id of a linked record to the name of the record that links to it.
    private(set) var owners: [String: Value] = [:]
    /// The ids that items link to.
    private var linkedFromItems: Set<String> = []
    /// The categories' names by id, where the file has a list of categories.
    private var namesByID: [String: Value] = [:]
    private var categoriesByID: [String: [Value.Member]] = [:]

    var isFromAirtable: Bool { fields.keys.contains { $0.hasPrefix("rec") } }

    init(root: Value, linked: Value?, records: Records) {
        self.records = records
        index(root, isAmongCategories: false)
        if let linked { index(linked, isAmongCategories: true) }
    }

    private mutating func index(_ value: Value, isAmongCategories: Bool) {
        if let (id, members) = Self.record(value) {
            fields[id] = members
            if records.isItem(members) {
                linkedFromItems.formUnion(Self.links(in: members))
            } else if let name = records.name(in: members) {
                for link in Self.links(in: members) { owners[link] = name }
            }
        } else if isAmongCategories, let members = value.members, !records.isItem(members) {
            indexCategory(members)
        }
        for element in value.elements ?? [] { index(element, isAmongCategories: isAmongCategories) }
        for member in value.members ?? [] where member.value.scalar == nil {
            index(member.value, isAmongCategories: records.role(of: member.key) == "category")
        }
    }

    private mutating func indexCategory(_ members: [Value.Member]) {
        guard let name = records.name(in: members) else {
            // The keys are the ids, as in {"su": "Soups"} or {"su": {"name": "Soups"}}.
            for member in members {
                namesByID[member.key] =
                    member.value.members.flatMap(records.name) ?? records.text(member.value)
                categoriesByID[member.key] = member.value.members
            }
            return
        }
        for member in members
        where ["id", "slug", "key", "code"].contains(ColumnNames.form(member.key))
            || Records.isCategoryID(member.key)
        {
            guard let id = member.value.scalar else { continue }
            namesByID[id] = name
            categoriesByID[id] = members
        }
        if let name = name.scalar { categoriesByID[name] = members }
        // A delivery platform's category lists its dishes by id.
        for member in members
        where ["entities", "itemids", "items", "productids"].contains(ColumnNames.form(member.key))
        {
            for id in (member.value.elements ?? []).compactMap(ModifierRecords.reference) {
                owners[id] = owners[id] ?? name
            }
        }
    }

    /// The fields of the category that an item's member refers to.
    func fields(ofCategory member: Value.Member) -> [Value.Member] {
        let first = member.value.elements?.first ?? member.value
        guard let id = first.scalar else { return first.members ?? [] }
        return categoriesByID[id] ?? fields[id] ?? []
    }

    /// The name of the category that an item's member refers to. Nil for an unknown id.
    func category(_ member: Value.Member) -> Value? {
        let first = member.value.elements?.first ?? member.value
        guard let id = first.scalar else {
            return first.members.flatMap(records.name) ?? records.text(first)
        }
        if let name = namesByID[id] ?? fields[id].flatMap(records.name) { return name }
        let isRecord = id.hasPrefix("rec") && id.count >= 4 && member.value.elements != nil
        guard isRecord || Records.isCategoryID(member.key) else { return first }
        return nil
    }

    /// Whether a record is a category: one that items link to, or that lists them.
    func isCategory(_ value: Value) -> Bool {
        guard let (id, members) = Self.record(value) else { return false }
        return linkedFromItems.contains(id)
            || Self.links(in: members).contains { fields[$0].map(records.isItem) == true }
    }

    private static func links(in fields: [Value.Member]) -> [String] {
        fields.flatMap { $0.value.elements ?? [] }.compactMap(\.scalar)
    }

    static func record(_ value: Value) -> (id: String, fields: [Value.Member])? {
        value["fields"]?.members.map { (value["id"]?.scalar ?? "", $0) }
    }
}
