import CarteSite

/// An offer in the owner's own words. A deal's set that has no name of its own has an empty one.
typealias WrittenOffer = (offer: Offer, media: WrittenMedia)

/// Reads the offers of `offers.json` and the Offers sheet.
struct OfferReader {
    let edition: Edition
    let menu: [Category]
    let finder: DishFinder
    private var reader: Reader { edition.reader }
    private var selectors: SelectorReader {
        SelectorReader(reader: reader, menu: menu, finder: finder)
    }
    private var diagnostics: Diagnostics { reader.diagnostics }

    func offers(in file: Value) -> [WrittenOffer] {
        var offers: [WrittenOffer] = []
        let checker = OfferChecker(settings: edition.settings, menu: menu, finder: finder)
        for value in reader.list(file, atMost: Limits.offers, of: "offers") {
            let faultsBefore = diagnostics.faultsMet
            guard let fields = reader.fields(value, OfferKey.self) else { continue }
            let (read, isInDoubt) = diagnostics.watchingForDoubt { offer(fields) }
            guard var offer = read else { continue }
            if isInDoubt {
                diagnostics.note(
                    "until that is fixed, this offer never applies", at: value.position)
                offer.hours = ServingHours(Hours(everyDay: []), language: edition.settings.language)
            }
            if offers.contains(where: { $0.offer.id == offer.id }) {
                diagnostics.error(
                    "two offers have the id \(offer.id.quoted). Give this one another name or id",
                    at: value.position)
            }
            if diagnostics.faultsMet == faultsBefore, !isInDoubt,
                let obstacle = checker.obstacle(to: offer, after: offers.map(\.offer))
            {
                diagnostics.warn(
                    "\(offer.name.quoted) can never apply: \(obstacle)", at: value.position)
            }
            offers.append(
                (offer, WrittenMedia(description: fields[.description], image: fields[.image])))
        }
        return offers
    }

    private func offer(_ fields: Fields<OfferKey>) -> Offer? {
        let name = reader.name(in: fields)
        guard let kind = kind(fields), let name else { return nil }
        var offer = Offer(
            id: reader.identifier(in: fields, name: name), name: name,
            kind: kind)
        offer.hours = reader.servingHours(fields[.hours]).map {
            ServingHours($0, language: edition.settings.language, isServed: false)
        }
        offer.modes = reader.modes(fields[.modes])
        offer.minimum = reader.money(fields[.minimum]) ?? .zero
        offer.code = reader.text(fields[.code])?.asCode
        if let code = fields[.code], offer.code == nil, code.scalar != nil {
            diagnostics.error("this code is empty. Fill it in, or remove it", at: code.position)
        }
        return offer
    }

    private func kind(_ fields: Fields<OfferKey>) -> Offer.Kind? {
        let waivesDelivery = reader.flag(fields[.freeDelivery]) == true
        let dealKey = [OfferKey.sets, .price, .free, .cheapest, .times].first { fields[$0] != nil }
        let reductionKey = [OfferKey.percent, .amount, .cap, .on, .stacks].first {
            fields[$0] != nil && ($0 != .percent || dealKey == nil)
        }
        let keys = [dealKey, reductionKey, waivesDelivery ? .freeDelivery : nil].compactMap { $0 }
        if keys.count > 1 {
            diagnostics.error(
                "\(keys[0].rawValue.quoted) and \(keys[1].rawValue.quoted) belong to two kinds "
                    + "of offer. Keep one, or make two offers",
                at: fields[keys[1]]?.position ?? fields.position)
            return nil
        }
        if keys.isEmpty, !fields.hasSlip {
            diagnostics.error(
                "this offer gives nothing. Add 'sets' with 'price' or 'free', or 'percent', 'amount' or 'freeDelivery'",
                at: fields.position)
        }
        if dealKey != nil { return deal(fields).map(Offer.Kind.deal) }
        if reductionKey != nil { return reduction(fields).map(Offer.Kind.reduction) }
        return waivesDelivery ? .freeDelivery : nil
    }

    private func deal(_ fields: Fields<OfferKey>) -> Deal? {
        if fields[.sets] == nil,
            let key = [OfferKey.times, .cheapest].first(where: { fields[$0] != nil })
        {
            diagnostics.error(
                "\(key.rawValue.quoted) is for a deal, which has 'sets'. "
                    + "Add 'sets', or remove \(key.rawValue.quoted)",
                at: fields[key]?.position ?? fields.position)
            return nil
        }
        let list = reader.require(
            .sets, in: fields, like: #"[{"name": "Main", "categories": ["mains"]}]"#)
        if let list, list.elements?.isEmpty == true {
            diagnostics.error("a deal needs a set. Add one", at: list.position)
        }
        let sets = reader.list(list, atMost: Limits.dealSize, of: "sets").compactMap {
            value -> Deal.DishSet? in
            guard let set = reader.fields(value, SetKey.self) else { return nil }
            return Deal.DishSet(
                name: reader.text(set[.name]) ?? "",
                count: reader.integer(set[.count], in: 1...Limits.dealSize) ?? 1,
                dishes: selectors.selector(set))
        }
        let reward = reward(fields, size: max(sets.reduce(0) { $0 + $1.count }, 1))
        let times = reader.integer(fields[.times], in: 1...Limits.orderedQuantity)
        return sets.isEmpty ? nil : reward.map { Deal(sets: sets, reward: $0, times: times) }
    }

    /// - Parameter size: How many dishes one round of the deal takes.
    private func reward(_ fields: Fields<OfferKey>, size: Int) -> Deal.Reward? {
        guard [OfferKey.price, .free, .percent].count(where: { fields[$0] != nil }) == 1 else {
            diagnostics.error(
                "a deal needs either 'price', 'free' or 'percent'. Give just one",
                at: fields.position)
            return nil
        }
        if let cheapest = fields[.cheapest], fields[.percent] == nil {
            diagnostics.error(
                "'cheapest' works only together with 'percent'. "
                    + "Add 'percent', or remove 'cheapest'",
                at: cheapest.position)
        }
        if let rate = reader.percent(fields[.percent]) {
            return .percent(rate, cheapest: reader.integer(fields[.cheapest], in: 1...size))
        }
        return reader.money(fields[.price]).map(Deal.Reward.price)
            ?? reader.integer(fields[.free], in: 1...size).map(Deal.Reward.free)
    }

    private func reduction(_ fields: Fields<OfferKey>) -> Reduction? {
        guard var reduction = reader.portion(fields).map(Reduction.init) else { return nil }
        reduction.cap = reader.money(fields[.cap])
        reduction.dishes = reader.fields(fields[.on], TargetKey.self).map(selectors.selector)
        reduction.stacks = reader.flag(fields[.stacks]) ?? false
        return reduction
    }
}
