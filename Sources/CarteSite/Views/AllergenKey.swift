/// The key of numbers by which a printed menu marks allergens. It holds only the allergens that
/// some dish or choice has.
public struct AllergenKey: Sendable {
    /// The allergens, in the order of their marks. Each named cereal and nut has a mark of its own.
    public let allergens: [Allergen]
    /// Whether anything is marked "?", for allergens that are unknown.
    public let marksUnknown: Bool
    /// The additives that some dish has and that have a code.
    public let additives: [Additive]
    private let codes: [Allergen: String]

    /// The key for a menu of these categories.
    public init(_ categories: [Category]) { self.init(categories, ownCodes: []) }

    /// The key for the whole menu, in the shop's own codes where it has them.
    public init(shop: Shop) { self.init(shop.categories, ownCodes: shop.settings.allergenCodes) }

    private init(_ categories: [Category], ownCodes: [(code: String, allergen: Allergen)]) {
        var named: Set<Allergen> = []
        var coded: Set<Additive> = []
        var hasUnknown = false
        for category in categories {
            for item in category.items {
                named.formUnion(item.certainAllergens)
                for group in item.groups {
                    for choice in group.choices { named.formUnion(choice.allergens) }
                }
                coded.formUnion(item.additives.filter { $0.code != nil })
                hasUnknown = hasUnknown || item.hasUnknownAllergens
            }
        }
        let carried = Set(named.flatMap(\.eachKind))
        marksUnknown = hasUnknown && !carried.isEmpty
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

    /// Orders marks: numbers come first, in numerical order, and then the rest alphabetically.
    private static func isBefore(_ first: String, _ second: String) -> Bool {
        (Int(first) ?? .max, first) < (Int(second) ?? .max, second)
    }

    /// The marks for a dish's allergens, such as "1,4,?". Empty when there is nothing to mark.
    public func marks(for allergens: [Allergen], areIncomplete: Bool) -> String {
        let found = Set(allergens.flatMap(\.eachKind).compactMap { codes[$0] })
        let doubt = areIncomplete && marksUnknown ? ["?"] : []
        return (found.sorted(by: Self.isBefore) + doubt).joined(separator: ",")
    }
}
