import CarteSite

extension [Category] {
    /// The categories reordered so that each section's are together, at the place of its first one.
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
