/// An option group on the printed menu, with the dishes that have it.
public struct PrintedOptions: Sendable {
    /// A choice that costs extra or adds an allergen.
    public struct Choice: Hashable, Sendable {
        /// In the page's language.
        public let name: String
        /// Such as "+$1.50". Empty when it costs nothing.
        public let price: String
        /// Those that it adds to the dish's own.
        public let allergens: [Allergen]
        /// Whether it may add others.
        public let hasUnknownAllergens: Bool
    }

    /// The group's name, such as "Toppings".
    public let name: String
    /// Never empty.
    public let choices: [Choice]
    /// The names of the dishes that it is offered with, and with no others.
    public fileprivate(set) var dishes: [String] = []
}

/// The numbers by which a printed menu marks allergens.
/// It holds just those that some dish or choice carries.
public struct AllergenKey: Sendable {
    /// In the order of their marks. Each cereal and nut that is named has one of its own.
    public let allergens: [Allergen]
    /// Whether anything is marked "?", for allergens that are unknown.
    public let marksUnknown: Bool
    /// The additives that some dish has and that have a code.
    public let additives: [Additive]
    private var codes: [Allergen: String] = [:]

    /// The key for a menu of these categories.
    public init(_ categories: [Category]) { self.init(categories, ownCodes: []) }

    /// The key for the whole menu, in the shop's own codes where it has them.
    public init(shop: Shop) { self.init(shop.categories, ownCodes: shop.settings.allergenCodes) }

    private init(_ categories: [Category], ownCodes: [(code: String, allergen: Allergen)]) {
        var carried: Set<Allergen> = []
        var hasUnknown = false
        for item in categories.lazy.flatMap(\.items) {
            let choices = item.groups.flatMap(\.choices)
            carried.formUnion(
                (item.certainAllergens + choices.flatMap(\.allergens)).flatMap(\.eachKind))
            hasUnknown = hasUnknown || item.hasUnknownAllergens
        }
        marksUnknown = hasUnknown && !carried.isEmpty
        let coded = Set(
            categories.lazy.flatMap(\.items).flatMap(\.additives).filter { $0.code != nil })
        additives = coded.sorted { Self.isBefore($0.code ?? "", $1.code ?? "") }

        let taken = Set(ownCodes.map(\.code) + additives.compactMap(\.code))
        var numbers = (1...).lazy.map(String.init).filter { !taken.contains($0) }.makeIterator()
        var codes: [Allergen: String] = [:]
        for allergen in carried.sorted(by: { ($0.name, $0.id) < ($1.name, $1.id) }) {
            codes[allergen] = ownCodes.first { $0.allergen == allergen }?.code ?? numbers.next()
        }
        self.codes = codes
        allergens = carried.sorted {
            codes[$0] == codes[$1]
                ? $0.name < $1.name : Self.isBefore(codes[$0] ?? "", codes[$1] ?? "")
        }
    }

    /// Numbers come first and by their size.
    private static func isBefore(_ first: String, _ second: String) -> Bool {
        let sizes = [first, second].map { Int($0) ?? .max }
        return sizes[0] == sizes[1] ? first < second : sizes[0] < sizes[1]
    }

    /// Such as "1,4,?". Empty when there is nothing to mark.
    public func marks(for allergens: [Allergen], areIncomplete: Bool) -> String {
        let found = Set(allergens.flatMap(\.eachKind).compactMap { codes[$0] }).sorted(
            by: Self.isBefore)
        return (found + (areIncomplete && marksUnknown ? ["?"] : [])).joined(separator: ",")
    }
}

extension Shop {
    /// The options that a reader of the printed menu needs to know of.
    /// Dishes that have the same share an entry.
    public func printedOptions(in category: Category) -> [PrintedOptions] {
        struct Key: Hashable {
            let name: String
            let choices: [PrintedOptions.Choice]
        }
        var positions: [Key: Int] = [:]
        var options: [PrintedOptions] = []
        for item in category.items {
            // Dishes that are choices stand on the menu themselves.
            for group in item.groups where !group.listsDishes {
                let key = Key(name: group.name, choices: printedChoices(of: group))
                guard !key.choices.isEmpty else { continue }
                let position = positions[key] ?? options.count
                if position == options.count {
                    options.append(PrintedOptions(name: key.name, choices: key.choices))
                }
                positions[key] = position
                options[position].dishes.append(item.name)
            }
        }
        return options
    }

    private func printedChoices(of group: OptionGroup) -> [PrintedOptions.Choice] {
        group.choices.compactMap { choice in
            let price = surcharge(of: choice)
            guard !price.isEmpty || !choice.allergens.isEmpty || choice.hasUnknownAllergens else {
                return nil
            }
            return PrintedOptions.Choice(
                name: choice.name,
                price: price,
                allergens: choice.allergens,
                hasUnknownAllergens: choice.hasUnknownAllergens)
        }
    }
}
