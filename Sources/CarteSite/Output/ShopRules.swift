extension Shop {
    /// All that the scripts need to know beside the items.
    /// `Scripts/types/menu.d.ts` gives the shape.
    /// - Parameter phrases: The English of what the scripts say.
    func rulesJSON(pieceCount: Int, phrases: [String]) -> JSON {
        [
            "name": .text(name),
            "language": .text(language.tag),
            "comma": language.comma == ", " ? nil : .text(language.comma),
            "folder": .text(language.folder),
            "pieces": .integer(pieceCount),
            "money": money.json,
            "pricing": pricingJSON,
            "fields": .list(orderFields.map(json)),
            "url": profile.url.map(JSON.text),
            "address": profile.address.map(JSON.text),
            "timeZone": profile.timeZone.map(JSON.text),
            "hours": profile.hours?.json,
            "specialDays": specialDays.isEmpty ? nil : .list(specialDays.map(\.json)),
            "ordering": ordering.json,
            "waysToPay": waysToPayJSON,
            "offers": offers.isEmpty ? nil : .list(offers.map { json($0.offer) }),
            "kitchen": ordering.kitchen.map(json),
            "phrases": translations(of: phrases),
        ]
    }

    /// The data that only the board needs. It has a file of its own, so that no customer loads it.
    func boardJSON(phrases: [String]) -> JSON {
        let categories = categories.map { category -> JSON in
            ["name": .text(category.name), "items": .texts(category.items.map(\.id))]
        }
        let stations = items.compactMap { item in item.station.map { JSON.texts([item.id, $0]) } }
        let printers = (ordering.kitchen?.printers ?? []).map { printer -> JSON in
            ["endpoint": .text(printer.endpoint), "station": printer.station.map(JSON.text)]
        }
        return [
            "categories": .list(categories),
            "stations": .list(Array(stations)),
            "printers": .list(printers),
            "isRightToLeft": .mark(language.isRightToLeft),
            "phrases": translations(of: phrases),
        ]
    }

    package var pricingJSON: JSON {
        let taxes = pricing.taxes.map { tax -> JSON in
            [
                "id": .text(tax.id),
                "name": .text(tax.name),
                "rate": .integer(tax.rate.millionths),
                "modes": tax.modes?.json,
                "label": .text(
                    money.label(tax, isIncluded: pricing.taxIncluded, language: language)),
            ]
        }
        return [
            "taxes": .list(taxes),
            "taxIncluded": .flag(pricing.taxIncluded),
            "roundTax": .text(pricing.roundTax.rawValue),
            "rounding": .text(pricing.rounding.rawValue),
            "tipOn": .text(pricing.tipOn.rawValue),
            "cashStep": pricing.cashStep.map(JSON.money),
            "inFileOrder": .mark(pricing.offerOrder == .file),
        ]
    }

    /// The search index of a large menu, whose page shows no items that could be searched.
    var searchJSON: JSON {
        let rows = items.map { item -> JSON in
            let name = item.number.map { "\($0) \(item.name)" } ?? item.name
            let price = [priceLabel(of: item), depositNote(for: item)].compactMap { $0 }
            return .texts([item.id, name, price.joined(separator: " ")])
        }
        return .list(rows)
    }

    private func translations(of phrases: [String]) -> JSON {
        let pairs = phrases.compactMap { english in
            language.phrases[english].map { JSON.texts([english, $0]) }
        }
        return .list(pairs)
    }

    private func json(_ kitchen: Kitchen) -> JSON {
        [
            "relay": kitchen.relay.map(JSON.text),
            "key": kitchen.key.map(JSON.text),
            "payAhead": payAheadName.map(JSON.text),
            "payOnCollection": .flag(ordering.payment.onCollection),
            "alarm": kitchen.hasAlarm ? .flag(true) : nil,
            "recordPayments": kitchen.recordsPayments ? nil : .flag(false),
        ]
    }

    private func json(_ field: CustomerField) -> JSON {
        [
            "id": .text(field.id),
            "label": .text(say(field.label)),
            "missing": field.isNote ? nil : .text(say(field.missing)),
            "isNote": .mark(field.isNote),
            "part": field.isOfAddress ? "address" : "contact",
            "modes": .texts(field.rule.modes.map(\.rawValue)),
            "answer": .text(field.rule.answer.rawValue),
            "isOptional": .mark(field.rule.isOptional),
            "choices": field.rule.choices.map(JSON.texts),
            "labels": field.options.isEmpty ? nil : .texts(field.options.map(\.label)),
        ]
    }
}

