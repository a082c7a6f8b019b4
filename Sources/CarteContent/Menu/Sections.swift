import CarteSite

/// Makes ids of names. A name that is used again elsewhere gets that place's id before its own.
struct MenuIDs {
    /// By id: where the first that has it stands.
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

extension [Category] {
    /// With each section's categories together, where its first one stands.
    var gatheredBySection: [Category] {
        guard contains(where: { $0.section != nil }) else { return self }
        var starts: [String: Int] = [:]
        for category in reversed() {
            if let section = category.section { starts[section] = category.position }
        }
        func start(of category: Category) -> Int {
            category.section.flatMap { starts[$0] } ?? category.position
        }
        var gathered = sorted { start(of: $0) < start(of: $1) }
        for position in gathered.indices {
            gathered[position].position = position
            for index in gathered[position].items.indices {
                gathered[position].items[index].categoryPosition = position
            }
        }
        return gathered
    }
}
