import CarteWeb

extension PageScript.Features {
    /// Those that a shop uses, so that it loads no others.
    init(settings: Settings, products: some Sequence<Product>, hasOffers: Bool) {
        self = hasOffers ? .offers : []
        guard settings.ordering.isOn else { return }
        let handover = settings.ordering.handover
        let hasOwnRules =
            !handover.charges.isEmpty || handover.delivery?.zones.isEmpty == false
            || handover.takesPreorders
            || settings.pricing.taxes.contains { $0.modes != nil }
        if hasOwnRules { insert(.localRules) }
        if settings.ordering.isRelayed { insert(.relay) }

        for product in products {
            if !product.groups.isEmpty { insert(.choices) }
            if product.modes != nil || !product.variants.isEmpty || product.deposit != .zero {
                insert(.localRules)
            }
            if product.groups.contains(where: \.isRich) { insert(.richChoices) }
        }
    }
}

extension Handover {
    /// Whether there are too many days for one list of times.
    var takesPreorders: Bool { daysAhead > Handover().daysAhead }
}

extension OptionGroup {
    fileprivate var isRich: Bool {
        textLimit != nil || listsDishes || choices.contains { $0.mostTimes > 1 }
    }
}

extension Shop {
    /// Whether some group counts its choices, takes typed text or lists dishes, or a deal is picked
    /// together.
    /// Its pages then need `ChoiceTemplates`.
    public var hasRichChoices: Bool { ordering.isOn && scriptFeatures.contains(.richChoices) }

    /// Whether a customer may have anything to choose in an item's form.
    public var hasChoices: Bool { scriptFeatures.contains(.choices) }

    /// Whether the checkout asks for a day, and then for a time.
    public var takesPreorders: Bool { ordering.handover.takesPreorders }

    /// Whether there are offers, with or without a code.
    public var hasOffers: Bool { !offers.isEmpty }

    var scriptFeatures: PageScript.Features {
        var all = features
        // A deal's sets are chosen from as lists of dishes are.
        if promotions.contains(where: \.isDeal) { all.formUnion([.choices, .richChoices]) }
        if !fitsOnHomePage { all.insert(.largeMenu) }
        // A board goes on from one menu to the next without loading its script again.
        if ordering.kitchen != nil { all.formUnion([.choices, .largeMenu]) }
        return all
    }
}
