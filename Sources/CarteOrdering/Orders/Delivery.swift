/// Where a shop delivers, and for how much.
/// `Scripts/core/rules/delivery.js` is the JavaScript port of this.
package struct Delivery: Sendable {
    package struct Terms: Sendable {
        /// The zone's name. Empty for the terms outside the zones.
        package var name = ""
        /// The zone's untranslated name, by which an order picks the zone in any language.
        package var id = ""
        package var fee = Money.zero
        package var minimum: Money?
        package var freeAbove: Money?
        /// The postcodes that these terms cover. An empty list covers everywhere.
        package var postcodes: [String] = []

        package init() {}

        /// Whether these terms are certain to cover every postcode that `other` covers.
        package func includes(_ other: Terms) -> Bool {
            guard !other.postcodes.isEmpty else { return postcodes.isEmpty }
            let starts = postcodes.filter { $0.hasSuffix("*") }
            return other.postcodes.allSatisfy { listed in
                postcodes.isEmpty || postcodes.contains(listed)
                    || starts.contains { listed.hasPrefix($0.dropLast()) }
            }
        }

        func covers(_ postcode: Postcode) -> Bool {
            postcodes.isEmpty || postcodes.contains(where: postcode.matches)
        }
    }

    /// Where an order is to go.
    struct Place {
        let postcode: String
        /// The id of the zone that the customer picked.
        let zone: String

        init(_ customer: [String: String]) {
            postcode = customer["postcode"] ?? ""
            zone = customer["zone"] ?? ""
        }
    }

    /// What a receipt calls the fee.
    package let name: String
    package var leadMinutes = 45
    package var hours: ServingHours?
    /// How many open days checkout offers for delivery. Nil means `Handover.daysAhead`.
    package var daysAhead: Int?
    /// Whether the customer picks a zone by name. Otherwise the postcode decides the zone.
    package var picksZone = false
    /// Whether `minimum` and `freeAbove` go by what the lines cost after offers.
    package var isJudgedAfterOffers = false
    /// Whether `terms` has an area of its own. A shop with zones delivers outside them only to the
    /// postcodes that `terms` lists.
    package var hasOwnArea: Bool { zones.isEmpty || (!terms.postcodes.isEmpty && !picksZone) }
    /// The terms of every area that the shop delivers to.
    package var areas: [Terms] { hasOwnArea ? zones + [terms] : zones }
    /// The taxes that the fee bears.
    package var taxes: [String] = []
    /// Whether the fee bears the taxes of the goods instead.
    package var followsGoods = false
    /// The terms that hold outside the zones.
    package var terms = Terms()
    /// The delivery zones. The first one that matches an order applies.
    package var zones: [Terms] = []

    package init(name: String) { self.name = name }

    /// Whether the postcode affects where the shop delivers, or for how much.
    package var listsPostcodes: Bool { areas.contains { !$0.postcodes.isEmpty } }

    /// The zone that a place is in. Nil outside the zones, and until the customer has picked one.
    func zone(of place: Place) -> Terms? {
        let code = Postcode(place.postcode)
        return zones.first { picksZone ? $0.id == place.zone : $0.covers(code) }
    }

    func charge(on sale: Sale, to place: Place) -> Sale.Charge? {
        let terms = zone(of: place) ?? terms
        let isFree = terms.fee == .zero || terms.freeAbove.map { value(of: sale) >= $0 } == true
        var fee = Sale.Charge(name: name, size: .amount(terms.fee), taxes: taxes)
        fee.followsGoods = followsGoods
        return isFree ? nil : fee
    }

    /// How far the sale is below the delivery minimum. Nil when it reaches the minimum.
    func shortfall(of sale: Sale, to place: Place) -> (minimum: Money, missing: Money)? {
        guard let minimum = (zone(of: place) ?? terms).minimum, value(of: sale) < minimum else {
            return nil
        }
        return (minimum, minimum - value(of: sale))
    }

    private func value(of sale: Sale) -> Money {
        let saved = isJudgedAfterOffers ? sale.discounts.compactMap(\.shares?.sum).sum : .zero
        return sale.lines.map(\.amount).sum - saved
    }

    func reaches(_ postcode: String) -> Bool {
        let code = Postcode(postcode)
        return areas.contains { $0.covers(code) }
    }
}
