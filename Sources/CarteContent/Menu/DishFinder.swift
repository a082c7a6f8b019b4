import CarteSite

/// Finds the dishes that a selector names.
struct DishFinder {
    /// A selector as it is written.
    struct Wanted {
        let categories: Value?
        let items: Value?
        let position: Position
        /// The selector under `except`, if there is one. It is in an array because a struct can't
        /// contain itself directly.
        var leftOut: [Wanted] = []
        /// Whether naming no category and no item means the whole menu.
        var mayMeanAll = false

        init(_ fields: Fields<some HasDishes>) {
            categories = fields[.categories]
            items = fields[.items]
            position = fields.position
        }

        init(_ fields: Fields<some HasExcept>, leavingOut others: Wanted?) {
            self.init(fields)
            leftOut = others.map { [$0] } ?? []
            mayMeanAll = fields[.except] != nil
        }
    }

    /// Where an item stands. Places sort in the menu's order.
    struct Place: Hashable, Comparable {
        let category: Int
        let item: Int

        static func < (left: Place, right: Place) -> Bool {
            left.category == right.category
                ? left.item < right.item : left.category < right.category
        }
    }

    private let reader: Reader
    private let addresses: AddressBook
    /// Whether a menu file couldn't be parsed. A missing dish may be in it, so isn't reported.
    private let isIncomplete: Bool
    private var byCategory: [String: [Place]] = [:]
    private var byItem: [String: [Place]] = [:]

    init(_ menu: [Category], reader: Reader, addresses: AddressBook, isIncomplete: Bool) {
        self.reader = reader
        self.addresses = addresses
        self.isIncomplete = isIncomplete
        for (position, category) in menu.enumerated() {
            let places = category.items.indices.map { Place(category: position, item: $0) }
            byCategory[category.id] = places
            for (item, place) in zip(category.items, places) {
                for id in [item.id] + item.aliases { byItem[id] = [place] }
            }
        }
    }

    /// The dishes that a selector matches, in the menu's order. Hidden dishes are skipped.
    func places(of wanted: Wanted) -> [Place] {
        let named = named(in: wanted)
        guard let others = wanted.leftOut.first else { return named }
        let leftOut = Set(places(of: others))
        let rest = named.filter { !leftOut.contains($0) }
        if rest.isEmpty, !named.isEmpty, !isIncomplete {
            let message = "'except' leaves no dish. Name fewer dishes in it, or remove it"
            // The remaining dishes may be hidden only for today, so that case is just a warning.
            if addresses.hidesItems {
                reader.diagnostics.warn(message, at: others.position)
            } else {
                reader.diagnostics.error(message, at: others.position)
            }
        }
        return rest
    }

    private func named(in wanted: Wanted) -> [Place] {
        if wanted.categories == nil, wanted.items == nil {
            if wanted.mayMeanAll { return byCategory.values.joined().sorted() }
            reader.diagnostics.error(
                "this names no dish. Add \"categories\" or \"items\", with their ids",
                at: wanted.position)
        }
        let inCategories = find(
            wanted.categories, "category", in: byCategory, route: Route.category)
        return Set(inCategories + find(wanted.items, "item", in: byItem, route: Route.item))
            .sorted()
    }

    /// The dishes that a list names, in the list's order. Hidden dishes are skipped.
    func places(ofItemsIn list: Value?, atMost limit: Int) -> [Place] {
        guard !reader.list(list, atMost: limit, of: "dishes").isEmpty else { return [] }
        return find(list, "item", in: byItem, route: Route.item)
    }

    func places(ofItem id: String) -> [Place] { byItem[id] ?? [] }

    private func find(
        _ list: Value?, _ kind: String, in known: [String: [Place]], route: (String) -> Route
    ) -> [Place] {
        reader.list(list).flatMap { entry -> [Place] in
            guard let written = reader.text(entry) else { return [] }
            let ids = [written, Identifier.make(written)]
            if let places = known[ids[0]] ?? known[ids[1]] { return places }
            if !isIncomplete, !ids.map(route).contains(where: addresses.isHidden) {
                reader.diagnostics.error(
                    "the menu has no \(kind) \(written.quoted). "
                        + (addresses.newNames[ids[1]].map { "Did you mean \($0.quoted)?" }
                            ?? written.suggestion(from: known.keys.sorted())),
                    at: entry.position)
            }
            return []
        }
    }
}

extension [Category] {
    subscript(place: DishFinder.Place) -> Item {
        get { self[place.category].items[place.item] }
        set { self[place.category].items[place.item] = newValue }
    }
}