extension Ordering {
    fileprivate var json: JSON {
        [
            "modes": .texts(modes.map(\.rawValue)),
            "pickup": handover.pickup.map {
                [
                    "leadMinutes": .integer($0.leadMinutes), "hours": $0.hours?.hours.json,
                    "daysAhead": $0.daysAhead.map(JSON.integer),
                ]
            },
            "daysAhead": .integer(handover.daysAhead),
            "charges": handover.charges.isEmpty
                ? nil : .list(handover.charges.map { $0.charge.json(modes: $0.modes) }),
            "delivery": handover.delivery?.json,
            "table": handover.tables.map {
                [
                    "count": $0.count.map(JSON.integer),
                    "names": $0.names.isEmpty ? nil : .texts($0.names),
                ]
            },
            "tips": .list(tips.map { .integer($0.millionths) }),
            "send": .object(channels.map { ($0.rawValue, receivers[$0].map(JSON.text)) }),
            "postAs": .text(posting.encoding.rawValue),
            "postFields": .list(posting.fields.map { .texts([$0.name, $0.value]) }),
            "asksForPayment": .mark(asksForPayment),
            "mustPayAhead": .mark(!payment.onCollection),
            "paused": pausedMessage.map(JSON.text),
            "capacity": capacity.map {
                [
                    "orders": $0.orders.map(JSON.integer), "dishes": $0.dishes.map(JSON.integer),
                    "items": $0.items.map(JSON.texts),
                ]
            },
        ]
    }
}

extension Sale.Charge {
    fileprivate func json(modes: Set<OrderMode>?) -> JSON {
        [
            "name": .text(name),
            "size": size.json,
            "taxes": .texts(taxes),
            "beforeDiscounts": .mark(beforeDiscounts),
            "followsGoods": .mark(followsGoods),
            "modes": modes?.json,
        ]
    }
}

extension Delivery {
    fileprivate var json: JSON {
        let own: [(key: String, value: JSON?)] = [
            ("leadMinutes", .integer(leadMinutes)),
            ("hours", hours?.hours.json),
            ("daysAhead", daysAhead.map(JSON.integer)),
            ("taxes", .texts(taxes)),
            ("followsGoods", .mark(followsGoods)),
            ("afterOffers", .mark(isJudgedAfterOffers)),
            ("picksZone", .mark(picksZone)),
            ("zones", zones.isEmpty ? nil : .list(zones.map { .object($0.members) })),
        ]
        return .object(own + terms.members)
    }
}

extension Delivery.Terms {
    fileprivate var members: [(key: String, value: JSON?)] {
        [
            ("id", id.isEmpty ? nil : .text(id)),
            ("fee", .money(fee)),
            ("minimum", minimum.map(JSON.money)),
            ("freeAbove", freeAbove.map(JSON.money)),
            ("postcodes", .texts(postcodes)),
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
            "dates": .object(
                exceptions.sorted { $0.key < $1.key }.map { ($0.key.iso, list($0.value)) }),
        ]
    }
}

extension SpecialDays {
    fileprivate var json: JSON {
        [
            "first": .integer(days.lowerBound.number), "last": .integer(days.upperBound.number),
            "dates": .text(dates), "times": .text(times), "reason": reason.map(JSON.text),
        ]
    }
}

extension JSON {
    /// An amount as the scripts hold it, in minor units.
    package static func money(_ amount: Money) -> JSON { .integer(amount.minorUnits) }
}
