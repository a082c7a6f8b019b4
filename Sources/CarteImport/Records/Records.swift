import CarteContent

/// Knows what the keys and values of a data file's records mean.
final class Records {
    private static let sizeLists = Set("sizes variations variants".words)
    /// The one-letter keys that minified files use.
    private static let initials = ["n": "name", "p": "price", "d": "description"]

    let request: ImportRequest
    /// The shop's language, which is picked from a text that comes in several.
    let language: String
    let diagnostics: Diagnostics

    /// Each key is judged once, since every record repeats it.
    private var rolesByKey: [String: String?] = [:]

    init(request: ImportRequest, language: String, diagnostics: Diagnostics) {
        self.request = request
        self.language = language
        self.diagnostics = diagnostics
    }

    func role(of key: String) -> String? {
        if let known = rolesByKey[key] { return known }
        let role = judgedRole(of: key)
        rolesByKey[key] = .some(role)
        return role
    }

    private func judgedRole(of key: String) -> String? {
        let form = ColumnNames.form(key)
        if let given = request.columns.first(where: { ColumnNames.form($0.title) == form }) {
            return given.role
        }
        if Self.isCategoryID(key) { return "category" }
        if ["allergenids", "allergencodes", "allergenlist"].contains(form) { return "allergens" }
        if form == "priceinfo" || key == "baseprice" { return "price" }
        guard form != "type" else { return nil }
        return ColumnNames.menu.role(of: ColumnRoles.stem(of: key, in: language) ?? key)
            ?? Self.initials[key]
    }

    static func isCategoryID(_ key: String) -> Bool {
        let form = ColumnNames.form(key)
        return form.hasSuffix("id")
            && ["cat", "category", "kategorie", "categoria", "categorie", "section"]
                .contains(form.dropLast(2))
    }

    /// Whether a member lists sizes by their names alone, as a category does for its dishes.
    func namesSizes(_ member: Value.Member) -> Bool {
        isSizes(member)
            && member.value.elements?.allSatisfy { $0.scalar.map(SizeWords.isSize) == true } == true
    }

    func isSizes(_ member: Value.Member) -> Bool {
        Self.sizeLists.contains(member.key.keyForm) && member.value.scalar == nil
            && (member.value.elements?.count ?? member.value.members?.count ?? 0) > 0
    }

    /// A text itself, or one that is wrapped as `{"text": …}` or by language.
    func text(_ value: Value) -> Value? {
        if let versions = value.elements, versions.first?["lang"] != nil {
            return
                (versions.first { $0["lang"]?.scalar?.prefix(2) == language.prefix(2) }
                ?? versions[0])["value"]
        }
        guard let members = value.members else { return value.scalar == nil ? nil : value }
        if let translations = value["translations"] { return text(translations) }
        let isByLanguage = members.allSatisfy { $0.key.prefix { $0.isLetter }.count == 2 }
        let wanted =
            isByLanguage ? [language, String(language.prefix { $0 != "-" }), "en"] : ["text"]
        let found =
            wanted.lazy.compactMap { value[$0] }.first
            ?? (isByLanguage ? members.first?.value : nil)
        return found?.scalar == nil ? nil : found
    }

    func name(in members: [Value.Member]) -> Value? {
        let named = members.filter { !Self.isCategoryID($0.key) }
        for wanted in ["category", "name"] {
            for member in named
            where role(of: member.key) == wanted || (member.key == "label" && wanted == "name") {
                if let name = text(member.value) { return name }
            }
        }
        return nil
    }

    /// Takes each item from the allowance, which is far quicker than laying it out as a row.
    func countItems(in value: Value, against allowance: ItemAllowance) throws(Fault) {
        if let members = value.members, isItem(members) {
            return try allowance.take(at: Int(value.position.offset))
        }
        for part in value.elements ?? value.members?.map(\.value) ?? [] {
            try countItems(in: part, against: allowance)
        }
    }

    func isItem(_ members: [Value.Member]) -> Bool {
        guard members.contains(where: { role(of: $0.key) == "name" && text($0.value) != nil })
        else {
            return false
        }
        if members.contains(where: {
            role(of: $0.key) == "price"
                || (Self.sizeLists.contains($0.key.keyForm) && !namesSizes($0))
        }) {
            return true
        }
        // A shop's own record may have a `priceRange` or a `deliveryPrice`.
        return members.contains { MenuColumns.isPriceTitle($0.key) }
            && !members.contains(where: holdsMenu)
    }

    private func holdsMenu(_ member: Value.Member) -> Bool {
        let key = member.key.lowercased()
        let words = ["item", "menu", "categor", "section", "product", "dish", "catalog"]
        guard !key.contains("modifier"), !key.contains("option"),
            words.contains(where: key.contains) || ["data", "store"].contains(key)
        else { return false }
        func holdsPrice(_ value: Value) -> Bool {
            value.elements?.contains(where: holdsPrice)
                ?? value.members?.contains { role(of: $0.key) == "price" || holdsPrice($0.value) }
                ?? false
        }
        return holdsPrice(member.value)
    }
}
