import CarteSite

/// What items take from their category, and categories from their file.
struct Inherited {
    var groups: [GroupDraft] = []
    var taxes: [String]
    var timing = Timing()
    var modes: Set<OrderMode>?
    var station: String?
    var isHidden = false
    var isSoldOut = false
    /// The ids of the allergens that are mentioned under ignored keys.
    var mentionedAllergens: Set<String> = []
    /// Whether an option group is missing or unreadable, so that the rules can't be checked.
    var isIncomplete = false
}

/// Reads the fields of an item that decide what can be ordered and what it costs, and proves that
/// every allowed selection has a price.
final class ProductReader {
    struct Reading {
        let product: Product
        /// The item's lowest and highest price. Nil when the item has a fault.
        var span: PriceSpan?
        /// The selectors whose dishes must be read before this item can be finished.
        var waitsFor: [DishFinder.Wanted] = []
    }

    private let reader: Reader
    private let settings: Settings
    private let sharedGroups: NameIndex<GroupDraft>?
    /// The shared groups by the `keyForm` of their names.
    private let sharedGroupsByName: [String: [GroupDraft]]
    private let groupReader: GroupReader
    private let prices: ItemPriceReader
    private let binder: RuleBinder
    private let prover: ProductProver
    private var diagnostics: Diagnostics { reader.diagnostics }

    /// - Parameter sharedGroups: Nil when `options.json` can't be read.
    init(reader: Reader, settings: Settings, sharedGroups: NameIndex<GroupDraft>?) {
        self.reader = reader
        self.settings = settings
        self.sharedGroups = sharedGroups
        sharedGroupsByName = Dictionary(grouping: sharedGroups?.elements ?? [], by: \.name.keyForm)
        groupReader = GroupReader(reader: reader)
        prices = ItemPriceReader(groupReader: groupReader)
        binder = RuleBinder(reader: reader)
        prover = ProductProver(settings: settings)
    }

    /// Makes a reader with the same settings and none of this one's state.
    func fresh() -> ProductReader {
        ProductReader(reader: reader, settings: settings, sharedGroups: sharedGroups)
    }

    /// - Parameter dishes: Finds the dishes that a selector matches. If it is nil, an item that
    ///   chooses from dishes is returned unfinished, with its selectors in `waitsFor`.
    func product(
        _ fields: Fields<ItemKey>, id: String, inheriting base: Inherited,
        dishes: ((DishFinder.Wanted) -> [Item])? = nil
    ) -> Reading {
        let faultsBefore = diagnostics.faultsMet
        let name = reader.name(in: fields)
        var inherited = inheriting(base, fields, isShared: false)
        var product = Product(id: id, name: name ?? "", price: PriceTable(.zero))
        var references: [Reference] = []
        let (price, isPriceInDoubt) = diagnostics.watchingForDoubt {
            let price = prices.price(
                in: fields, of: &product, groups: &inherited.groups, noting: &references)
            product.deposit = prices.deposit(fields[.deposit], among: inherited.groups)
            return price
        }
        product.price = price ?? product.price
        product.isPriceInDoubt = isPriceInDoubt
        product.taxes = inherited.taxes
        product.timing = inherited.timing
        product.modes = inherited.modes
        product.isSoldOut = inherited.isSoldOut || isPriceInDoubt
        readQuantity(fields[.quantity], into: &product)
        product.number = diagnostics.leniently {
            reader.text(fields[.number])?.withoutEmptyFraction.oneLine
        }

        let sources = inherited.groups.compactMap(\.source)
        guard dishes != nil || sources.isEmpty else {
            return Reading(product: product, waitsFor: sources)
        }
        let drafts = inherited.groups.map { draft in
            draft.source.flatMap { dishes?($0) }.map(draft.choosing) ?? draft
        }
        if product.deposit == nil,
            let dish = drafts.flatMap(\.dishes).first(where: { $0.product.deposit != nil })
        {
            diagnostics.note(
                "the deposit on \(dish.name.quoted) isn't charged when it is part of "
                    + "\(product.name.quoted). Give \(product.name.quoted) its own 'deposit', "
                    + "or make it a deal in the offers",
                at: fields.position
            )
        }
        guard price != nil, !inherited.isIncomplete, !drafts.contains(where: \.isFaulty) else {
            return Reading(product: product)
        }
        binder.bind(drafts, to: &product, priceReferences: references, fields: fields)
        guard !fields.hasSlip, diagnostics.faultsMet == faultsBefore else {
            return Reading(product: product)
        }
        let position = fields[.price]?.position ?? fields.position
        let proven = diagnostics.attempt(at: position) {
            do throws(Fault) {
                return try prover.prove(product, drafts: drafts)
            } catch {
                guard diagnostics.isInShopWorkbook(position) else { throw error }
                let fix =
                    "Fill that price in. The price of a choice is in the Options sheet, where 0 "
                    + "means free"
                throw Fault(error.message.replacing(Product.fixForMissingPrice, with: fix))
            }
        }
        return proven ?? Reading(product: product)
    }

