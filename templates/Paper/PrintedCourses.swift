import CarteSite

/// The whole menu as a run of blocks, which a script pours into columns. A block is never split.
struct PrintedCourses: Component {
    /// The most characters of a price that a narrow column holds.
    private static let longestNarrowPrice = 7

    let shop: Shop
    /// Whether this is for a television, which follows the stock and the hours, and has no room
    /// for small print.
    private let isForScreen: Bool
    private let key: AllergenKey

    /// The menu for paper, with the marks that the page's key explains.
    init(shop: Shop, key: AllergenKey) { (self.shop, self.key, isForScreen) = (shop, key, false) }

    /// The menu for a television.
    init(screenOf shop: Shop) { (self.shop, key, isForScreen) = (shop, AllergenKey([]), true) }

    var body: Node {
        // The printed menu and the flyer have the same blocks.
        shop.once(for: isForScreen) { blocks }
    }

    @NodeBuilder private var blocks: Node {
        for category in shop.categories where !category.items.isEmpty { course(category) }
        if !shop.promotions.isEmpty {
            Div(.class("course"), .data("heading")) {
                H2(.data("repeated", if: isForScreen)) { Phrase("Offers") }
            }
            for promotion in shop.promotions { offer(promotion) }
        }
    }

    @NodeBuilder private func course(_ category: Category) -> Node {
        let columns = PriceColumns(category, shop: shop)
        let options = shop.printedOptions(in: category)
        let hours = shop.commonHours(of: category)
        let isWide = columns.rows.joined().contains {
            $0.price.count > Self.longestNarrowPrice && columns.titles.contains($0.name)
        }
        let look = isWide ? "cells wide" : "cells"
        let isShared = { (group: PrintedOptions) in
            group.positions.count == category.items.count && group.positions.count > 1
        }
        let own = Dictionary(
            grouping: options.filter { $0.positions.count == 1 }, by: { $0.positions[0] })

        Div(.class("course"), .data("heading")) {
            if let section = category.section, category.startsSection(in: shop) {
                Paragraph(.class("section-name")) { section }
            }
            H2(.data("repeated", if: isForScreen)) { category.name }
            if !isForScreen, let description = category.description {
                Paragraph(.class("aside")) { description.plainText }
            }
            if !isForScreen, let hours { Paragraph(.class("aside")) { Emphasis { hours } } }
            for group in options where isShared(group) {
                line(for: group, in: category, reach: .all)
            }
            if !columns.titles.isEmpty {
                Paragraph(.class(look), .data("repeated")) {
                    for title in columns.titles { Small { title } }
                }
            }
        }
        for (index, item) in category.items.enumerated() {
            Div(
                .class("dish"), .data("card", isForScreen ? item.id : nil),
                .data("sold-out", if: isForScreen && item.isSoldOut)
            ) {
                Div(.class("leader")) {
                    name(of: item)
                    prices(of: item, row: index, columns: columns, look: look)
                }
                facts(of: item, statesHours: hours == nil)
                for group in own[index] ?? [] {
                    line(for: group, in: category, reach: .one)
                }
            }
        }
        for group in options where !isShared(group) && group.positions.count > 1 {
            Div(.class("dish"), .data("footnote")) {
                line(for: group, in: category, reach: .some)
            }
        }
    }

    private func line(for options: PrintedOptions, in category: Category, reach: OptionLine.Reach)
        -> OptionLine
    {
        let dish = isForScreen ? category.items[options.positions[0]].id : nil
        return OptionLine(options: options, key: key, shop: shop, reach: reach, followedDish: dish)
    }

    private func name(of item: Item) -> Node {
        let allergens = key.marks(
            for: item.printedAllergens, areIncomplete: item.hasUnknownAllergens)
        let codes = (item.additives.compactMap(\.code) + [allergens]).filter { !$0.isEmpty }
        return H3 {
            item.title
            Marks(text: codes.joined(separator: ","))
            if isForScreen { Small(.slot("stock")) { if item.isSoldOut { Phrase("Sold out") } } }
        }
    }

    @NodeBuilder private func prices(of item: Item, row: Int, columns: PriceColumns, look: String)
        -> Node
    {
        let prices = columns.rows[row]
        let followsSizes = isForScreen && prices.contains { !$0.name.isEmpty }
        let sizesOf = Attribute.data("choices-of", followsSizes ? item.id : nil)
        if let cells = columns.cells(ofRow: row) {
            Span(.class(look), sizesOf) {
                for (size, cell) in zip(columns.titles, cells) {
                    Span(.data("choice-name", followsSizes ? size : nil)) {
                        cell.isEmpty ? "–" : cell
                    }
                }
            }
        } else if isForScreen, prices.count == 1, prices[0].name.isEmpty, shop.hasOffers {
            Span(.class("sizes price"), .data("priced", item.id)) {
                Tag("s")(.slot("was"))
                Span(.slot("price")) { prices[0].price }
            }
        } else {
            Span(.class("sizes"), sizesOf) {
                for size in prices {
                    Span(.data("choice-name", followsSizes ? size.name : nil)) {
                        if !size.name.isEmpty { Small { size.name + " " } }
                        size.price
                    }
                }
            }
        }
    }

    @NodeBuilder private func facts(of item: Item, statesHours: Bool) -> Node {
        let needed =
            shop.modePrices(of: item)
            + [shop.depositNote(for: item), shop.orderingNote(for: item)].compactMap { $0 }
            + shop.dishChoiceNotes(for: item)
        let further = [
            shop.additiveNote(for: item.additives.filter { $0.code == nil }),
            statesHours ? shop.servingHours(of: item) : nil,
        ]
        let notes =
            isForScreen
            ? needed
            : item.diets.map(\.name) + shop.tags(of: item) + needed
                + further.compactMap { $0 }
        let description = isForScreen ? nil : item.description
        if description != nil || !notes.isEmpty {
            Paragraph(.class("aside")) {
                if let description { description.plainText + " " }
                if !notes.isEmpty { Emphasis { notes.joined(separator: " · ") } }
            }
        }
    }

    private func offer(_ promotion: Promotion) -> Node {
        Div(.class("dish"), .data("offer", isForScreen ? promotion.id : nil)) {
            Div(.class("leader")) {
                H3 { promotion.name }
                Span(.class("sizes")) { Span { shop.reward(of: promotion) } }
            }
            Paragraph(.class("aside")) {
                if !isForScreen, let description = promotion.description {
                    description.plainText + " "
                }
                Emphasis { shop.terms(of: promotion) }
            }
        }
    }
}

/// The raised codes of allergens and additives.
struct Marks: Component {
    let text: String

    var body: Node {
        if !text.isEmpty { Tag("sup")() { text } }
    }
}
