/// The keys that each kind of object may have. This is the content format, at a glance.
final class FieldNames: Sendable {
    /// For a message, such as "an item".
    let subject: String
    let keys: [String]
    /// Those of the first release. A near miss of a later key was merely unknown then, and must not fail a build now.
    let releasedKeys: [String]
    private let keyForms: [String]
    /// The positions of the keys by their other names, such as `Allergene`.
    private let otherNames: [String: Int]

    /// Ignoring one of these under another name would sell what isn't for sale, or hide an allergen.
    private static let keysWithOtherNames = ["allergens", "mayContain", "soldOut", "available", "hidden", "visible"]

    private init(_ subject: String, _ released: String, added: String = "") {
        self.subject = subject
        releasedKeys = released.words
        keys = releasedKeys + added.words
        keyForms = keys.map(\.keyForm)
        var otherNames: [String: Int] = [:]
        for (index, key) in keys.enumerated() where Self.keysWithOtherNames.contains(key) {
            for name in ColumnNames.menu.names(for: key) { otherNames[name] = index }
        }
        self.otherNames = otherNames
    }

    func index(of key: String) -> Int? { ownIndex(of: key) ?? otherNames[ColumnNames.form(key)] }

    /// Whether this is a key of the first release, by any of its names.
    func isReleased(_ key: String) -> Bool { index(of: key).map { $0 < releasedKeys.count } ?? false }

    /// In any letter case, but not by another name.
    private func ownIndex(of key: String) -> Int? { exactIndex(of: key) ?? keyForms.firstIndex(of: key.keyForm) }

    /// Lengths are compared first, since telling two strings apart is slow and this runs for every key.
    func exactIndex(of key: String) -> Int? {
        let length = key.utf8.count
        return keys.withUnsafeBufferPointer { $0.firstIndex { $0.utf8.count == length && $0 == key } }
    }

    static let site = FieldNames(
        "site.json",
        """
        format name description currency decimals language languages url timeZone address phone taxNumber
        taxes pricing hours ordering logo cover accent look
        """)
    static let tax = FieldNames("a tax", "id name rate default")
    static let pricing = FieldNames("pricing", "taxIncluded roundTax rounding cashStep tipOn")
    static let ordering = FieldNames("ordering", "pickup delivery table tips send pay paused")
    static let pickup = FieldNames("pickup", "leadMinutes")
    static let delivery = FieldNames("delivery", "leadMinutes fee taxes minimum freeAbove postcodes")
    static let table = FieldNames("table", "count")
    static let send = FieldNames("send", "whatsapp line sms email post postAsJSON")
    static let pay = FieldNames("pay", "name link code onCollection")

    static let menuFrontMatter = FieldNames(
        "a menu's front matter", "description options taxes hours", added: "hidden visible soldOut available")
    static let category = FieldNames(
        "a category", "id name description options taxes hours items", added: "hidden visible soldOut available")
    static let item = FieldNames(
        "an item",
        "id name price description image allergens diets soldOut taxes quantity options fixed without hours aliases",
        added: "mayContain hidden visible available")
    static let quantity = FieldNames("a quantity", "min max")
    static let priceRow = FieldNames("a row of a price table", "when price")
    static let group = FieldNames("an option group", "id name choices min max free when")
    static let choice = FieldNames(
        "a choice", "id name price per default unless soldOut allergens", added: "mayContain hidden visible available")

    static let purchase = FieldNames(
        "a purchase",
        "format id date lines discounts charges tip payment slug listed currency decimals taxes pricing",
        added: "change imported")
    static let line = FieldNames("a line", "name price quantity amount taxes note details item choices")
    static let discount = FieldNames("a discount", "name percent amount lines")
    static let charge = FieldNames("a charge", "name percent amount taxes beforeDiscounts")
    static let tip = FieldNames("a tip", "percent amount")

    static let pageFrontMatter = FieldNames("a page's front matter", "title description", added: "hidden visible draft")
}
