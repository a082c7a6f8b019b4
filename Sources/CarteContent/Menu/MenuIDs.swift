import CarteSite

/// Makes ids from names. If another category or section already uses a name, the id gets this
/// category or section as a prefix.
struct MenuIDs {
    /// The section that first used each category id, and the category that first used each item id.
    private var categories: [String: String] = [:]
    private var items: [String: String] = [:]

    mutating func category(given: String?, named name: String, in section: String?) -> String {
        Self.id(given: given, named: name, in: section ?? "", among: &categories)
    }

    mutating func item(given: String?, named name: String, in category: String) -> String {
        Self.id(given: given, named: name, in: category, among: &items)
    }

    private static func id(
        given: String?, named name: String, in place: String, among owners: inout [String: String]
    ) -> String {
        let id = given ?? Identifier.make(name)
        let owner = owners[id] ?? place
        owners[id] = owner
        return given != nil || owner == place ? id : Identifier.make(place + " " + name)
    }
}
