import CarteSite

/// Reads the currency, taxes, pricing and charges, which both `site.json` and a purchase have.
extension Reader {
    func currency(_ value: Value?, decimals: Value?) -> Currency? {
        let decimals = integer(decimals, in: 0...4)
        guard let value else { return nil }
        guard let code = value.scalar?.trimmed.uppercased() else {
            return mismatch(value, "a currency code such as \"USD\"")
        }
        if Currency.codes.contains(code) { return Currency(code: code, decimals: decimals) }
        let meant =
            Currency.codes.first { CurrencySigns.sign(code.lowercased(), fits: $0) }
            ?? code.nearest(in: Currency.codes)
        diagnostics.error(
            "\(code.quoted) is not a currency code. "
                + (meant.map { "Did you mean \($0.quoted)?" } ?? "Write it like USD, EUR or TWD"),
            at: value.position)
        return nil
    }

    func taxes(_ value: Value?) -> [Tax] {
        var taxes: [Tax] = []
        for entry in list(value, atMost: Limits.taxes, of: "taxes") {
            guard let fields = fields(entry, TaxKey.self) else { continue }
            let rate = percent(require(.rate, in: fields, like: "8.5")) ?? Percent(millionths: 0)
            guard let name = text(fields[.name]) ?? text(fields[.id]) ?? name(in: fields) else {
                continue
            }
            let id = identifier(in: fields, name: name)
            if taxes.contains(where: { $0.id == id }) {
                diagnostics.error(
                    "two taxes have the id \(id.quoted). Give this one another id",
                    at: entry.position)
            }
            var tax = Tax(
                id: id, name: translation.of(name), rate: rate,
                isDefault: flag(fields[.default]) ?? true)
            tax.modes = modes(fields[.modes])
            taxes.append(tax)
        }
        return taxes
    }

    /// - Parameter offerOrder: The default, for when the value has no `offerOrder`.
    func pricing(_ value: Value?, taxes: [Tax], offerOrder: Pricing.OfferOrder = .best) -> Pricing {
        var pricing = Pricing()
        pricing.offerOrder = offerOrder
        pricing.taxes = taxes
        guard let fields = fields(value, PricingKey.self) else { return pricing }
        pricing.taxIncluded = flag(fields[.taxIncluded]) ?? pricing.taxIncluded
        pricing.roundTax = keyword(fields[.roundTax]) ?? pricing.roundTax
        pricing.rounding = keyword(fields[.rounding]) ?? pricing.rounding
        pricing.tipOn = keyword(fields[.tipOn]) ?? pricing.tipOn
        pricing.offerOrder = keyword(fields[.offerOrder]) ?? offerOrder
        if let step = fields[.cashStep], step.scalar?.keyForm != "none", let amount = money(step),
            prices != nil
        {
            if amount == .zero {
                diagnostics.error("a cash step can't be zero. Leave it out", at: step.position)
            }
            // No country's smallest coin is worth more than about one dollar.
            let aboutOneDollar = prices?.currency.highPrice.map { Money($0.minorUnits / 200) }
            if let aboutOneDollar, amount > aboutOneDollar {
                diagnostics.caution(
                    "this rounds cash to whole notes or large coins. For 5 cents, write 0.05",
                    at: step.position)
            }
            pricing.cashStep = amount == .zero ? nil : amount
        }
        return pricing
    }

    func portion<Key: HasPortion>(_ fields: Fields<Key>, mayBeNegative: Bool = false) -> Portion? {
        guard (fields[.percent] == nil) != (fields[.amount] == nil) else {
            if !fields.hasSlip {
                diagnostics.error(
                    "\(Key.table.subject) needs either 'percent' or 'amount'. Give just one",
                    at: fields.position)
            }
            return nil
        }
        return percent(fields[.percent]).map(Portion.percent)
            ?? money(fields[.amount], mayBeNegative: mayBeNegative).map(Portion.amount)
    }

    func charge(_ fields: Fields<ChargeKey>, named name: String, size: Portion, pricing: Pricing)
        -> Sale.Charge
    {
        let follows = followsGoods(fields[.taxes], in: pricing)
        var charge = Sale.Charge(
            name: name, size: size, taxes: follows ? [] : taxIDs(fields[.taxes], in: pricing) ?? [],
            beforeDiscounts: flag(fields[.beforeDiscounts]) ?? false)
        charge.followsGoods = follows
        return charge
    }

    /// Whether the `taxes` of a fee say `follow`. If the shop has a tax with the id `follow`, the
    /// word means that tax instead.
    func followsGoods(_ value: Value?, in pricing: Pricing) -> Bool {
        let entries = value.map { $0.elements ?? [$0] } ?? []
        return entries.count == 1 && entries[0].scalar?.keyForm == "follow"
            && !pricing.taxes.contains { $0.id.lowercased() == "follow" }
    }

    /// The ids in a `taxes` list of an item, line or charge. `none` and `[]` both mean untaxed.
    func taxIDs(_ value: Value?, in pricing: Pricing) -> [String]? {
        guard let value else { return nil }
        // The whole text is tried first, since the comma in `5,5 %` doesn't separate two taxes.
        let isOneTax = value.scalar.map { !taxes(called: $0.trimmed, in: pricing).isEmpty } ?? false
        var ids: [String] = []
        for entry in isOneTax ? [value] : list(value) {
            guard let written = text(entry) else { continue }
            let fitting = taxes(called: written, in: pricing)
            if fitting.count == 1 {
                if !ids.contains(fitting[0].id) { ids.append(fitting[0].id) }
            } else if fitting.count > 1 {
                diagnostics.error(
                    "\(written.quoted) fits several taxes. Name those that apply: "
                        + fitting.map(\.id).joined(separator: ", "), at: entry.position)
            } else if written.keyForm != "none", Percent(written: written)?.millionths != 0,
                prices != nil
            {
                let add = diagnostics.wording(
                    at: entry.position, inFile: "Add it to 'taxes' in site.json",
                    inWorkbook: "Add it to the Taxes sheet")
                let fix =
                    pricing.taxes.isEmpty ? add : written.suggestion(from: pricing.taxes.map(\.id))
                diagnostics.error("there is no tax \(written.quoted). \(fix)", at: entry.position)
            }
        }
        return ids
    }

    /// The taxes that a text refers to: by id if one matches, or else by name or rate.
    private func taxes(called written: String, in pricing: Pricing) -> [Tax] {
        let looseID = Identifier.make(written)
        if let tax = pricing.taxes.first(where: { $0.id == written })
            ?? pricing.taxes.first(where: { $0.id.lowercased() == looseID })
        {
            return [tax]
        }
        let rate = Percent(written: written)
        return pricing.taxes.filter { tax in
            rate.map { $0 == tax.rate }
                ?? (Identifier.make(translation.ifKnown(written)) == Identifier.make(tax.name))
        }
    }
}
