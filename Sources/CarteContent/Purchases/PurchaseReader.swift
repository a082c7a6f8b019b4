import CarteSite
import Foundation

/// A purchase, with where its address is set.
typealias PlacedPurchase = (purchase: Purchase, position: Position)

/// Reads purchases, each under its own currency and taxes or the shop's.
final class PurchaseReader {
    private let reader: Reader
    private let settings: Settings
    private let menu: MenuIndex
    private let dates: DateParser
    private var styles: [Currency: MoneyStyle]
    private var diagnostics: Diagnostics { reader.diagnostics }

    init(edition: Edition, menu: MenuIndex) {
        (reader, settings) = (edition.reader, edition.settings)
        self.menu = menu
        dates = DateParser(edition)
        styles = [settings.money.currency: settings.money]
    }

    func purchases(in file: Value) -> [PlacedPurchase] {
        let values = file.elements ?? [file]
        let written = values.lazy.compactMap { $0["date"] ?? $0.members?.first { $0.key.keyForm == "date" }?.value }
        let dates = self.dates.reading(allOf: written, diagnostics: diagnostics)
        return values.compactMap { value in
            guard let fields = reader.fields(value, .purchase), let purchase = purchase(fields, dates: dates) else {
                return nil
            }
            return (purchase, (fields["slug"] ?? fields["id"] ?? value).position)
        }
    }

    private func purchase(_ fields: Fields, dates: DateParser) -> Purchase? {
        reader.checkFormat(fields["format"])
        let money = moneyStyle(fields)
        let shopPrices = reader.prices
        defer { reader.prices = shopPrices }
        if money !== settings.money || (shopPrices == nil && fields["currency"] != nil) {
            reader.prices = PriceParser(money)
            reader.prices?.decimalSeparator = shopPrices?.decimalSeparator ?? UInt8(ascii: ".")
        } else if shopPrices == nil, diagnostics.errorCount == 0 {
            diagnostics.error(
                "there is no site.json to give the currency. Name the shop's folder with --content", at: fields.position
            )
        }

        var pricing = settings.pricing
        if money !== settings.money { pricing.cashStep = nil }
        if let taxes = fields["taxes"] { pricing.taxes = reader.taxes(taxes) }
        if let rules = fields["pricing"] { pricing = reader.pricing(rules, taxes: pricing.taxes) }

        let id = reader.identifier(reader.require("id", in: fields, like: "\"1001\""))
        let date = reader.require("date", in: fields, like: "\"2026-03-14T12:30\"").flatMap { value in
            diagnostics.attempt(at: value.position) { try dates.time(value.scalar ?? "") }
        }
        let payment = reader.text(fields["payment"])
        var order = order(fields, pricing: pricing, isInShopCurrency: money === settings.money)
        order.isCash = payment?.keyForm == "cash"
        let (slug, isListed) = (reader.identifier(fields["slug"]), reader.flag(fields["listed"]))
        guard let id, let date else { return nil }

        var purchase = Purchase(id: id, date: date, order: order, pricing: pricing, money: money)
        purchase.slug = slug ?? id
        purchase.isListed = isListed ?? true
        purchase.change = diagnostics.leniently { reader.integer(fields["change"], in: 0...Int(Int32.max)) } ?? 0
        purchase.payment = payment.map {
            ["cash": Phrase("Cash"), "card": Phrase("Card")][$0.keyForm].map(settings.language.say) ?? $0
        }
        return purchase
    }

    private func moneyStyle(_ fields: Fields) -> MoneyStyle {
        guard fields["currency"] != nil || fields["decimals"] != nil else { return settings.money }
        let own = settings.money.currency
        let code = fields["currency"] ?? Value(.text(own.code), at: fields.position)
        guard let currency = reader.currency(code, decimals: fields["decimals"]),
            currency.code != own.code || fields["decimals"] != nil
        else { return settings.money }
        let style = styles[currency] ?? MoneyStyle(currency: currency, language: settings.language)
        styles[currency] = style
        return style
    }

    private func order(_ fields: Fields, pricing: Pricing, isInShopCurrency: Bool) -> Order {
        let lineReader = LineReader(
            reader: reader, menu: menu, pricing: pricing, shopTaxes: settings.pricing.defaultTaxes,
            isInShopCurrency: isInShopCurrency)
        let list = reader.require("lines", in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
        if let list, list.elements?.isEmpty == true {
            diagnostics.error("a purchase needs a line. Add one", at: list.position)
        }
        let lines = reader.list(list, atMost: Limits.purchaseLines, of: "lines")
        var order = Order(lines: lines.compactMap(lineReader.line))

        order.discounts = reader.list(fields["discounts"], atMost: Limits.adjustments, of: "discounts").compactMap {
            value in
            guard let fields = reader.fields(value, .discount), let size = portion(fields) else { return nil }
            let targets = fields["lines"].map {
                reader.list($0).compactMap { reader.integer($0, in: 1...max(1, lines.count)) }
            }
            return Order.Discount(
                name: name(fields, or: Phrase("Discount")), size: size,
                lines: targets.map { Set($0).sorted().map { $0 - 1 }.filter(order.lines.indices.contains) })
        }
        order.charges = reader.list(fields["charges"], atMost: Limits.adjustments, of: "charges").compactMap { value in
            guard let fields = reader.fields(value, .charge), let size = portion(fields, mayBeNegative: true) else {
                return nil
            }
            return Order.Charge(
                name: name(fields, or: Phrase("Charge")), size: size,
                taxes: reader.taxIDs(fields["taxes"], in: pricing) ?? [],
                beforeDiscounts: reader.flag(fields["beforeDiscounts"]) ?? false)
        }
        order.tip = reader.fields(fields["tip"], .tip).flatMap { portion($0, mayBeNegative: true) }
        return order
    }

    private func name(_ fields: Fields, or usual: Phrase) -> String {
        reader.text(fields["name"]) ?? settings.language.say(usual)
    }

    private func portion(_ fields: Fields, mayBeNegative: Bool = false) -> Portion? {
        guard (fields["percent"] == nil) != (fields["amount"] == nil) else {
            if !fields.hasSlip {
                diagnostics.error(
                    "\(fields.names.subject) needs either 'percent' or 'amount'. Give just one", at: fields.position)
            }
            return nil
        }
        return reader.percent(fields["percent"]).map(Portion.percent)
            ?? reader.money(fields["amount"], mayBeNegative: mayBeNegative).map(Portion.amount)
    }
}

extension DateParser {
    /// Reads dates by the shop's own language and time zone.
    init(_ edition: Edition) {
        self.init(
            monthFirst: edition.mainLanguage.dates.putsMonthFirst,
            timeZone: edition.settings.profile.timeZone.flatMap(TimeZone.init(identifier:)))
    }
}
