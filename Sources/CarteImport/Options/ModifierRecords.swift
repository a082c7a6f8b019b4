import CarteContent

/// Reads the modifiers of a data file, whether a dish holds its groups or names them by id.
final class ModifierRecords {
    /// A key that contains one of these words holds groups, or their ids.
    private static let words = "modifier option addon customi".words
    /// The keys that a group has in Carte's own format. Such a group is kept as it is.
    private static let ownKeys = Set(
        "id name choices price min max repeat text from charge free when".words)
    private static let deepest = 3
    /// The limit on choices, since groups that are named by id can expand a small file into a vast
    /// menu.
    private static let mostChoices = 100_000

    private let records: Records
    private var groupsByID: [String: Value] = [:]
    private var pricedByID: [String: Value] = [:]
    private var choiceCount = 0
    private var reported: Set<String> = []
    /// The ids of the records that some group lists as its choices.
    private(set) var choiceIDs: Set<String> = []

    init(root: Value, records: Records) {
        self.records = records
        index(root, isAmongGroups: false)
        for group in groupsByID.values {
            choiceIDs.formUnion(choiceEntries(of: group).compactMap(Self.reference))
        }
    }

    static func isGroupsKey(_ key: String) -> Bool {
        let key = form(key)
        return words.contains(where: key.contains) || ["extras", "toppings"].contains(key)
    }

    /// Whether this list is one that dishes name their groups from.
    func isLibrary(_ value: Value) -> Bool {
        (value.elements ?? value.members?.map(\.value) ?? []).contains {
            !choiceEntries(of: $0).isEmpty
        }
    }

    private func index(_ value: Value, isAmongGroups: Bool, key: String? = nil) {
        if let members = value.members, let id = (value["id"] ?? value["uuid"])?.scalar ?? key {
            if isAmongGroups, !choiceEntries(of: value).isEmpty {
                groupsByID[id] = groupsByID[id] ?? value
            } else if pricedByID[id] == nil, records.name(in: members) != nil,
                isAmongGroups || records.isItem(members)
            {
                pricedByID[id] = value
            }
        }
        for element in value.elements ?? [] { index(element, isAmongGroups: isAmongGroups) }
        for member in value.members ?? [] where member.value.scalar == nil {
            index(
                member.value,
                isAmongGroups: Self.isGroupsKey(member.key) || (isAmongGroups && key == nil),
                key: isAmongGroups ? member.key : nil)
        }
    }

    /// A record's members by their keys' letters, so that `min_selection` is `minselection`.
    private struct Fields {
        private var values: [String: Value] = [:]

        init(_ record: Value) {
            for member in (record.members ?? []).reversed() where !member.value.isNull {
                values[ModifierRecords.form(member.key)] = member.value
            }
        }

        /// The value of the first of these keys that the record has.
        subscript(forms: [String]) -> Value? {
            for form in forms { if let value = values[form] { return value } }
            return nil
        }

        subscript(forms: String...) -> Value? { self[forms] }
    }

    private static func form(_ key: String) -> String {
        String(
            decoding: key.lowercased().utf8.filter { $0 != UInt8(ascii: "_") && $0 != .space },
            as: UTF8.self)
    }

    /// The id in `"a"`, or in `{"id": "a", "type": "ITEM"}`.
    static func reference(_ value: Value) -> String? {
        value.scalar
            ?? (value.members?.count ?? 0 <= 2 && value["name"] == nil && value["title"] == nil
                ? value["id"]?.scalar : nil)
    }

    private func choiceEntries(of group: Value) -> [Value] {
        let lists = (group.members ?? []).filter { member in
            guard member.value.elements?.isEmpty == false else { return false }
            let key = Self.form(member.key)
            return !key.contains("parent") && !key.contains("group")
                && (Self.isGroupsKey(key)
                    || ["choices", "items", "itemids", "values", "entities"].contains(key))
        }
        return group["price"] != nil && lists.first?.key != "choices"
            ? [] : lists.first?.value.elements ?? []
    }

    private func name(of record: Value) -> String? {
        (records.name(in: record.members ?? []) ?? record["groupName"])?.scalar
    }

    /// A dish's members, with one `options` in the place of its groups.
    func withOptions(_ members: [Value.Member], hasSizes: Bool) -> [Value.Member] {
        let id = members.first { $0.key == "id" }?.value.scalar
        var groups: [OptionGroup] = []
        let others = members.filter { member in
            guard let found = self.groups(in: member, of: id, depth: 1) else { return true }
            groups += found
            return false
        }
        return others
            + (OptionGroup.field(of: groups, hasSizes: hasSizes).map {
                [Value.Member("options", $0)]
            } ?? [])
    }

