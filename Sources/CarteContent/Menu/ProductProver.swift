import CarteSite

/// Gives a product its prices for each way of ordering, and proves them.
struct ProductProver {
    let settings: Settings
    private let proofs = ProofMemory()

    init(settings: Settings) { self.settings = settings }

    /// Proves the product's prices, once for each way of ordering if they depend on it.
    func prove(_ written: Product, drafts: [GroupDraft]) throws(Fault) -> ProductReader.Reading {
        guard written.dependsOnMode(drafts: drafts) else {
            let hasCharge = written.groups.contains { $0.charge != nil }
            return try prove(hasCharge ? written.priced(in: .pickup, drafts: drafts) : written)
        }
        let offered = settings.possibleModes.filter(written.isOffered)
        var variants: [OrderMode: Product.Variant] = [:]
        var impossible: Set<OrderMode> = []
        for mode in offered {
            guard
                let narrowed = written.priced(in: mode, drafts: drafts)
                    .narrowed(to: mode, drafts: drafts)
            else {
                impossible.insert(mode)
                continue
            }
            do {
                let reading = try prove(narrowed)
                variants[mode] = reading.span.map {
                    Product.Variant(product: reading.product, span: $0)
                }
            } catch {
                throw Fault("for \(mode.rawValue), " + error.message)
            }
        }
        let usual =
            offered.first { !impossible.contains($0) }
            ?? OrderMode.allCases.first(where: written.isOffered)
        let reading = try prove(written.priced(in: usual ?? .pickup, drafts: drafts))
        var product = reading.product
        product.variants = variants
        if !impossible.isEmpty { product.modes = Set(offered).subtracting(impossible) }
        return ProductReader.Reading(product: product, span: reading.span)
    }

    private func prove(_ priced: Product) throws(Fault) -> ProductReader.Reading {
        let proof = try priced.provenPrices(in: settings.money.currency, remembering: proofs)
        var product = priced
        if proof?.isSoldOut == true { product.isSoldOut = true }
        product.priceOfFewest = proof.flatMap {
            priced.priceOfFewest(lowest: $0.span.lowest, remembering: proofs)
        }
        return ProductReader.Reading(product: product, span: proof?.span)
    }
}

extension Settings {
    /// The ways of ordering for which prices and offers are checked: the shop's own, or all of them
    /// in a shop that takes no orders.
    var possibleModes: [OrderMode] { ordering.isOn ? ordering.modes : OrderMode.allCases }
}
