import CarteSite

/// Reads categories and items, whichever format they came from.
final class MenuReader {
    private let reader: Reader
    private let settings: Settings
    private let addresses: AddressBook
    private let products: ProductReader
    private let overrides: Overrides?
    /// A separate reader for hidden items, so that a fault in one can't affect the other items.
    private lazy var hiddenProducts = products.fresh()
    private var diagnostics: Diagnostics { reader.diagnostics }
    private(set) var menu = WrittenMenu()
    private var ids = MenuIDs()
    private lazy var itemChecker = ItemChecker(settings: settings, diagnostics: diagnostics)
    private var waiting = WaitingItems()
    private var hiddenWaiting: [WaitingItems.Entry] = []

    /// - Parameter sharedGroups: Nil when `options.json` can't be read.
    init(
        edition: Edition, addresses: AddressBook, sharedGroups: NameIndex<GroupDraft>?,
        overrides: Overrides? = nil
    ) {
        self.overrides = overrides
        reader = edition.reader
        settings = edition.settings
        self.addresses = addresses
        products = ProductReader(reader: reader, settings: settings, sharedGroups: sharedGroups)
    }

    /// Adds a file's categories to the menu. Pass nil for a file that couldn't be parsed.
    func read(_ file: MenuFile?) {
        guard let file else {
            menu.isIncomplete = true
            return
        }
        reader.prices?.noteDecimalSeparators(in: file.categories.itemPrices)
        let shared = reader.fields(file.frontMatter, MenuFileKey.self)
        let base = products.inheriting(
            Inherited(taxes: settings.pricing.defaultTaxes), shared, isShared: true)
        for value in file.categories {
            guard let fields = reader.fields(value, CategoryKey.self) else { continue }
            readCategory(
                fields, inheriting: base,
                description: fields[.description] ?? shared?[.description],
                section: fields[.section] ?? shared?[.section])
        }
    }

    func finish() -> WrittenMenu {
        if !waiting.entries.isEmpty || !hiddenWaiting.isEmpty { readWaitingItems() }
        menu.categories = menu.categories.gatheredBySection
        if !menu.isIncomplete, menu.faulty.isEmpty {
            products.checkLooseReferences { menu.index(of: menu.categories).items }
        }
        return menu
    }

