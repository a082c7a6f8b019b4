import CarteSite
import Foundation

/// A purchase in the shop's own language.
/// It is a class, so that the lists through which it passes hold no copies of it.
final class ReadPurchase: Sendable {
    let purchase: Purchase
    /// Where the slug or id that gives the receipt's address is written.
    let position: Position
    /// How many of its first discounts and charges come from the shop's offers and settings.
    let computed: (discounts: Int, charges: Int)

    init(purchase: Purchase, position: Position, computed: (discounts: Int, charges: Int)) {
        self.purchase = purchase
        self.position = position
        self.computed = computed
    }
}

/// Reads purchases, each under its own currency and taxes or the shop's.
final class PurchaseReader {
    /// Some purchases of one file, with the date parser that the whole file shares.
    private struct Batch: Sendable {
        let file: PurchaseFile
        let values: [Value]
        let dates: DateParser
    }

    /// The immutable state that this reader shares with the readers on other threads.
    private struct Shared: Sendable {
        let settings: Settings
        let menu: MenuIndex
        let offers: [Offer]
        let dates: DateParser
    }

    private static let batchSize = 100

    private let reader: Reader
    private let shared: Shared
    private let shopTaxes: [String]
    private var styles: [Currency: MoneyStyle]
    private var settings: Settings { shared.settings }
    private var diagnostics: Diagnostics { reader.diagnostics }

    private init(reader: Reader, shared: Shared) {
        self.reader = reader
        self.shared = shared
        shopTaxes = shared.settings.pricing.defaultTaxes
        styles = [shared.settings.money.currency: shared.settings.money]
    }

    convenience init(edition: Edition, menu: MenuIndex, offers: [Offer]) {
        let shared = Shared(
            settings: edition.settings, menu: menu, offers: offers, dates: DateParser(edition))
        self.init(reader: edition.reader, shared: shared)
    }

    /// Each batch is read on any core by a reader of its own. A batch that has something to report
    /// is read again here, so that the reports come in the order of the files.
    func purchases(in files: [PurchaseFile]) -> [ReadPurchase] {
        let batches = files.flatMap(batches)
        let faultless = batches.mapOnAllCores {
            [shared, prices = reader.prices, warned = reader.unknownKeys] batch in
            let own = Reader(diagnostics: Diagnostics(mostAlike: 0))
            own.prices = prices
            own.unknownKeys = warned
            let read = PurchaseReader(reader: own, shared: shared).purchases(in: batch)
            return own.diagnostics.isEmpty ? read : nil
        }
        return zip(faultless, batches).flatMap { read, batch in read ?? purchases(in: batch) }
    }

    private func batches(in file: PurchaseFile) -> [Batch] {
        let values = file.value.elements ?? [file.value]
        let written = values.lazy.compactMap {
            $0["date"] ?? $0.members?.first { $0.key.keyForm == "date" }?.value
        }
        let dates = shared.dates.reading(allOf: written, diagnostics: diagnostics)
        return values.batches(of: Self.batchSize).map {
            Batch(file: file, values: $0, dates: dates)
        }
    }

    private func purchases(in batch: Batch) -> [ReadPurchase] {
        batch.values.compactMap { value in
            reader.fields(batch.file.whole(value), PurchaseKey.self).flatMap {
                purchase($0, dates: batch.dates)
            }
        }
    }

