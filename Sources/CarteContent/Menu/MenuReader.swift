import CarteSite

/// Reads categories and items, whichever format they came from.
final class MenuReader {
    private let reader: Reader
    private let settings: Settings
    private let prose: ProseReader
    private let addresses: AddressBook
    private let products: ProductReader
    /// Kept apart, so that nothing about a hidden item can hold up the others.
    private lazy var hiddenProducts = products.fresh()
    private var diagnostics: Diagnostics { reader.diagnostics }
    private var categories: [Category] = []
    private let index = MenuIndex()

    /// - Parameter sharedGroups: Nil when `options.json` can't be read.
    init(edition: Edition, addresses: AddressBook, sharedGroups: NameIndex<GroupDraft>?) {
        reader = edition.reader
        settings = edition.settings
        prose = edition.prose
        self.addresses = addresses
        products = ProductReader(reader: reader, settings: settings, sharedGroups: sharedGroups)
    }

    /// Takes nil for a file that couldn't be parsed.
    func read(_ file: MenuFile?) {
        guard let file else {
            index.isIncomplete = true
            return
        }
        let shared = reader.fields(file.frontMatter, MenuFileKey.self)
        let base = products.inheriting(
            Inherited(taxes: settings.pricing.defaultTaxes), shared, isShared: true)
        for value in file.categories {
            guard let fields = reader.fields(value, CategoryKey.self) else { continue }
            readCategory(
                fields, inheriting: base, description: fields[.description] ?? shared?[.description]
            )
        }
    }

    func finish() -> (categories: [Category], index: MenuIndex) {
        index.categories = categories
        if !index.isIncomplete, index.faulty.isEmpty {
            products.checkLooseReferences { index.items }
        }
        return (categories, index)
    }

    private func readCategory(
        _ fields: Fields<CategoryKey>, inheriting base: Inherited, description: Value?
    ) {
        let name = reader.name(in: fields)
        let id = reader.identifier(in: fields, name: name ?? "")
        let inherited = products.inheriting(base, fields, isShared: true)
        let written = reader.list(
            reader.require(.items, in: fields, like: "[{\"name\": \"Tea\", \"price\": 3}]")
        )
        .compactMap { reader.fields($0, ItemKey.self) }
        let hidden = written.map { inherited.isHidden || reader.isHidden($0) }
        for (item, isHidden) in zip(written, hidden) where isHidden {
            readHidden(item, inheriting: inherited)
        }
        guard !inherited.isHidden, written.isEmpty || hidden.contains(false) else {
            return addresses.hide(Route.category(id).address.file)
        }

        var category = Category(id: id, name: reader.translation.of(name ?? ""))
        category.position = categories.count
        category.description = prose.prose(description)
        category.serving = inherited.serving
        if name != nil { claim(.category(id), fields) }
        category.items = zip(written, hidden).compactMap {
            $1 ? nil : item($0, inheriting: inherited)
        }
        categories.append(category)
    }

    /// It may be a draft, so its faults aren't reported.
    private func readHidden(_ fields: Fields<ItemKey>, inheriting base: Inherited) {
        let read = diagnostics.quietly { hiddenProducts.product(fields, inheriting: base) }.result
        // Its id stays its own, since purchases may name it.
        if !read.product.name.isEmpty { claim(.item(read.product.id), fields) }
        addresses.hide(Route.item(read.product.id).address.file)
        if let span = read.span { index.hidden.append(Item(product: read.product, span: span)) }
    }

    private func item(_ fields: Fields<ItemKey>, inheriting base: Inherited) -> Item? {
        let read = products.product(fields, inheriting: base)
        var item = Item(
            product: inLanguage(read.product),
            span: read.span ?? PriceSpan(lowest: .zero, highest: .zero))
        item.categoryPosition = categories.count
        item.description = prose.prose(fields[.description])
        item.picture = prose.pictures.picture(fields[.image], reader: reader)
        item.diets = reader.diets(fields[.diets], language: settings.language)
        let declared = AllergenReader(reader: reader, language: settings.language).declaration(
            in: fields, mentionedAbove: base.mentionedAllergens)
        item.allergens = declared.allergens
        item.hasDoubtfulAllergens = declared.leavesDoubt
        guard !read.product.name.isEmpty else { return nil }

        claim(.item(item.id), fields)
        for alias in reader.list(fields[.aliases], atMost: 100, of: "aliases") {
            guard let old = reader.identifier(alias), old != item.id, !item.aliases.contains(old)
            else { continue }
            addresses.claim(
                Route.item(old).address.file, at: alias.position, mend: "Remove this alias")
            item.aliases.append(old)
        }
        if read.span == nil { index.faulty.insert(item.id) }
        return item
    }

    /// Names are translated last, since conditions may refer to a choice by its name as written.
    private func inLanguage(_ source: Product) -> Product {
        var product = source
        product.name = reader.translation.of(source.name)
        for (index, group) in source.groups.enumerated()
        where group.name.isEmpty || !settings.language.isMain {
            // Only the group that prices by size make has no name.
            product.groups[index].name =
                group.name.isEmpty
                ? settings.language.say(Phrase("Size")) : reader.translation.of(group.name)
            for (position, choice) in group.choices.enumerated() {
                product.groups[index].choices[position].name = reader.translation.of(choice.name)
            }
        }
        return product
    }

    private func claim(_ route: Route, _ fields: Fields<some HasID>) {
        let position = fields[.id]?.position ?? fields.position
        addresses.claim(route.address.file, at: position, mend: "Give one of them another 'id'")
    }
}
