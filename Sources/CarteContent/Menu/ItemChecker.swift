import CarteSite

/// Warns about a dish that is valid but probably not what its owner means.
struct ItemChecker {
    private let settings: Settings
    private let diagnostics: Diagnostics
    /// Remembers whether the shop is open during a dish's hours, because many dishes share theirs.
    private var meetsOpening: [Hours: Bool] = [:]

    /// The allergens that each diet rules out.
    private static let ruledOut = [
        "gluten-free": ["gluten"], "dairy-free": ["milk"],
        "vegetarian": ["fish", "crustaceans", "molluscs"],
        "vegan": ["milk", "eggs", "fish", "crustaceans", "molluscs"],
    ]

    init(settings: Settings, diagnostics: Diagnostics) {
        self.settings = settings
        self.diagnostics = diagnostics
    }

    mutating func check(_ item: Item, fields: Fields<ItemKey>) {
        func position(_ key: ItemKey) -> Position { fields[key]?.position ?? fields.position }
        var name: String { item.name.quoted }

        if settings.ordering.isOn,
            item.product.modes?.isDisjoint(with: settings.ordering.modes) == true
        {
            diagnostics.warn(
                "no way of ordering is left for \(name), since the shop has none of its 'modes'. "
                    + "Change them, or hide it",
                at: position(.modes))
        }
        if let hours = item.product.serving?.hours, !item.isSoldOut, !isOpen(during: hours) {
            diagnostics.caution(
                "\(name) is served only while the shop is closed. Write its 'hours' like 17:00-21:00",
                at: position(.hours))
        }
        if let mode = untaxedMode(of: item.product) {
            diagnostics.caution(
                "\(name) bears no tax with \(mode.rawValue) orders, since its tax is only for "
                    + "other ways of ordering. "
                    + "Add a tax for \(mode.rawValue) orders", at: position(.taxes))
        }
        for diet in item.diets {
            let excluded = Self.ruledOut[diet.id] ?? []
            guard let allergen = item.allergens?.first(where: { excluded.contains($0.id) })
            else { continue }
            diagnostics.caution(
                "\(name) is marked as \(diet.id), and contains \(allergen.id). Correct one of the two",
                at: position(.diets))
        }
    }

    private mutating func isOpen(during hours: Hours) -> Bool {
        let isOpen = meetsOpening[hours] ?? hours.overlaps(settings.profile.hours)
        meetsOpening[hours] = isOpen
        return isOpen
    }

    /// Finds a way of ordering in which the default taxes apply but none of this product's taxes
    /// does.
    private func untaxedMode(of product: Product) -> OrderMode? {
        guard !product.taxes.isEmpty, settings.pricing.taxes.contains(where: { $0.modes != nil })
        else { return nil }
        return settings.ordering.modes.filter(product.isOffered).first { mode in
            let levied = settings.pricing.levied(in: mode).taxes
            return levied.contains(where: \.isDefault)
                && !levied.contains { product.taxes.contains($0.id) }
        }
    }
}
