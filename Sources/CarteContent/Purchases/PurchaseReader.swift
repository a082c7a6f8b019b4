import CarteSite
import Foundation

/// A purchase, with where its address is set.
struct PlacedPurchase {
    let purchase: Purchase
    let position: Position
}

/// Reads purchases, each under its own currency and taxes or the shop's.
final class PurchaseReader {
    /// Some purchases of one file, whose dates all get one reading.
    private struct Batch {
        let values: [Value]
        let dates: DateParser
    }

    private static let batchSize = 100

    private let reader: Reader
    private let settings: Settings
    private let menu: MenuIndex
    private let offers: [Offer]
    private let shopTaxes: [String]
    private let dates: DateParser
    private var styles: [Currency: MoneyStyle]
    private var diagnostics: Diagnostics { reader.diagnostics }

    private init(
        reader: Reader, settings: Settings, menu: MenuIndex, offers: [Offer], dates: DateParser
    ) {
        self.reader = reader
        self.settings = settings
        self.menu = menu
        self.offers = offers
        self.dates = dates
        shopTaxes = settings.pricing.defaultTaxes
        styles = [settings.money.currency: settings.money]
    }

    convenience init(edition: Edition, menu: MenuIndex, offers: [Promotion]) {
        self.init(
            reader: edition.reader, settings: edition.settings, menu: menu,
            offers: offers.map(\.offer), dates: DateParser(edition))
    }

    /// Each batch is read on any core, and again here in its turn if it has something to report.
    func purchases(in files: [Value]) -> [PlacedPurchase] {
        // Other cores only look at these two.
        nonisolated(unsafe) let batches = files.flatMap(batches)
        nonisolated(unsafe) let main = self
        let faultless = batches.indices.mapOnAllCores { index in
            main.reader.aside { main.reading(with: $0).purchases(in: batches[index]) }
        }
        // A text that an earlier batch has noted since may change how a later one is translated.
        let noteCount = reader.translation.noteCount
        return zip(faultless, batches).flatMap { read, batch in
            (reader.translation.noteCount == noteCount ? read : nil) ?? purchases(in: batch)
        }
    }

    private func reading(with other: Reader) -> PurchaseReader {
        PurchaseReader(reader: other, settings: settings, menu: menu, offers: offers, dates: dates)
    }

    private func batches(in file: Value) -> [Batch] {
        let values = file.elements ?? [file]
        let written = values.lazy.compactMap {
            $0["date"] ?? $0.members?.first { $0.key.keyForm == "date" }?.value
        }
        let dates = self.dates.reading(allOf: written, diagnostics: diagnostics)
        return values.batches(of: Self.batchSize).map { Batch(values: $0, dates: dates) }
    }

    private func purchases(in batch: Batch) -> [PlacedPurchase] {
        batch.values.compactMap { value in
            guard let fields = reader.fields(value, PurchaseKey.self),
                let purchase = purchase(fields, dates: batch.dates)
            else { return nil }
            let named = fields[.slug] ?? fields[.id] ?? value
            return PlacedPurchase(purchase: purchase, position: named.position)
        }
    }

    private func purchase(_ fields: Fields<PurchaseKey>, dates: DateParser) -> Purchase? {
        reader.checkFormat(fields[.format])
        let money = moneyStyle(fields)
        let shopPrices = reader.prices
        defer { reader.prices = shopPrices }
        if money !== settings.money || (shopPrices == nil && fields[.currency] != nil) {
            reader.prices = PriceParser(money)
            reader.prices?.decimalSeparator = shopPrices?.decimalSeparator ?? UInt8(ascii: ".")
        } else if shopPrices == nil, diagnostics.errorCount == 0 {
            diagnostics.error(
                "there is no site.json to give the currency. Name the shop's folder with --content",
                at: fields.position
            )
        }

        var pricing = settings.pricing
        if money !== settings.money { pricing.cashStep = nil }
        if let taxes = fields[.taxes] { pricing.taxes = reader.taxes(taxes) }
        if let rules = fields[.pricing] { pricing = reader.pricing(rules, taxes: pricing.taxes) }

        let id = reader.identifier(reader.require(.id, in: fields, like: "\"1001\""))
        let date = reader.require(.date, in: fields, like: "\"2026-03-14T12:30\"").flatMap {
            value in
            diagnostics.attempt(at: value.position) { try dates.time(value.scalar ?? "") }
        }
        let payment = reader.text(fields[.payment])
        // Earlier releases ignored this key, so a till's own word in it must still build.
        let mode: OrderMode? = diagnostics.leniently { reader.keyword(fields[.mode]) }
        let lines = LineReader(
            reader: reader, menu: menu, pricing: pricing,
            defaultTaxes: fields[.taxes] == nil ? shopTaxes : pricing.defaultTaxes,
            shopTaxes: shopTaxes,
            isInShopCurrency: money === settings.money, mode: mode)
        var sale = sale(fields, lines: lines, date: date)
        sale.isCash = payment?.keyForm == "cash"
        let slug = reader.identifier(fields[.slug])
        let isListed = reader.flag(fields[.listed])
        guard let id, let date else { return nil }

        var purchase = Purchase(
            id: id, date: date, sale: sale, pricing: pricing.levied(in: mode ?? .pickup),
            money: money)
        purchase.mode = mode
        purchase.slug = slug ?? id
        purchase.isListed = isListed ?? true
        purchase.change =
            diagnostics.leniently { reader.integer(fields[.change], in: Limits.changes) } ?? 0
        purchase.paymentKey = payment?.lowercased()
        purchase.payment = payment.map {
            ["cash": Phrase("Cash"), "card": Phrase("Card")][$0.keyForm].map(settings.language.say)
                ?? $0
        }
        return purchase
    }

