import CarteSite

extension ContentReader {
    /// A sentence for each thing that the shop still lacks before it can open, with where to set
    /// it.
    package func stepsBeforeOpening(_ shop: Shop) -> [String] {
        let isWorkbook = !workbooks.isEmpty
        let settingsFile = folder.root + "/site.json"
        func step(_ lack: String, inFile: String, inWorkbook: String) -> String {
            lack + " " + (isWorkbook ? inWorkbook + "." : "In \(settingsFile), add \(inFile).")
        }
        let (profile, ordering) = (shop.profile, shop.ordering)
        var steps: [String] = []
        if shop.itemCount == 0 {
            steps.append(
                "Menu: it has no dishes yet. "
                    + (isWorkbook
                        ? "Add them in the Menu sheet." : "Add a file to \(folder.root)/menu."))
        }
        if !profile.hasHours {
            steps.append(
                step(
                    "Hours: none are set, so the shop counts as open day and night.",
                    inFile: #""hours": {"mon-fri": "11:00-22:00"}"#,
                    inWorkbook: "Fill in the Hours sheet"))
        }
        if profile.timeZone == nil {
            steps.append(
                step(
                    "Time zone: none is set, so times go by each customer's own clock.",
                    inFile: #"yours, like "timeZone": "Europe/Berlin""#,
                    inWorkbook: "Fill in Time zone in the Shop sheet, like Europe/Berlin"))
        }
        if ordering.isOn, shop.pricing.taxes.isEmpty, !saysThereIsNoTax {
            steps.append(
                step(
                    "Tax: none is set, so receipts show none.",
                    inFile:
                        #""taxes": [{"name": "VAT", "rate": 20}], or "taxes": [] if you charge none"#,
                    inWorkbook: "Fill in the Taxes sheet, with a rate of 0% if you charge none"))
        }
        if profile.address == nil {
            steps.append(
                step(
                    "Address: none is set, so customers can't see where you are.",
                    inFile: #""address": "1 High Street, Leeds""#,
                    inWorkbook: "Fill in Address in the Shop sheet"))
        }
        if ordering.isOn, ordering.lacksReceiver {
            steps.append(
                step(
                    "Orders: there is no way to receive them.",
                    inFile: #""send": {"whatsapp": "+1 555 010 0199"} under "ordering""#,
                    inWorkbook: "Fill in WhatsApp or Order email in the Shop sheet"))
        }
        return steps + (allergenStep(for: shop, isWorkbook: isWorkbook).map { [$0] } ?? [])
    }

    private var saysThereIsNoTax: Bool {
        siteValue?.members?.contains { $0.key.keyForm == "taxes" && $0.value.elements != nil }
            == true
    }

    private func allergenStep(for shop: Shop, isWorkbook: Bool) -> String? {
        let names = shop.items.filter { $0.allergens == nil }.map(\.name)
        guard !names.isEmpty else { return nil }
        return "Allergens: unknown for \(counted(names.count, "dish", "dishes")): "
            + "\(firstFew(of: names)). "
            + (isWorkbook
                ? "Fill in Allergens in the Menu sheet"
                : "Give each its 'allergens' in \(folder.root)/menu")
            + ", and write 'none' for a dish that has none."
    }
}

extension Shop {
    /// A reminder of the choices that count as free of allergens only because the owner has written
    /// none. It doesn't keep the shop from opening, since a blank suits a size or an amount of ice.
    package var blankAllergensReminder: String? {
        let groups = items.filter { $0.allergens != nil }.flatMap(\.product.groups)
        let blank = groups.filter { $0.choices.contains(where: \.hasBlankAllergens) }
        let names = Set(blank.map(\.name)).sorted()
        guard !names.isEmpty else { return nil }
        return "Some choices have no allergens written, so they count as adding none. They are in: "
            + "\(firstFew(of: names)). Check that this is right, and write 'none' to confirm it."
    }
}

private func firstFew(of names: [String]) -> String {
    let mostNamed = 8
    let rest = names.count > mostNamed ? " and \(names.count - mostNamed) more" : ""
    return names.prefix(mostNamed).joined(separator: ", ") + rest
}
