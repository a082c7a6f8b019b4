import CarteContent

/// Rewrites GloriaFood's menu export as plain categories and dishes.
struct GloriaFoodMenu {
    private static let everyDay = "127"
    private static let modes = ["pickup": "pickup", "delivery": "delivery", "dine_in": "table"]

    let prices: PriceParser
    let modifiers: ModifierRecords
    let census: AmountCensus
    let diagnostics: Diagnostics

    static func isExport(_ root: Value) -> Bool {
        root["restaurant_id"] != nil
            && root["categories"]?.elements?.contains {
                $0["menu_id"] != nil && $0["groups"] != nil
            } == true
    }

    func plain(_ root: Value) -> Value {
        let categories = (root["categories"]?.elements ?? []).map { category in
            let dishes = (category["items"]?.elements ?? []).map { dish($0, in: category) }
            return object(
                ["name": category["name"], "items": Value(.list(dishes), at: category.position)],
                at: category)
        }
        return object(
            [
                "currency": root["currency"],
                "categories": Value(.list(categories), at: root.position),
            ], at: root)
    }

    private func object(_ fields: KeyValuePairs<String, Value?>, at place: Value) -> Value {
        Value(skippingNil: fields, at: place.position)
    }

    private func dish(_ item: Value, in category: Value) -> Value {
        let sizes = item["sizes"]?.elements ?? []
        let sized = sizes.flatMap { size in
            groups(of: size).map { group in
                var group = group
                group.size = sizes.count > 1 ? size["name"]?.scalar : nil
                return group
            }
        }
        let extras = item["extras"]
        let allergens = extras?["menu_item_allergens_values"]?.elements?.compactMap {
            $0["name"]?.scalar
        }
        let ways = extras?["menu_item_order_types"]?.elements?.compactMap(\.scalar) ?? []
        let modes = ways.compactMap { Self.modes[$0] }
        let tags = (item["tags"]?.elements ?? []).compactMap(\.scalar).map {
            $0 == "HOT" ? "spicy" : $0.lowercased().replacing("_", with: " ")
        }
        let isHidden =
            [item, category].contains { $0["active"]?.asFlag == false }
            || (modes.isEmpty && !ways.isEmpty)
        return object(
            [
                "name": item["name"], "description": item["description"],
                "price": price(of: item, sizes: sizes),
                "options": OptionGroup.field(
                    of: sized + groups(of: item) + groups(of: category), hasSizes: sizes.count > 1),
                "allergens": item.with(text: (allergens ?? []).joined(separator: ", ")),
                "tags": item.with(text: tags.joined(separator: ", ")),
                "modes": modes.count == Self.modes.count
                    ? nil : item.with(text: modes.joined(separator: ", ")),
                "hidden": isHidden ? item.with(text: "yes") : nil,
                "soldOut": !isHidden && reportTimes(of: item, in: category)
                    ? item.with(text: "yes") : nil,
            ], at: item)
    }

    private func groups(of holder: Value) -> [OptionGroup] {
        (holder["groups"]?.elements ?? []).compactMap { modifiers.group($0) }
    }

    /// A size's price is what it adds to the item's.
    private func price(of item: Value, sizes: [Value]) -> Value? {
        guard let base = item["price"], !sizes.isEmpty, let own = try? prices.money(base) else {
            return item["price"]
        }
        let members = sizes.map { size -> Value.Member in
            let name = size["name"]?.scalar ?? ""
            guard let added = size["price"], let amount = try? prices.money(added), amount != .zero
            else {
                return Value.Member(
                    name,
                    size["price"].flatMap { (try? prices.money($0)) == nil ? $0 : nil } ?? base)
            }
            census.note(sumAt: added.position, including: base.position)
            return Value.Member(
                name,
                Value(.number(prices.currency.decimalString(own + amount)), at: added.position))
        }
        return members.count == 1 ? members[0].value : Value(.object(members), at: base.position)
    }

    /// The export's format doesn't say which day each bit of `active_days` is.
    /// - Returns: Whether the dish is sold only at some times.
    private func reportTimes(of item: Value, in category: Value) -> Bool {
        let isLimited = [item, category].contains { record in
            record["active_days"]?.scalar ?? Self.everyDay != Self.everyDay
                || record["active_begin"]?.scalar != nil
        }
        guard isLimited else { return false }
        diagnostics.warn(
            "\((item["name"]?.scalar ?? "").quoted) is sold only at some times, so it is marked as sold out. "
                + "Write its 'hours', and then remove 'sold out'", at: item.position)
        return true
    }
}