    func inheriting(_ base: Inherited, _ fields: Fields<some HasInheritance>?, isShared: Bool)
        -> Inherited
    {
        guard let fields else { return base }
        var result = base
        result.taxes = reader.taxIDs(fields[.taxes], in: settings.pricing) ?? base.taxes
        if let hours = reader.servingHours(fields[.hours]) {
            result.timing.serving = ServingHours(hours, language: settings.language)
        }
        result.station = reader.station(fields[.station]) ?? base.station
        let (_, areTermsInDoubt) = diagnostics.watchingForDoubt {
            diagnostics.leniently {
                result.modes = reader.modes(fields[.modes]) ?? base.modes
                result.timing.leadMinutes =
                    reader.notice(fields[.leadMinutes]) ?? base.timing.leadMinutes
            }
        }
        if areTermsInDoubt {
            diagnostics.note(
                "until that is fixed, this is shown as sold out",
                at: (fields[.leadMinutes] ?? fields[.modes])?.position ?? fields.position)
            result.isSoldOut = true
        }
        if isShared {
            for member in fields.ignored {
                result.mentionedAllergens.formUnion(
                    AllergenWords.mentioned(key: member.key, value: member.value))
            }
            result.isHidden = reader.isHidden(fields) || base.isHidden
            result.isSoldOut =
                diagnostics.leniently { reader.isSoldOut(fields) } || result.isSoldOut
        } else {
            result.isSoldOut = reader.isSoldOut(fields) || result.isSoldOut
        }
        for entry in reader.list(
            optionList(fields[.options], isIncomplete: &result.isIncomplete),
            atMost: Limits.groups - base.groups.count, of: "option groups")
        {
            let draft =
                entry.scalar.map { sharedGroup($0, at: entry.position) }
                ?? groupReader.group(entry, isShared: isShared)
            if let draft { result.groups.append(draft) } else { result.isIncomplete = true }
        }
        return result
    }

    private func optionList(_ value: Value?, isIncomplete: inout Bool) -> Value? {
        guard let value, case .text(let text) = value.kind else { return value }
        let entries = diagnostics.attempt(at: value.position) {
            try OptionsInWords.entries(in: text, at: value.position) { name in
                sharedGroupsByName[name.keyForm, default: []].contains {
                    $0.name.lowercased() == name.lowercased()
                }
            }
        }
        if entries == nil { isIncomplete = true }
        return Value(.list(entries ?? []), at: value.position)
    }

    /// Reports conditions that name a group or choice which exists nowhere in the shop. Call it
    /// after the whole menu has been read.
    func checkLooseReferences(against items: () -> [Item]) {
        binder.checkLooseReferences {
            (sharedGroups?.elements ?? []).map(\.group) + items().flatMap(\.groups)
        }
    }

    private func sharedGroup(_ id: String, at position: Position) -> GroupDraft? {
        guard let sharedGroups else { return nil }
        if let draft = sharedGroups[id] ?? sharedGroupsByName[id.keyForm]?.first { return draft }
        let all = sharedGroups.elements
        let isInWorkbook = diagnostics.isInShopWorkbook(position)
        diagnostics.error(
            "\(isInWorkbook ? "the Options sheet" : "options.json") has no group \(id.quoted). "
                + (all.isEmpty
                    ? "Add it there" : id.suggestion(from: all.map(isInWorkbook ? \.name : \.id))),
            at: position)
        return nil
    }

    private func readQuantity(_ value: Value?, into product: inout Product) {
        guard let fields = reader.fields(value, QuantityKey.self) else { return }
        let most = Limits.orderedQuantity
        let min = reader.integer(fields[.min], in: 1...most) ?? 1
        let max = reader.integer(fields[.max], in: min...most) ?? most
        let step = reader.integer(fields[.step], in: 1...most) ?? 1
        let multiples = (first: (min + step - 1) / step * step, last: max / step * step)
        guard multiples.first <= multiples.last else {
            return reader.diagnostics.error(
                "no quantity from \(min) to \(max) is a multiple of \(step). Lower 'step', or raise 'max'",
                at: fields[.step]?.position ?? fields.position)
        }
        product.quantity = multiples.first...multiples.last
        product.quantityStep = step
    }
}