    private func purchase(_ fields: Fields<PurchaseKey>, dates: DateParser) -> ReadPurchase? {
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
        if let rules = fields[.pricing] {
            pricing = reader.pricing(rules, taxes: pricing.taxes, offerOrder: pricing.offerOrder)
        }

        let id = reader.identifier(reader.require(.id, in: fields, like: "\"1001\""))
        let date = reader.require(.date, in: fields, like: "\"2026-03-14T12:30\"").flatMap {
            value in
            diagnostics.attempt(at: value.position) { try dates.time(value.scalar ?? "") }
        }
        let payment = reader.text(fields[.payment])
        // Earlier releases ignored this key, so a till's own word in it must still build.
        let mode: OrderMode? = diagnostics.leniently { reader.keyword(fields[.mode]) }
        let lines = LineReader(
            reader: reader, menu: shared.menu, pricing: pricing,
            defaultTaxes: fields[.taxes] == nil ? shopTaxes : pricing.defaultTaxes,
            shopTaxes: shopTaxes,
            isInShopCurrency: money === settings.money, mode: mode)
        var (sale, lineCount) = computedSale(fields, lines: lines, date: date)
        let computed = (sale.discounts.count, sale.charges.count)
        addWrittenAdjustments(fields, to: &sale, lineCount: lineCount, lines: lines)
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
        let position = (fields[.slug] ?? fields[.id])?.position ?? fields.position
        return ReadPurchase(purchase: purchase, position: position, computed: computed)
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

    /// The lines, with the offers and charges that the shop's rules give them.
    /// - Returns: The sale, and the number of lines as written, including those with a fault.
    private func computedSale(
        _ fields: Fields<PurchaseKey>, lines lineReader: LineReader, date: LocalTime?
    )
        -> (sale: Sale, lineCount: Int)
    {
        let list = reader.require(.lines, in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
        if let list, list.elements?.isEmpty == true {
            diagnostics.error("a purchase needs a line. Add one", at: list.position)
        }
        let lines = reader.list(list, atMost: Limits.purchaseLines, of: "lines")
        var dishes: [OrderedDish] = []
        // `compactMap` would leave spare room in each purchase's array, which adds up over many.
        var read: [Sale.Line] = []
        read.reserveCapacity(lines.count)
        for value in lines {
            if let line = lineReader.line(value, noting: &dishes) { read.append(line) }
        }
        var sale = Sale(lines: read)
        if let mode = lineReader.mode, let date, dishes.count == read.count {
            let code = diagnostics.leniently { reader.text(fields[.code]) }
            let occasion = Occasion(
                mode: mode, time: date.wall, code: code ?? "",
                customer: ["zone": zone(fields, mode: mode)])
            sale = Sale(
                dishes, on: occasion, offers: shared.offers, handover: settings.ordering.handover,
                pricing: lineReader.pricing.levied(in: mode))
        }
        return (sale, lines.count)
    }

    /// Reads the delivery zone. Where customers pick a zone the fee depends on it, so a missing or
    /// unknown zone gets a warning.
    private func zone(_ fields: Fields<PurchaseKey>, mode: OrderMode) -> String {
        guard mode == .delivery, let delivery = settings.ordering.handover.delivery,
            delivery.picksZone
        else { return "" }
        let zone = reader.text(fields[.zone])?.oneLine ?? ""
        let known = delivery.zones.map(\.id)
        if !known.contains(zone) {
            diagnostics.warn(
                "this delivery names none of the shop's zones, so it gets the fee for addresses "
                    + "outside the zones. "
                    + "Add one, like \"zone\": \"\(known.first ?? "")\"",
                at: fields[.zone]?.position ?? fields.position)
        }
        return zone
    }

    private func addWrittenAdjustments(
        _ fields: Fields<PurchaseKey>, to sale: inout Sale, lineCount: Int,
        lines lineReader: LineReader
    ) {
        let readCount = sale.lines.count
        let discounts = reader.list(fields[.discounts], atMost: Limits.offers, of: "discounts")
        sale.discounts += discounts.compactMap {
            discount($0, lineCount: lineCount, readCount: readCount)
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
    }

    /// - Parameter readCount: The number of lines that could be read, which is less than
    ///   `lineCount` if a line has a fault.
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
                "'shares' needs an amount for each line, and they must add up to 'amount'. Correct them, or remove 'shares'",
                at: written.position)
        }
        discount.shares = shares
        return discount
    }

    private func name(_ fields: Fields<some HasName>, or usual: Phrase) -> String {
        reader.text(fields[.name]) ?? settings.language.say(usual)
    }
}
