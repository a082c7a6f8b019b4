/// The keys that each kind of object may have. This is the content format, at a glance.
final class FieldNames: Sendable {
    /// For a message, such as "an item".
    let subject: String
    let keys: [String]
    private let keyForms: [String]

    private init(_ subject: String, _ keys: String) {
        self.subject = subject
        self.keys = keys.words
        keyForms = self.keys.map(\.keyForm)
    }

    func index(of key: String) -> Int? { exactIndex(of: key) ?? keyForms.firstIndex(of: key.keyForm) }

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

    static let menuFrontMatter = FieldNames("a menu's front matter", "description options taxes hours")
    static let category = FieldNames("a category", "id name description options taxes hours items")
    static let item = FieldNames(
        "an item",
        "id name price description image allergens diets soldOut taxes quantity options fixed without hours aliases")
    static let quantity = FieldNames("a quantity", "min max")
    static let priceRow = FieldNames("a row of a price table", "when price")
    static let group = FieldNames("an option group", "id name choices min max free when")
    static let choice = FieldNames("a choice", "id name price per default unless soldOut allergens")

    static let purchase = FieldNames(
        "a purchase",
        "format id date lines discounts charges tip payment slug listed currency decimals taxes pricing")
    static let line = FieldNames("a line", "name price quantity amount taxes note details item choices")
    static let discount = FieldNames("a discount", "name percent amount lines")
    static let charge = FieldNames("a charge", "name percent amount taxes beforeDiscounts")
    static let tip = FieldNames("a tip", "percent amount")

    static let pageFrontMatter = FieldNames("a page's front matter", "title description")
}