    /// The groups in a member. Nil where it holds none, or has them in Carte's own format.
    private func groups(in member: Value.Member, of dish: String?, depth: Int) -> [OptionGroup]? {
        guard member.value.scalar == nil, Self.isGroupsKey(member.key),
            let entries = member.value.elements ?? member.value["ids"]?.elements
        else { return nil }
        let isOwnKey = member.key == "options"
        let areOwn = entries.allSatisfy { entry in
            entry.scalar.map { groupsByID[$0] == nil } ?? Self.isOwnGroup(entry)
        }
        if isOwnKey, areOwn, depth == 1, !entries.isEmpty { return nil }
        if !entries.isEmpty,
            entries.allSatisfy({
                $0.members != nil && choiceEntries(of: $0).isEmpty && price(of: $0) != nil
            })
        {
            // Under "options", priced things may as well be sizes at their full prices.
            guard !isOwnKey else { return nil }
            var group = OptionGroup(name: "Extras", position: member.position)
            group.choices = entries.compactMap { choice($0, within: [], depth: depth) }
            return [group]
        }
        let found = entries.compactMap { entry -> Value? in
            // A dish may give its own limits to a group that it names.
            if let shared = entry["parent"]?.scalar.flatMap({ groupsByID[$0]?.members }) {
                return Value(.object((entry.members ?? []) + shared), at: entry.position)
            }
            guard let id = Self.reference(entry) else { return entry }
            if groupsByID[id] == nil,
                member.key.lowercased().contains("id") || entry.members != nil,
                reported.insert(id).inserted
            {
                records.diagnostics.warn(
                    OptionGroup.undefinedMessage(for: id),
                    at: entry.position)
            }
            return groupsByID[id]
        }
        let groups = found.compactMap { group($0, of: dish, depth: depth) }
        return groups.isEmpty && !entries.isEmpty ? nil : groups
    }

    private static func isHidden(_ record: Value) -> Bool {
        let fields = Fields(record)
        return fields["hidden", "ishidden", "archived"]?.asFlag == true
            || fields["active", "isactive", "visible"]?.asFlag == false
    }

    private static func isOwnGroup(_ value: Value) -> Bool {
        guard let members = value.members, members.allSatisfy({ ownKeys.contains($0.key) }) else {
            return false
        }
        return ["choices", "from", "text"].contains { value[$0] != nil }
    }

    /// Reads one group. `GloriaFoodMenu` calls this too, since that format has its own key for
    /// groups.
    func group(_ record: Value, of dish: String? = nil, depth: Int = 1) -> OptionGroup? {
        guard let name = name(of: record), depth <= Self.deepest, !Self.isHidden(record) else {
            return nil
        }
        let fields = Fields(record)
        let limits =
            (record["quantity_info"]?["quantity"] ?? record["selection_range"]).map(Fields.init)
            ?? fields
        func limit(_ word: String) -> Int? {
            let endings = [
                "", "permitted", "selection", "selections", "select", "choices", "addons",
                "options", "allowed", "required", "quantity", "numoptions",
            ]
            let forms =
                endings.map { word + $0 } + [
                    "force" + word, word + "imum", word + "imumtotalselections",
                ]
            return OptionGroup.limit(limits[forms])
        }
        let isRequired = fields["required", "isrequired", "mandatory"]?.asFlag
        let kind = fields["type", "selectiontype"]?.scalar?.lowercased()
        let isSingle =
            ["single", "singlechoice", "radio"].contains(kind)
            || fields["multiple", "multiselect", "allowmultiple"]?.asFlag == false

        var group = OptionGroup(name: name, position: record.position)
        group.fewest =
            isRequired == false
            ? 0 : limit("min") ?? (isRequired == true || kind == "singlechoice" ? 1 : 0)
        group.most = limit("max") ?? (isSingle ? 1 : nil)
        group.allowsRepeats = fields["allowquantity", "repeatable"]?.asFlag == true
        group.freeCount = OptionGroup.limit(fields["maxfreeaddons", "numfreeoptions", "free"]) ?? 0
        let contexts = [record["id"]?.scalar, dish].compactMap { $0 }
        group.choices = choiceEntries(of: record).compactMap {
            choice($0, within: contexts, depth: depth)
        }
        return group
    }

    private func price(of record: Value) -> Value? {
        record["price"] ?? Fields(record)[
            "pricedelta", "priceadjustment", "additionalprice", "extraprice"]
            ?? record["price_info"]?["price"]
    }

    /// - Parameter contexts: The ids of the choice's group and dish, for which it may have another
    ///   price.
    private func choice(_ entry: Value, within contexts: [String], depth: Int) -> OptionGroup
        .Choice?
    {
        choiceCount += 1
        guard choiceCount <= Self.mostChoices else {
            if reported.insert("").inserted {
                records.diagnostics.error(
                    "the dishes have more than the limit of \(Self.mostChoices) choices in all",
                    at: entry.position)
            }
            return nil
        }
        let record = Self.reference(entry).flatMap { pricedByID[$0] } ?? entry
        guard let name = record.scalar ?? name(of: record), !Self.isHidden(record) else {
            return nil
        }
        let overrides = record["price_info"]?["overrides"]?.elements ?? []
        let special = overrides.first {
            contexts.contains(($0["context_value"] ?? $0["id"])?.scalar ?? "")
        }

        let fields = Fields(record)
        var choice = OptionGroup.Choice(name: name)
        choice.price = (special?["price"] ?? price(of: record)).map {
            $0["amount"] ?? $0["value"] ?? $0
        }
        choice.isDefault =
            fields["default", "isdefault", "defaultquantity", "selected"]?.asFlag == true
        choice.isSoldOut =
            fields["soldout", "issoldout", "outofstock"]?.asFlag == true
            || fields["available", "isavailable", "instock", "isenabled"]?.asFlag == false
        choice.mostTimes = OptionGroup.limit(
            fields["maxpermitted", "maxquantity"] ?? record["selection_range"]?["max"])
        choice.allergens = fields["allergens", "allergies"].flatMap {
            $0.elements?.isEmpty == true ? nil : $0
        }
        choice.groups = (record.members ?? []).flatMap {
            groups(in: $0, of: contexts.last, depth: depth + 1) ?? []
        }
        return choice
    }
}
