/// A shop's taxes, and how it rounds.
package struct Pricing: Sendable {
    package enum TaxRounding: String, CaseIterable, Sendable { case perRate, perLine }
    package enum TipBase: String, CaseIterable, Sendable { case net, total }
    /// Whether offers are tried in several ways for the best price, or only in file order.
    package enum OfferOrder: String, CaseIterable, Sendable { case best, file }

    package var taxes: [Tax] = []
    package var taxIncluded = false
    package var roundTax = TaxRounding.perRate
    package var rounding = Rounding.halfUp
    package var cashStep: Money?
    package var tipOn = TipBase.net
    package var offerOrder = OfferOrder.best

    package init() {}

    /// This pricing with only the taxes that are levied in one way of ordering.
    package func levied(in mode: OrderMode) -> Pricing {
        guard taxes.contains(where: { $0.modes != nil }) else { return self }
        var pricing = self
        pricing.taxes.removeAll { $0.modes?.contains(mode) == false }
        return pricing
    }

    package var defaultTaxes: [String] { taxes.filter(\.isDefault).map(\.id) }
}

package struct Tax: Hashable, Sendable {
    package let id: String
    package var name: String
    package let rate: Percent
    package let isDefault: Bool
    /// The ways of ordering in which the tax is levied. Nil means all.
    package var modes: Set<OrderMode>?

    package init(id: String, name: String, rate: Percent, isDefault: Bool = true) {
        self.id = id
        self.name = name
        self.rate = rate
        self.isDefault = isDefault
    }
}
