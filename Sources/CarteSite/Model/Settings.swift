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
    /// The shop's own marks, in its order.
    package var allergenCodes: [(code: String, allergen: Allergen)] = []

    package init(profile: Profile, language: Language, money: MoneyStyle) {
        self.profile = profile
        self.language = language
        self.money = money
    }
}

/// Who and where the shop is.
public struct Profile: Sendable {
    /// What the shop is called.
    public let name: String
    /// A sentence for the home page and for search engines.
    public package(set) var description: String?
    /// Where the site is hosted, ending in a slash.
    public package(set) var url: String?
    /// It may have several lines.
    public package(set) var address: String?
    /// As the owner wrote it.
    public package(set) var phone: String?
    /// For receipts.
    public package(set) var taxNumber: String?
    package var timeZone: String?
    /// Nil means always open.
    package var hours: Hours?

    package init(name: String) { self.name = name }

    /// Without hours, the shop is always open.
    public var hasHours: Bool { hours != nil }

    /// A link that dials the phone number.
    public var phoneLink: String? {
        phone.map { "tel:" + $0.filter { $0 == "+" || ($0.isASCII && $0.isNumber) } }
    }
}
