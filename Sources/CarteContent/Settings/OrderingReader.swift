import CarteSite

/// Reads `ordering` in `site.json`.
struct OrderingReader {
    let reader: Reader
    let pictures: PictureLibrary
    let settings: Settings
    var diagnostics: Diagnostics { reader.diagnostics }

    func ordering(_ value: Value?) -> Ordering {
        var ordering = Ordering()
        ordering.isOn = value?.asFlag != false
        ordering.handover.depositName = settings.language.say(Phrase("Deposit"))
        guard value?.asFlag == nil, let fields = reader.fields(value, OrderingKey.self) else {
            return ordering
        }
        ordering.handover = handover(fields, from: ordering.handover)
        ordering.tips = tips(fields[.tips])
        if let send = reader.fields(fields[.send], SendKey.self) {
            for channel in Ordering.Channel.allCases {
                ordering.receivers[channel] = receiver(
                    SendKey(rawValue: channel.rawValue).flatMap { send[$0] }, channel)
            }
            ordering.posting = PostingReader(reader: reader)
                .posting(send, to: ordering.receivers[.post])
        }
        ordering.kitchen = diagnostics.leniently {
            section(fields[.kitchen], KitchenKey.self).map(KitchenReader(reader: reader).kitchen)
        }
        PaymentReader(reader: reader, pictures: pictures, currency: settings.money.currency)
            .read(fields[.pay], into: &ordering)
        if ordering.modes == [.delivery], ordering.lacksReceiver {
            let position = fields[.delivery]?.position ?? fields.position
            let fix = diagnostics.wording(
                at: position, inFile: #"Add one, like "send": {"email": "orders@example.com"}"#,
                inWorkbook: "Fill in WhatsApp or Order email in the Shop sheet")
            diagnostics.caution(
                "this shop only delivers, and has no way to receive orders. " + fix, at: position)
        }
        return ordering
    }

    private func handover(_ fields: Fields<OrderingKey>, from usual: Handover) -> Handover {
        var handover = usual
        handover.charges = reader.list(fields[.charges], atMost: Limits.shopCharges, of: "charges")
            .compactMap(charge)
        handover.daysAhead = daysAhead(fields[.daysAhead]) ?? usual.daysAhead
        handover.delivery = section(fields[.delivery], DeliveryKey.self).map(delivery)
        handover.tables = section(fields[.atTable], TableKey.self).map(tables)
        if let pickup = section(fields[.pickup], PickupKey.self) {
            handover.pickup = Handover.Pickup(leadMinutes: reader.notice(pickup[.leadMinutes]))
            handover.pickup?.hours = hours(pickup[.hours])
            handover.pickup?.daysAhead = daysAhead(pickup[.daysAhead])
        } else if handover.delivery != nil || handover.tables != nil {
            handover.pickup = nil
        } else if let off = fields[.pickup], off.asFlag == false {
            diagnostics.error(
                "this leaves no way to order. Switch on "
                    + diagnostics.wording(
                        at: off.position, inFile: "'delivery' or 'table'",
                        inWorkbook: "'Delivery' or 'Tables'") + ", or use 'paused'",
                at: off.position)
        }
        if let paused = fields[.paused], paused.asFlag != false {
            let plain = settings.language.say(Phrase("We are not taking orders right now."))
            handover.pausedMessage = paused.asFlag == true ? plain : reader.words(paused)
        }
        return handover
    }

    func daysAhead(_ value: Value?) -> Int? {
        diagnostics.leniently { reader.integer(value, in: Limits.daysAhead) }
    }

    private func tables(_ fields: Fields<TableKey>) -> Handover.Tables {
        var names: [String] = []
        for entry in reader.list(fields[.names], atMost: Limits.tables, of: "tables") {
            guard let name = reader.text(entry)?.oneLine else { continue }
            if names.contains(name) {
                diagnostics.error(
                    "two tables are called \(name.quoted). Give this one another name",
                    at: entry.position)
            } else if name.count > Limits.tableNameLength {
                diagnostics.error(
                    "a table's name can have at most \(Limits.tableNameLength) characters. Shorten this one",
                    at: entry.position)
            }
            names.append(name)
        }
        if let count = fields[.count], !names.isEmpty {
            diagnostics.error(
                "tables have either a 'count' or 'names'. Keep just one", at: count.position)
        }
        return Handover.Tables(
            count: reader.integer(fields[.count], in: 1...Limits.tables), names: names)
    }

    /// The fields of an optional section such as `delivery`, or nil if it is off. A section is on
    /// when it is `true` or an object, even an empty one.
    private func section<Key>(_ value: Value?, _ names: Key.Type) -> Fields<Key>? {
        guard let value, value.asFlag != false else { return nil }
        return reader.fields(
            value.asFlag == true ? Value(.object([]), at: value.position) : value, names)
    }

    /// A way of ordering whose hours can't be read is never open.
    func hours(_ value: Value?) -> ServingHours? {
        let (written, isInDoubt) = diagnostics.watchingForDoubt {
            diagnostics.leniently { reader.servingHours(value) }
        }
        let hours = isInDoubt ? Hours(everyDay: []) : written
        return hours.map { ServingHours($0, language: settings.language, isServed: false) }
    }

    private func charge(_ value: Value) -> (charge: Sale.Charge, modes: Set<OrderMode>?)? {
        guard let fields = reader.fields(value, ChargeKey.self), let size = reader.portion(fields)
        else { return nil }
        var name = reader.words(fields[.name]) ?? settings.language.say(Phrase("Charge"))
        if case .percent(let rate) = size { name = settings.money.label(name, rate: rate) }
        return (
            reader.charge(fields, named: name, size: size, pricing: settings.pricing),
            reader.modes(fields[.modes])
        )
    }

    private func tips(_ value: Value?) -> [Percent] {
        guard let value, value.asFlag != false else { return [] }
        if case .flag = value.kind {
            return [10, 15, 20].map { Percent(millionths: $0 * Percent.whole / 100) }
        }
        return reader.list(value, atMost: 6, of: "tips").compactMap(reader.percent).filter {
            $0.millionths > 0
        }
    }

    private func receiver(_ value: Value?, _ channel: Ordering.Channel) -> String? {
        reader.checked(value) { text throws(Fault) in try Receivers.address(text, for: channel) }
    }
}
