import CarteSite

/// Writes the settings as the sheets Shop, Hours, Taxes and Delivery.
struct SettingsExport {
    private typealias Leaf = (path: String, value: Value)

    private let cells: CellWriter
    private var reader: Reader { cells.edition.reader }
    /// The settings that no sheet has taken yet.
    private var leaves: [Leaf] = []
    /// The hosted menu files that are removed from `sources`, because the workbook holds their
    /// dishes.
    private(set) var droppedSources: [String] = []

    init(_ settings: Value?, cells: CellWriter) {
        self.cells = cells
        guard let fields = reader.fields(settings, SiteKey.self) else { return }
        for key in SiteKey.allCases where key != .format {
            addLeaves(of: fields[key], at: key.rawValue)
        }
        droppedSources = leaves.map(\.path).filter { $0.hasPrefix("sources.menu/") }.map {
            String($0.dropFirst("sources.".count))
        }
        leaves.removeAll { $0.path.hasPrefix("sources.menu/") }
    }

    private static let keyTables = [
        "ordering": OrderingKey.table, "pricing": PricingKey.table, "address": AddressKey.table,
        "pickup": PickupKey.table, "delivery": DeliveryKey.table, "table": TableKey.table,
        "send": SendKey.table,
        "kitchen": KitchenKey.table, "pay": PayKey.table, "charges": ChargeKey.table,
        "zones": ZoneKey.table, "printers": PrinterKey.table, "capacity": CapacityKey.table,
        "on": SelectorKey.table, "except": LeftOutKey.table,
    ]

    private mutating func addLeaves(of value: Value?, at path: String) {
        guard let value, !value.isNull else { return }
        let keys = path.split(separator: ".").map(String.init)
        let part = keys.last { Int($0) == nil } ?? ""
        let isOneWayToPay = keys.last == "pay" && value.members != nil
        if let elements = isOneWayToPay ? [value] : value.elements,
            ["pay", "charges", "printers"].contains(keys.last)
        {
            for (index, element) in elements.enumerated() {
                addLeaves(of: element, at: "\(path).\(index + 1)")
            }
        } else if let members = value.members, !["hours", "taxes", "zones"].contains(part) {
            // These sections are switched on by being present, even with no keys.
            if ["pickup", "delivery", "table", "kitchen"].contains(part) {
                leaves.append((path, Value(.flag(true), at: value.position)))
            }
            for member in members where member.key != "$schema" {
                guard let table = Self.keyTables[part] else {
                    leaves.append(("\(path).\(member.key)", member.value))
                    continue
                }
                // A key that the build ignores is not exported.
                guard let key = table.position(of: member.key) else { continue }
                addLeaves(of: member.value, at: "\(path).\(table.names[key])")
            }
        } else {
            leaves.append((path, value))
        }
    }

    private mutating func take(_ path: String) -> Value? {
        leaves.firstIndex { $0.path == path }.map { leaves.remove(at: $0).value }
    }

    mutating func sheets() -> (
        shop: SheetDraft, hours: SheetDraft, taxes: SheetDraft, delivery: SheetDraft
    ) {
        let (hours, taxes, delivery) = (hoursSheet(), taxesSheet(), deliverySheet())
        return (shopSheet(), hours, taxes, delivery)
    }

    private func table(_ kind: SheetKind, hints: [String: String], usual: String, more: String = "")
        -> ExportedTable
    {
        ExportedTable(
            name: kind.title, titles: kind.columns, hints: hints, keys: usual.words + more.words,
            usualKeys: usual.words)
    }

    private mutating func hoursSheet() -> SheetDraft {
        var table = table(.hours, hints: ColumnHints.hours, usual: "days open note")
        guard let hours = take("hours").flatMap(reader.withDaysAsKeys) else {
            return table.draft(cells: cells)
        }
        for (days, text) in CellWriter.daysAndTimes(hours) {
            let (times, reason) = HoursParser.splitOffReason(text)
            var row: ExportedTable.Row = ["days": .text(days), "open": .text(times)]
            row["note"] = reason.map(SheetDraft.Cell.text)
            table.rows.append(row)
        }
        return table.draft(cells: cells)
    }

    private mutating func taxesSheet() -> SheetDraft {
        _ = take("taxes")
        var table = table(
            .taxes, hints: ColumnHints.taxes, usual: "name rate default modes", more: "id")
        let taxes = cells.edition.settings.pricing.taxes
        for tax in taxes {
            let made = Identifier.make(tax.name)
            let needsID = tax.id != made || taxes.count { Identifier.make($0.name) == made } > 1
            let modes = tax.modes.map { modes in
                modes.isEmpty
                    ? "[]"
                    : OrderMode.allCases.filter(modes.contains).map(\.rawValue).joined(
                        separator: ", ")
            }
            let texts = [
                "name": tax.name, "rate": tax.rate.decimalString + "%",
                "default": tax.isDefault ? "yes" : "no",
                "modes": modes, "id": needsID ? tax.id : nil,
            ]
            table.rows.append(texts.compactMapValues { $0.map(SheetDraft.Cell.text) })
        }
        return table.draft(cells: cells)
    }

