extension Shop {
    /// All that the scripts need to know beside the items. `Scripts/types.d.ts` gives the shape.
    func rulesJSON(pieceCount: Int, phrases: [String]) -> JSON {
        [
            "name": .text(name), "language": .text(language.tag), "folder": .text(language.folder),
            "pieces": .integer(pieceCount), "money": money.json, "pricing": pricingJSON,
            "url": profile.url.map(JSON.text), "address": profile.address.map(JSON.text),
            "timeZone": profile.timeZone.map(JSON.text), "hours": profile.hours?.json, "ordering": ordering.json,
            "phrases": .list(
                phrases.compactMap { english in language.phrases[english].map { .texts([english, $0]) } }),
        ]
    }

    package var pricingJSON: JSON {
        let taxes = pricing.taxes.map { tax -> JSON in
            [
                "id": .text(tax.id), "name": .text(tax.name), "rate": .integer(tax.rate.millionths),
                "label": .text(money.label(tax, isIncluded: pricing.taxIncluded, language: language)),
            ]
        }
        return [
            "taxes": .list(taxes), "taxIncluded": .flag(pricing.taxIncluded),
            "roundTax": .text(pricing.roundTax.rawValue), "rounding": .text(pricing.rounding.rawValue),
            "tipOn": .text(pricing.tipOn.rawValue),
        ]
    }

    /// What the home page of a large menu searches, since it shows no items itself.
    var searchJSON: JSON { .list(items.map { .texts([$0.id, $0.name, priceLabel(of: $0)]) }) }
}

extension Ordering {
    fileprivate var json: JSON {
        [
            "pickup": pickupLeadMinutes.map { ["leadMinutes": .integer($0)] },
            "delivery": delivery.map {
                [
                    "leadMinutes": .integer($0.leadMinutes), "fee": .money($0.fee), "taxes": .texts($0.taxes),
                    "minimum": $0.minimum.map(JSON.money), "freeAbove": $0.freeAbove.map(JSON.money),
                    "postcodes": .texts($0.postcodes),
                ]
            },
            "table": hasTables ? ["count": tableCount.map(JSON.integer)] : nil,
            "send": .object(channels.map { ($0.rawValue, receivers[$0].map(JSON.text)) }),
            "postType": postsAsJSON ? "application/json" : "text/plain;charset=UTF-8",
            "payLink": payment.link.map(JSON.text), "paused": pausedMessage.map(JSON.text),
        ]
    }
}

extension Hours {
    var json: JSON {
        func list(_ spans: [Span]) -> JSON {
            .list(spans.map { .list([.integer($0.lowerBound), .integer($0.upperBound)]) })
        }
        return [
            "week": .list(week.map(list)),
            "dates": .object(exceptions.sorted { $0.key < $1.key }.map { ($0.key.iso, list($0.value)) }),
        ]
    }
}
