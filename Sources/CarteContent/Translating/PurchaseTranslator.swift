import CarteSite

/// Puts purchases, which were read in the shop's own language, into a further one.
struct PurchaseTranslator {
    private let translation: Translation
    private let settings: Settings
    private let mainMoney: MoneyStyle
    /// Translations of the default names, such as "Discount", by their words in the shop's own
    /// language.
    private var givenNames: [String: String] = [:]
    /// Translations of the charges that the settings add, by their names in the shop's own
    /// language.
    private let chargeNames: [String: String]
    private var styles: [Currency: MoneyStyle] = [:]

    init(from main: Settings, to edition: Edition) {
        translation = edition.reader.translation
        settings = edition.settings
        mainMoney = main.money
        let names = zip(main.ordering.handover.chargeNames, settings.ordering.handover.chargeNames)
        chargeNames = Dictionary(names) { first, _ in first }
        for phrase in [Phrase("Discount"), Phrase("Charge"), Phrase("Cash"), Phrase("Card")] {
            givenNames[main.language.say(phrase)] = settings.language.say(phrase)
        }
    }

    mutating func translated(_ read: ReadPurchase) -> Purchase {
        var purchase = read.purchase
        for (index, line) in purchase.sale.lines.enumerated() {
            purchase.sale.lines[index].name = translation.ifKnown(line.name)
            purchase.sale.lines[index].details = line.details.map(translation.ifKnown)
        }
        for (index, discount) in purchase.sale.discounts.enumerated() {
            let isComputed = index < read.computed.discounts
            purchase.sale.discounts[index].name =
                isComputed ? translation.ifKnown(discount.name) : given(discount.name)
        }
        for (index, charge) in purchase.sale.charges.enumerated() {
            let computedName = index < read.computed.charges ? chargeNames[charge.name] : nil
            purchase.sale.charges[index].name = computedName ?? given(charge.name)
        }
        for (index, tax) in purchase.pricing.taxes.enumerated() {
            purchase.pricing.taxes[index].name = translation.of(tax.name)
        }
        if ["cash", "card"].contains(purchase.paymentKey?.keyForm) {
            purchase.payment = purchase.payment.map(given)
        }
        purchase.money =
            purchase.money === mainMoney ? settings.money : style(of: purchase.money.currency)
        return purchase
    }

    private func given(_ name: String) -> String { givenNames[name] ?? name }

    private mutating func style(of currency: Currency) -> MoneyStyle {
        let style = styles[currency] ?? MoneyStyle(currency: currency, language: settings.language)
        styles[currency] = style
        return style
    }
}

extension Handover {
    fileprivate var chargeNames: [String] {
        charges.map(\.charge.name) + [depositName, delivery?.name ?? ""]
    }
}
