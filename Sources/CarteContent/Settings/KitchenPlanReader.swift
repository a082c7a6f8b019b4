import CarteSite

/// Reads and checks the kitchen's settings that name dishes, and so wait until the menu is read.
struct KitchenPlanReader {
    let reader: Reader
    let ordering: Ordering
    let menu: MenuIndex
    let addresses: AddressBook
    private var diagnostics: Diagnostics { reader.diagnostics }

    /// Reads the kitchen's capacity. Earlier releases ignored this key, so a fault in it is only a
    /// warning.
    func capacity(_ value: Value?) -> Capacity? {
        guard let value, value.asFlag != false else { return nil }
        return diagnostics.leniently {
            guard let fields = reader.fields(value, CapacityKey.self) else { return nil }
            var capacity = Capacity()
            capacity.orders = reader.integer(fields[.orders], in: CapacityKey.range)
            capacity.dishes = reader.integer(fields[.dishes], in: CapacityKey.range)
            capacity.items = countedItems(fields[.on])
            warnOfIneffectiveLimit(in: fields)
            return capacity.orders == nil && capacity.dishes == nil ? nil : capacity
        }
    }

    /// Reports printers that get no dishes, and dishes that no printer gets.
    func checkStations(ofPrintersIn kitchen: Value) {
        let printers = ordering.kitchen?.printers ?? []
        guard !printers.isEmpty, !menu.isIncomplete else { return }
        let items = menu.categories.flatMap(\.items)
        let known = Set(items.compactMap(\.station))
        // The settings' reader has reported what is wrong with these keys.
        let written = diagnostics.quietly {
            reader.list(reader.fields(kitchen, KitchenKey.self)?[.printers])
                .compactMap { reader.fields($0, PrinterKey.self)?[.station] }
                .map { (station: reader.station($0), position: $0.position) }
        }.result
        for station in printers.compactMap(\.station) where !known.contains(station) {
            diagnostics.caution(
                "no dish has the station \(station.quoted), so this printer gets nothing. "
                    + (known.isEmpty
                        ? "Give a category or a dish that 'station'"
                        : station.suggestion(from: known.sorted())),
                at: written.first { $0.station == station }?.position ?? kitchen.position)
        }
        let printed = printers.map(\.station)
        guard !printed.contains(nil),
            let missed = items.first(where: { !printed.contains($0.station) })
        else { return }
        diagnostics.note(
            "no printer gets \(missed.name.quoted). "
                + "Give it the 'station' of one of the printers, or add a printer with no 'station'",
            at: kitchen.position)
    }

    private func countedItems(_ selector: Value?) -> [String]? {
        guard let fields = reader.fields(selector, SelectorKey.self) else { return nil }
        let others = reader.fields(fields[.except], LeftOutKey.self).map(DishFinder.Wanted.init)
        let finder = DishFinder(
            menu.categories, reader: reader, addresses: addresses, isIncomplete: menu.isIncomplete)
        return finder.places(of: DishFinder.Wanted(fields, leavingOut: others))
            .map { menu.categories[$0].id }
    }

    private func warnOfIneffectiveLimit(in fields: Fields<CapacityKey>) {
        if fields[.orders] == nil, fields[.dishes] == nil {
            diagnostics.warn(
                "this sets no limit. "
                    + diagnostics.wording(
                        at: fields.position,
                        inFile: #"Write it like {"orders": 5} or {"dishes": 12}"#,
                        inWorkbook: "Add the setting 'Dishes per quarter hour'"),
                at: fields.position)
        } else if let selector = fields[.on], fields[.dishes] == nil {
            diagnostics.warn(
                "'on' only works with a limit on 'dishes', not with one on 'orders'. "
                    + "Add 'dishes', or remove 'on'", at: selector.position)
        } else if !ordering.isRelayed {
            diagnostics.note(
                "customers only see that a time is full if the kitchen board has a 'relay' and a 'key'",
                at: fields.position)
        }
    }
}
