import CarteSite

/// The pass after reading: puts the menu and the offers into one edition's language, and renders
/// their descriptions and pictures. The shop's own language goes through it too.
final class Translator {
    private let prose: ProseReader
    private let language: Language
    /// The last group of each id, so that items which share a group share its translation too.
    private var groups: [String: (source: OptionGroup, translated: OptionGroup)] = [:]
    /// Items that share their hours go on sharing them, which keeps the price table small.
    private var servings: [ObjectIdentifier: ServingHours] = [:]
    private var translation: Translation { prose.reader.translation }

    init(_ edition: Edition) {
        prose = edition.prose
        language = edition.settings.language
    }

    func categories(of menu: WrittenMenu) -> [Category] {
        menu.categories.map { source in
            var category = Category(id: source.id, name: translation.of(source.name))
            category.position = source.position
            category.description = prose.prose(menu.categoryDescriptions[source.id])
            category.serving = source.serving.map(translated)
            category.section = source.section.map(translation.of)
            category.items = source.items.map { translated($0, media: menu.itemMedia[$0.id]) }
            return category
        }
    }

    func promotion(_ written: WrittenOffer) -> Promotion {
        var offer = written.offer
        if case .deal(var deal) = offer.kind {
            for (index, set) in deal.sets.enumerated() {
                deal.sets[index].name = translated(set.name, orElse: Phrase("Dish"))
                deal.sets[index].dishes.exceptedNames = set.dishes.exceptedNames.map(translation.of)
            }
            offer.kind = .deal(deal)
        }
        if case .reduction(var reduction) = offer.kind, let names = reduction.dishes?.exceptedNames
        {
            reduction.dishes?.exceptedNames = names.map(translation.of)
            offer.kind = .reduction(reduction)
        }
        offer.name = translation.of(offer.name)
        offer.hours = offer.hours.map {
            ServingHours($0.hours, language: language, isServed: false)
        }
        var promotion = Promotion(offer)
        promotion.description = prose.prose(written.media.description)
        promotion.picture = prose.pictures.picture(written.media.image, reader: prose.reader)
        return promotion
    }

    private func translated(_ source: Item, media: WrittenMedia?) -> Item {
        var item = source
        translateNames(in: &item.product)
        item.badges = source.badges.map(translation.of)
        item.additives = source.additives.map(translated)
        item.description = prose.prose(media?.description)
        item.picture = prose.pictures.picture(media?.image, reader: prose.reader)
        item.diets = source.diets.map(translated)
        item.allergens = source.allergens?.map { translation.of($0, in: language) }
        return item
    }

    private func translateNames(in product: inout Product) {
        product.unitParts = product.unitParts.map { ($0.signs, translation.of($0.words)) }
        product.name = translation.of(product.name)
        product.timing.serving = product.serving.map(translated)
        product.groups = product.groups.map(translated)
        for (mode, variant) in product.variants {
            var translated = variant.product
            translateNames(in: &translated)
            product.variants[mode] = Product.Variant(product: translated, span: variant.span)
        }
    }

    private func translated(_ source: OptionGroup) -> OptionGroup {
        if let known = groups[source.id], known.source == source { return known.translated }
        var group = source
        // The only group without a name is the one that is made from prices by size.
        group.name = translated(source.name, orElse: Phrase("Size"))
        group.choices = source.choices.map { source in
            var choice = source
            choice.name = translation.of(source.name)
            choice.allergens = source.allergens.map { translation.of($0, in: language) }
            choice.additives = source.additives.map(translated)
            choice.timing.serving = source.timing.serving.map(translated)
            return choice
        }
        groups[source.id] = (source, group)
        return group
    }

    private func translated(_ name: String, orElse usual: Phrase) -> String {
        name.isEmpty ? language.say(usual) : translation.of(name)
    }

    private func translated(_ additive: Additive) -> Additive {
        Additive(code: additive.code, name: translation.of(additive.name))
    }

    private func translated(_ diet: Diet) -> Diet {
        let isKnown = KnownDiet.all.contains { $0.id == diet.id && $0.name.english == diet.name }
        return Diet(
            id: diet.id, name: isKnown ? language.say(Phrase(diet.name)) : translation.of(diet.name)
        )
    }

    /// Labels hours in this edition's language. They already have a label in the shop's own.
    private func translated(_ source: ServingHours) -> ServingHours {
        guard !language.isMain else { return source }
        let serving =
            servings[ObjectIdentifier(source)] ?? ServingHours(source.hours, language: language)
        servings[ObjectIdentifier(source)] = serving
        return serving
    }
}
