/// What `site.json` says.
package struct Settings: Sendable {
    /// Which purchases get a page.
    package enum Receipts: String, CaseIterable, Sendable { case all, listed, none }

    package var profile: Profile
    package var language: Language
    package var money: MoneyStyle
    package var pricing = Pricing()
    package var appearance = Appearance()
    package var ordering = Ordering()
    package var receipts = Receipts.all
    /// Whether there is a `home.md`, which moves the menu to `menu/`.
    package var hasFrontPage = false
    package var hasFurtherLanguages = false
    /// The shop's own marks for allergens, in the owner's order.
    package var allergenCodes: [(code: String, allergen: Allergen)] = []

    package init(profile: Profile, language: Language, money: MoneyStyle) {
        self.profile = profile
        self.language = language
        self.money = money
    }
}
