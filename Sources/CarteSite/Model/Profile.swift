/// Who and where the shop is.
public struct Profile: Sendable {
    /// A link to another site, with the words that stand for it.
    public struct NamedLink: Sendable {
        /// The link's text, such as "Instagram".
        public let name: String
        /// The link's address, which starts with `https://` or `http://`.
        public let url: String

        package init(name: String, url: String) {
            self.name = name
            self.url = url
        }
    }

    /// What the shop is called.
    public let name: String
    /// A sentence for the home page and for search engines.
    public package(set) var description: String?
    /// A line for the top of the menu and of the front page.
    public package(set) var announcement: String?
    /// Where the site is hosted, ending in a slash.
    public package(set) var url: String?
    /// The shop's address, which may have several lines.
    public package(set) var address: String?
    /// The shop's phone number, as the owner wrote it.
    public package(set) var phone: String?
    /// The email address that customers may write to. Orders are not sent to it.
    public package(set) var email: String?
    /// Links to the shop's pages on other sites, in the owner's order.
    public package(set) var links: [NamedLink] = []
    /// Where a table can be booked.
    public package(set) var bookingLink: String?
    /// The sites of the shop's other branches.
    public package(set) var branches: [NamedLink] = []
    /// The shop's tax number, which receipts show.
    public package(set) var taxNumber: String?
    package var postalAddress: PostalAddress?
    package var ownMapLink: String?
    package var timeZone: String?
    /// The shop's opening hours. Nil means always open.
    package var hours: Hours?

    package init(name: String) { self.name = name }

    /// Whether the shop has opening hours. Without them, it is always open.
    public var hasHours: Bool { hours != nil }

    /// A link that dials the phone number.
    public var phoneLink: String? {
        phone.map { "tel:" + $0.filter { $0 == "+" || ($0.isASCII && $0.isNumber) } }
    }

    /// A link that starts an email.
    public var emailLink: String? { email.map { "mailto:" + $0.percentEncoded(keeping: "@.-_") } }

    /// A link that shows the shop on a map: the owner's own, or a search for the address.
    public var mapLink: String? {
        guard ownMapLink == nil, let address else { return ownMapLink }
        let place = address.split(whereSeparator: \.isNewline).joined(separator: ", ")
        return "https://www.google.com/maps/search/?api=1&query="
            + place.percentEncoded(keeping: "-_.")
    }
}

/// An address in the parts that search engines want.
package struct PostalAddress: Sendable {
    package var street: String?
    package var city: String?
    package var region: String?
    package var postcode: String?
    package var country: String?

    package init(street: String?) { self.street = street }
}