    private func moneyStyle(_ fields: Fields<PurchaseKey>) -> MoneyStyle {
        guard fields[.currency] != nil || fields[.decimals] != nil else { return settings.money }
        let own = settings.money.currency
        let code = fields[.currency] ?? Value(.text(own.code), at: fields.position)
        guard let currency = reader.currency(code, decimals: fields[.decimals]),
            currency.code != own.code || fields[.decimals] != nil
        else { return settings.money }
        let style = styles[currency] ?? MoneyStyle(currency: currency, language: settings.language)
        styles[currency] = style
        return style
    }

    private func sale(_ fields: Fields<PurchaseKey>, lines lineReader: LineReader, date: LocalTime?)
        -> Sale
    {
        let list = reader.require(.lines, in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
        if let list, list.elements?.isEmpty == true {
            diagnostics.error("a purchase needs a line. Add one", at: list.position)
        }
        let lines = reader.list(list, atMost: Limits.purchaseLines, of: "lines")
        var read: [Sale.Line] = []
        var dishes: [OrderedDish] = []
        read.reserveCapacity(lines.count)
        for value in lines {
            guard let (line, dish) = lineReader.line(value) else { continue }
            read.append(line)
            if let dish { dishes.append(dish) }
        }
        var sale = Sale(lines: read)
        if let mode = lineReader.mode, let date, dishes.count == read.count {
            let code = diagnostics.leniently { reader.text(fields[.code]) }
            let occasion = Occasion(mode: mode, time: date.wall, code: code ?? "")
            sale = Sale(dishes, on: occasion, offers: offers, handover: settings.ordering.handover)
            for (index, discount) in sale.discounts.enumerated() {
                sale.discounts[index].name = reader.translation.ifKnown(discount.name)
            }
        }

        let discounts = reader.list(fields[.discounts], atMost: Limits.offers, of: "discounts")
        sale.discounts += discounts.compactMap {
            discount($0, lineCount: lines.count, readCount: read.count)
        }
        for value in reader.list(fields[.charges], atMost: Limits.adjustments, of: "charges") {
            guard let fields = reader.fields(value, ChargeKey.self),
                let size = reader.portion(fields, mayBeNegative: true),
                reader.modes(fields[.modes])?.contains(lineReader.mode ?? .pickup) != false
            else { continue }
            let name = name(fields, or: Phrase("Charge"))
            sale.charges.append(
                reader.charge(fields, named: name, size: size, pricing: lineReader.pricing))
        }
        sale.tip = reader.fields(fields[.tip], TipKey.self).flatMap {
            reader.portion($0, mayBeNegative: true)
        }
        return sale
    }

    /// - Parameter readCount: Fewer than `lineCount` where a line has a fault.
    private func discount(_ value: Value, lineCount: Int, readCount: Int) -> Sale.Discount? {
        guard let fields = reader.fields(value, DiscountKey.self), let size = reader.portion(fields)
        else { return nil }
        let numbers = fields[.lines].map {
            reader.list($0).compactMap { reader.integer($0, in: 1...max(1, lineCount)) }
        }
        let targets = numbers.map { Set($0).sorted().map { $0 - 1 }.filter { $0 < readCount } }
        var discount = Sale.Discount(
            name: name(fields, or: Phrase("Discount")), size: size, lines: targets)
        discount.offer = diagnostics.leniently { reader.text(fields[.offer]) }
        guard let written = fields[.shares] else { return discount }
        let shares = reader.list(written, atMost: Limits.purchaseLines).compactMap {
            reader.money($0)
        }
        if shares.count != lineCount || fields[.amount] == nil
            || shares.sum != size.of(.zero, .down)
        {
            diagnostics.error(
                "'shares' needs an amount for each line, and they must add up to 'amount'. Mend them, or remove 'shares'",
                at: written.position)
        }
        discount.shares = shares
        return discount
    }

    private func name(_ fields: Fields<some HasName>, or usual: Phrase) -> String {
        reader.text(fields[.name]) ?? settings.language.say(usual)
    }

}

extension DateParser {
    /// Reads dates by the shop's own language and time zone.
    package init(_ edition: Edition) {
        self.init(
            monthFirst: edition.mainLanguage.dates.putsMonthFirst,
            timeZone: edition.settings.profile.timeZone.flatMap(TimeZone.init(identifier:)))
    }
}
