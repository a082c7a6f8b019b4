import CarteSite

/// Reads `ordering.delivery`.
extension OrderingReader {
    func delivery(_ fields: Fields<DeliveryKey>) -> Delivery {
        var delivery = Delivery(name: settings.language.say(Phrase("Delivery")))
        delivery.leadMinutes = reader.notice(fields[.leadMinutes]) ?? delivery.leadMinutes
        delivery.hours = hours(fields[.hours])
        delivery.daysAhead = daysAhead(fields[.daysAhead])
        delivery.isJudgedAfterOffers = reader.flag(fields[.afterOffers]) ?? false
        delivery.picksZone = reader.flag(fields[.pickZone]) ?? false
        delivery.followsGoods = reader.followsGoods(fields[.taxes], in: settings.pricing)
        if !delivery.followsGoods {
            delivery.taxes =
                reader.taxIDs(fields[.taxes], in: settings.pricing) ?? settings.pricing.defaultTaxes
        }
        let own = terms(fields, otherwise: Delivery.Terms())
        delivery.terms = own
        for value in reader.list(fields[.zones], atMost: Limits.zones, of: "zones") {
            guard let fields = reader.fields(value, ZoneKey.self) else { continue }
            var zone = terms(fields, otherwise: own)
            let area =
                zone.postcodes.isEmpty
                ? settings.language.say(Phrase("Otherwise"))
                : zone.postcodes.joined(separator: ", ")
            zone.name = reader.words(fields[.name]) ?? area
            zone.id = reader.text(fields[.name])?.oneLine ?? ""
            check(zone, after: delivery, at: value.position)
            delivery.zones.append(zone)
        }
        if delivery.picksZone, delivery.zones.isEmpty, let flag = fields[.pickZone] {
            diagnostics.error(
                "there are no zones to pick from. "
                    + diagnostics.wording(
                        at: flag.position,
                        inFile: #"Add them, like "zones": [{"name": "Centre", "fee": 2}]"#,
                        inWorkbook: "Add them to the Delivery sheet"),
                at: flag.position)
        }
        return delivery
    }

    /// Reports a zone that no order could get: one with no name of its own when customers pick, or
    /// one that an earlier zone covers.
    private func check(_ zone: Delivery.Terms, after delivery: Delivery, at position: Position) {
        if delivery.picksZone {
            guard zone.id.isEmpty || delivery.zones.contains(where: { $0.id == zone.id }) else {
                return
            }
            diagnostics.error(
                "customers pick a zone by its 'name'. Give this one a name of its own", at: position
            )
        } else if let earlier = delivery.zones.first(where: { $0.includes(zone) }) {
            let fix =
                zone.postcodes.isEmpty
                ? diagnostics.wording(
                    at: position,
                    inFile: #"List its postcodes, or let customers pick it with "pickZone": true"#,
                    inWorkbook:
                        "List its postcodes, or set 'Customers pick a zone' to yes in the Shop sheet"
                )
                : "Move it up"
            diagnostics.warn(
                "this zone never applies, since \(earlier.name.quoted) matches first. \(fix)",
                at: position)
        }
    }

    private func terms(_ fields: Fields<some HasDeliveryTerms>, otherwise usual: Delivery.Terms)
        -> Delivery.Terms
    {
        var terms = usual
        terms.fee = reader.money(fields[.fee]) ?? usual.fee
        terms.minimum = reader.money(fields[.minimum]) ?? usual.minimum
        terms.freeAbove = reader.money(fields[.freeAbove]) ?? usual.freeAbove
        terms.postcodes =
            fields[.postcodes].map { reader.list($0).compactMap(postcode) } ?? usual.postcodes
        return terms
    }

    private func postcode(_ value: Value) -> String? {
        guard let text = reader.text(value) else { return nil }
        let ends = text.split { $0 == "-" || $0 == "–" }.map(\.trimmed)
        if ends.count == 2, ends[0].count == ends[1].count, ends[0].count > 3,
            ends.joined().allSatisfy(\.isNumber)
        {
            diagnostics.warn(
                "\(text.quoted) is read as one postcode, not a range. Write a range like \(ends[0])...\(ends[1])",
                at: value.position)
        }
        let parts = text.split { $0 == "-" || $0 == "–" || $0.isWhitespace }
        let isDistrict = { (part: Substring) in
            part.first?.isLetter == true && part.contains(where: \.isNumber)
        }
        if parts.count > 1, parts.allSatisfy(isDistrict) {
            diagnostics.warn(
                "\(text.quoted) is read as one postcode. Write each postcode by itself, with commas between them",
                at: value.position)
        }
        return text
    }
}