    private func readCategory(
        _ fields: Fields<CategoryKey>, inheriting base: Inherited, description: Value?,
        section: Value?
    ) {
        let name = reader.name(in: fields)
        let section = diagnostics.leniently { reader.text(section) }
        let id = ids.category(given: reader.identifier(fields[.id]), named: name ?? "", in: section)
        let inherited = products.inheriting(base, fields, isShared: true)
        var written = reader.list(
            reader.require(.items, in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
        )
        .compactMap { reader.fields($0, ItemKey.self) }

        let itemIDs = written.map { item in
            let given = diagnostics.quietly { reader.identifier(item[.id]) }.result
            return ids.item(
                given: given, named: item[.name]?.scalar?.printable.trimmed ?? "", in: id)
        }
        if let overrides { written = zip(written, itemIDs).map(overrides.applied) }
        let hidden = written.map { inherited.isHidden || reader.isHidden($0) }
        for position in written.indices where hidden[position] {
            readHidden(written[position], id: itemIDs[position], inheriting: inherited)
            menu.hiddenTargets.append(
                DishNames.Target(
                    id: itemIDs[position], name: written[position][.name]?.scalar ?? "",
                    isCategory: false, category: name ?? ""))
        }
        guard !inherited.isHidden, written.isEmpty || hidden.contains(false) else {
            menu.hiddenTargets.append(DishNames.Target(id: id, name: name ?? "", isCategory: true))
            return addresses.hide(Route.category(id).address.file)
        }

        var category = Category(id: id, name: name ?? "")
        category.position = menu.categories.count
        menu.categoryDescriptions[id] = description
        category.serving = inherited.timing.serving
        category.section = section
        if name != nil { claim(.category(id), fields, kind: "category") }
        for (position, fields) in written.enumerated() where !hidden[position] {
            let place = DishFinder.Place(
                category: menu.categories.count, item: category.items.count)
            // This reports a faulty id. It was read quietly above, because the item might be
            // hidden.
            _ = reader.identifier(fields[.id])
            let read = products.product(fields, id: itemIDs[position], inheriting: inherited)
            guard let item = item(read, fields, inheriting: inherited, at: place) else { continue }
            category.items.append(item)
            if read.waitsFor.isEmpty { continue }
            waiting.entries[place] = WaitingItems.Entry(
                fields: fields, id: item.id, inherited: inherited, sources: read.waitsFor)
        }
        menu.categories.append(category)
    }

    private func readWaitingItems() {
        let finder = DishFinder(
            menu.categories, reader: reader, addresses: addresses, isIncomplete: menu.isIncomplete)
        func dishes(of source: DishFinder.Wanted) -> [Item] {
            finder.places(of: source).map { menu.categories[$0] }
        }

        for (place, entry) in waiting.inReadingOrder(
            menu: menu.categories, finder: finder, diagnostics: diagnostics)
        {
            let hasFaultyDish = entry.sources.flatMap(dishes).contains {
                menu.faulty.contains($0.id)
            }
            guard !menu.isIncomplete, !hasFaultyDish else { continue }
            menu.faulty.remove(entry.id)
            let read = products.product(
                entry.fields, id: entry.id, inheriting: entry.inherited, dishes: dishes)
            if let item = item(read, entry.fields, inheriting: entry.inherited, at: place) {
                menu.categories[place] = item
            }
        }
        for entry in hiddenWaiting {
            readHidden(entry.fields, id: entry.id, inheriting: entry.inherited, dishes: dishes)
        }
    }

    /// Reads a hidden item. It may be a draft, so its faults aren't reported.
    private func readHidden(
        _ fields: Fields<ItemKey>, id: String, inheriting base: Inherited,
        dishes: ((DishFinder.Wanted) -> [Item])? = nil
    ) {
        let read = diagnostics.quietly {
            hiddenProducts.product(fields, id: id, inheriting: base, dishes: dishes)
        }.result
        if !read.waitsFor.isEmpty {
            hiddenWaiting.append(
                WaitingItems.Entry(fields: fields, id: id, inherited: base, sources: read.waitsFor))
        }
        // A hidden item keeps its id, because purchases may name it.
        if !read.product.name.isEmpty { claim(.item(read.product.id), fields, kind: "dish") }
        addresses.hide(Route.item(read.product.id).address.file)
        if let span = read.span { menu.hiddenItems.append(Item(product: read.product, span: span)) }
    }

    private func item(
        _ read: ProductReader.Reading, _ fields: Fields<ItemKey>, inheriting base: Inherited,
        at place: DishFinder.Place
    ) -> Item? {
        var item = Item(
            product: read.product,
            span: read.span ?? PriceSpan(lowest: .zero, highest: .zero))
        item.categoryPosition = place.category
        diagnostics.leniently { reader.readFacts(fields, into: &item) }
        menu.itemMedia[item.id] = WrittenMedia(
            description: fields[.description], image: fields[.image])
        item.station = reader.station(fields[.station]) ?? base.station
        item.diets = reader.diets(fields[.diets])
        let declared = AllergenReader(reader: reader)
            .declaration(in: fields, mentionedAbove: base.mentionedAllergens)
        item.allergens = declared.allergens
        item.hasDoubtfulAllergens = declared.leavesDoubt
        item.traceAllergenIDs = declared.traceIDs
        guard !read.product.name.isEmpty else { return nil }

        itemChecker.check(item, fields: fields)
        claim(.item(item.id), fields, kind: "dish")
        for alias in reader.list(fields[.aliases], atMost: 100, of: "aliases") {
            guard let old = reader.identifier(alias), old != item.id, !item.aliases.contains(old)
            else { continue }
            addresses.claim(
                Route.item(old).address.file, at: alias.position, fix: "Remove this alias")
            item.aliases.append(old)
        }
        if read.span == nil { menu.faulty.insert(item.id) }
        return item
    }

    private func claim(_ route: Route, _ fields: Fields<some HasID>, kind: String) {
        let position = fields[.id]?.position ?? fields.position
        addresses.claim(
            route.address.file, at: position, kind: kind,
            fix: diagnostics.wording(
                at: position, inFile: "Remove one of them, or give it another 'id'",
                inWorkbook: "Remove or rename one of them"))
    }
}
