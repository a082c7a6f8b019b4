import CarteSite

/// The items whose choices are other dishes. Each is read again after those dishes have been read.
struct WaitingItems {
    struct Entry {
        let fields: Fields<ItemKey>
        let id: String
        let inherited: Inherited
        let sources: [DishFinder.Wanted]
    }

    var entries: [DishFinder.Place: Entry] = [:]

    /// Sorts the items so that each comes after the dishes that it chooses from. An item whose
    /// `from` has a fault is reported and left out.
    func inReadingOrder(menu: [Category], finder: DishFinder, diagnostics: Diagnostics) -> [(
        DishFinder.Place, Entry
    )] {
        var unvisited = entries
        var order: [(DishFinder.Place, Entry)] = []
        // An explicit stack replaces recursion, so that a long chain can't overflow the call stack.
        var chain: [Visit] = []
        var placesInChain: [DishFinder.Place: Int] = [:]

        func begin(_ place: DishFinder.Place) {
            guard let entry = unvisited.removeValue(forKey: place) else { return }
            placesInChain[place] = chain.count
            chain.append(Visit(place: place, entry: entry, faultsBefore: diagnostics.faultsMet))
            for source in entry.sources {
                let dishes = finder.places(of: source)
                if let start = dishes.compactMap({ placesInChain[$0] }).min() {
                    let circle = (chain[start...] + [chain[start]]).map { menu[$0.place].name }
                    diagnostics.error(Self.message(forCircle: circle), at: source.position)
                } else if dishes.count > Limits.choices {
                    diagnostics.error(
                        "'from' names \(dishes.count) dishes, and the limit is \(Limits.choices). Name fewer",
                        at: source.position)
                } else {
                    chain[chain.count - 1].dishesLeft += dishes
                }
            }
        }

        for place in entries.keys.sorted() {
            begin(place)
            while let last = chain.indices.last {
                if let dish = chain[last].dishesLeft.popFirst() {
                    begin(dish)
                    continue
                }
                let done = chain.removeLast()
                placesInChain[done.place] = nil
                if diagnostics.faultsMet == done.faultsBefore {
                    order.append((done.place, done.entry))
                }
            }
        }
        return order
    }

    /// An item whose dishes are being put in order before it.
    private struct Visit {
        let place: DishFinder.Place
        let entry: Entry
        let faultsBefore: Int
        var dishesLeft: ArraySlice<DishFinder.Place> = []
    }

    private static func message(forCircle names: [String]) -> String {
        let shown = names.prefix(12).map(\.quoted) + (names.count > 12 ? ["…"] : [])
        return "'from' leads in a circle: \(shown.joined(separator: " chooses from ")). "
            + "Move one of them to another category, or list the dishes under 'items'"
    }
}
