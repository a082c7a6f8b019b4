/// What a shop's dishes and deals make use of, found in one walk over the menu.
/// A shop loads the scripts and styles for these alone.
struct MenuUsage {
    let hasDeals: Bool
    let hasServingHours: Bool
    private(set) var hasChoices: Bool
    /// Whether there are counted choices, typed answers, or dishes as choices.
    private(set) var hasRichChoices: Bool
    private(set) var dependsOnMode = false
    private(set) var hasDeposits = false

    init(categories: [Category], offers: [Promotion], ordering: Ordering) {
        hasDeals = offers.contains { $0.isDeal && $0.offer.code == nil }
        // A deal's dishes are picked with the same controls as a list of dishes.
        hasRichChoices = hasDeals
        // A board always needs choices, since it takes on a new menu without reloading its page.
        hasChoices = hasDeals || ordering.kitchen != nil
        hasServingHours = categories.contains { $0.items.contains { $0.product.serving != nil } }
        guard ordering.isOn else { return }
        for product in categories.lazy.flatMap(\.items).map(\.product) {
            if !product.groups.isEmpty { hasChoices = true }
            if product.groups.contains(where: \.isRich) { hasRichChoices = true }
            if product.dependsOnMode { dependsOnMode = true }
            if product.deposit != nil { hasDeposits = true }
        }
    }
}

extension Handover {
    /// Whether there are too many days for one list of times.
    var takesPreorders: Bool {
        modes.contains { $0 != .table && daysAhead(for: $0) > Handover().daysAhead }
    }
}

extension Product {
    var dependsOnMode: Bool { modes != nil || !variants.isEmpty }
}

extension OptionGroup {
    fileprivate var isRich: Bool {
        textLimit != nil || listsDishes || choices.contains { $0.mostTimes > 1 }
    }
}

extension Shop {
    /// Whether some group counts its choices, takes typed text or lists dishes, or the menu has a
    /// deal whose dishes are picked in a sheet. The shop's pages then need `ChoiceTemplates`.
    public var hasRichChoices: Bool { ordering.isOn && usage.hasRichChoices }

    /// Whether a customer may have anything to choose in an item's form.
    public var hasChoices: Bool { usage.hasChoices }

    /// Whether the checkout asks for a day, and then for a time.
    public var takesPreorders: Bool { ordering.handover.takesPreorders }

    /// Whether a dish or an offer has a picture.
    public var hasPictures: Bool {
        categories.contains { $0.items.contains { $0.picture != nil } }
            || promotions.contains { $0.picture != nil }
    }

    /// Whether there are offers, with or without a code.
    public var hasOffers: Bool { !offers.isEmpty }

    /// Whether a bill can have a charge of the shop's own, or a deposit.
    var hasCharges: Bool { usage.hasDeposits || !ordering.handover.charges.isEmpty }

    /// Whether what is to be paid can differ from the sum of the dishes' prices.
    var addsToPrices: Bool {
        hasOffers || hasCharges || !ordering.tips.isEmpty
            || (!pricing.taxIncluded && !pricing.taxes.isEmpty)
            || ordering.handover.delivery?.areas.contains { $0.fee != .zero } == true
    }

    /// Whether the prices on the menu can change while the page is open.
    var hasLivePrices: Bool { hasOffers || usage.dependsOnMode }
}