    private mutating func deliverySheet() -> SheetDraft {
        var table = table(
            .delivery, hints: ColumnHints.delivery, usual: "name postcodes fee minimum freeAbove")
        let written = take("ordering.delivery.zones")
        let zones = reader.list(written).compactMap { reader.fields($0, ZoneKey.self) }
        if zones.isEmpty {
            var row = ExportedTable.Row()
            for key in table.keys.dropFirst() {
                row[key] = cells.cell(take("ordering.delivery." + key), for: key)
            }
            table.rows = row.isEmpty ? [] : [row]
        } else if let written, zones.count == 1, zones[0][.name] == nil {
            // The Delivery sheet would read a single unnamed row as the terms for everywhere, so
            // this zone goes into the Shop sheet.
            leaves.append(("ordering.delivery.zones", written))
        } else {
            table.rows = zones.map { zone in
                ZoneKey.allCases.reduce(into: [:]) {
                    $0[$1.rawValue] = cells.cell(zone[$1], for: $1.rawValue)
                }
            }
            // A row with only postcodes would be read as more of the zone above, so it is given a
            // fee.
            let usualFee = leaves.first { $0.path == "ordering.delivery.fee" }?.value
            for index in table.rows.indices where Array(table.rows[index].keys) == ["postcodes"] {
                table.rows[index]["fee"] = cells.cell(usualFee, for: "fee") ?? .text("0")
            }
            let path = "ordering.delivery.pickZone"
            if zones.count > 1, zones.allSatisfy({ $0[.postcodes] == nil }),
                !leaves.contains(where: { $0.path == path })
            {
                leaves.append((path, Value(.flag(false), at: zones[0].position)))
            }
        }
        return table.draft(cells: cells)
    }

    private mutating func shopSheet() -> SheetDraft {
        var table = table(.shop, hints: ColumnHints.shop, usual: "setting value note")
        var dropDowns: [(row: Int, column: Int, list: SheetDraft.DropDown)] = []
        var format = ExportedTable.Row()
        for entry in Titles.settings.entries {
            let hint = ColumnHints.settings[entry.key]
            let row = [
                "setting": .text(entry.title), "value": takeNamed(entry.key),
                "note": hint.map(SheetDraft.Cell.text),
            ]
            .compactMapValues { $0 }
            // If the address is given in parts, such as `address.street`, a blank Address row would
            // invite the owner to set it twice.
            let hasParts =
                entry.key == "address" && leaves.contains { $0.path.hasPrefix("address.") }
            guard row["value"] != nil || (hint != nil && !hasParts) else { continue }
            guard entry.key != "format" else {
                format = row
                continue
            }
            if let list = ColumnHints.dropDowns[entry.key] {
                dropDowns.append((table.rows.count, 1, list))
            }
            table.rows.append(row)
        }
        for (path, value) in leaves {
            guard let cell = cell(value, at: path) else { continue }
            table.rows.append(["setting": .text(SettingPath.title(of: path)), "value": cell])
        }
        table.rows.append(format)
        var draft = table.draft(cells: cells)
        draft.dropDowns = dropDowns
        return draft
    }

    private func cell(_ value: Value, at path: String) -> SheetDraft.Cell? {
        let isOwnKey = SettingPath.hasOwnKey(SettingPath.path(titled: path) ?? [])
        let key = isOwnKey ? "value" : String(path.split(separator: ".").last ?? "")
        // The Value column is formatted as text, where a number cell would lose its decimals. So
        // everything but a picture is written as text.
        return cells.embedded[value.scalar ?? ""] == nil
            ? cells.text(value, for: key).map(SheetDraft.Cell.text) : cells.cell(value, for: key)
    }

    private mutating func takeNamed(_ path: String) -> SheetDraft.Cell? {
        let settings = cells.edition.settings
        let value = take(path)
        switch path {
        case "format": return .text(String(SettingsReader.format))
        case "pricing.taxIncluded": return .text(settings.pricing.taxIncluded ? "yes" : "no")
        case "ordering.pickup", "ordering.delivery":
            if let notice = take(path + ".leadMinutes") {
                return cell(notice, at: path + ".leadMinutes")
            }
            if path == "ordering.delivery", let delivery = settings.ordering.handover.delivery {
                return .text(CellWriter.duration(minutes: delivery.leadMinutes))
            }
            if path == "ordering.pickup" {
                return .text(settings.ordering.handover.pickup == nil ? "no" : "yes")
            }
        case "ordering.table":
            if let count = take(path + ".count") { return cell(count, at: path) }
            let names = leaves.first { $0.path == path + ".names" }.flatMap {
                cells.text($0.value, for: "names")
            }
            if let names, names.commaSeparated.count > 1, !names.hasPrefix("[") {
                _ = take(path + ".names")
                return .text(names)
            }
        default: break
        }
        guard let value else { return nil }
        let isSwitch = ["ordering.delivery", "ordering.table", "ordering.kitchen"].contains(path)
        return isSwitch && value.asFlag != nil
            ? .text(value.asFlag == true ? "yes" : "no") : cell(value, at: path)
    }
}
