import CarteSite

/// Items that choose from dishes, and so are read again once those are.
struct WaitingItems {
    struct Entry {
        let fields: Fields<ItemKey>
        let id: String
        let inherited: Inherited
        let sources: [DishFinder.Wanted]
    }

    var entries: [DishFinder.Place: Entry] = [:]

    /// Each after those that it chooses from.
    /// One whose `from` has a fault is reported and left out.
    func inReadingOrder(menu: [Category], finder: DishFinder, diagnostics: Diagnostics) -> [(
        DishFinder.Place, Entry
    )] {
        var unvisited = entries
        var order: [(DishFinder.Place, Entry)] = []

        /// - Parameter above: The items that wait for this one.
        func visit(_ place: DishFinder.Place, above: [DishFinder.Place]) {
            guard let entry = unvisited.removeValue(forKey: place) else { return }
            let chain = above + [place]
            let faultsBefore = diagnostics.faultsMet
            for source in entry.sources {
                let dishes = finder.places(of: source)
                if let fault = Self.fault(in: dishes, chain: chain, menu: menu) {
                    diagnostics.error(fault, at: source.position)
                } else {
                    for dish in dishes { visit(dish, above: chain) }
                }
            }
            if diagnostics.faultsMet == faultsBefore { order.append((place, entry)) }
        }

        for place in entries.keys.sorted() { visit(place, above: []) }
        return order
    }

    private static func fault(
        in dishes: [DishFinder.Place], chain: [DishFinder.Place], menu: [Category]
    ) -> String? {
        if let start = chain.firstIndex(where: dishes.contains) {
            let names = (chain[start...] + [chain[start]]).map { menu[$0].name.quoted }
            return "'from' leads in a circle: \(names.joined(separator: " chooses from ")). "
                + "Move one of them to another category, or list the dishes under 'items'"
        }
        if dishes.count > Limits.choices {
            return
                "'from' names \(dishes.count) dishes, and the limit is \(Limits.choices). Name fewer"
        }
        guard chain.count > Limits.dishNesting else { return nil }
        return
            "dishes choose from dishes more than \(Limits.dishNesting) deep here. Name plain dishes instead"
    }
}
