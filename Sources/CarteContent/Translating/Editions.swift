import CarteSite

/// What is read and checked once, whatever the number of languages.
struct WrittenContent {
    let menu: WrittenMenu
    /// The menu in the shop's own language.
    var index: MenuIndex
    let offers: [WrittenOffer]
    let capacity: Capacity?
    var purchases: [ReadPurchase] = []

    func purchaseReader(_ main: Edition) -> PurchaseReader {
        PurchaseReader(edition: main, menu: index, offers: offers.map(\.offer))
    }
}

/// Makes a shop for each language from content that has been read.
extension ContentReader {
    func editions(of content: WrittenContent, main: Edition) -> Site {
        var site = Site(shop: shop(of: content, in: main, main: main))
        for tag in furtherLanguages(of: main) {
            let edition = edition(in: tag, of: main)
            addresses.reserve(folder: tag)
            site.translations.append(shop(of: content, in: edition, main: main))
            site.untranslated.append((tag, edition.untranslated.count))
        }
        site.ownerStyles = folder.file(named: "theme.css").flatMap(folder.source)
            .map(pictures.ownerStyles)
        return site
    }

    func shop(of content: WrittenContent, in edition: Edition, main: Edition) -> Shop {
        let isMain = edition.settings.language.isMain
        let translator = Translator(edition)
        let categories = isMain ? content.index.categories : translator.categories(of: content.menu)
        let pages = pages(edition)
        let welcome = welcome(edition)
        let offers = content.offers.map(translator.promotion)
        let frontPage = frontPage(
            edition, menu: categories, isMenuIncomplete: content.menu.isIncomplete, offers: offers)
        var sales = PurchaseTranslator(from: main.settings, to: edition)
        var settings = edition.settings
        settings.ordering.capacity = content.capacity
        return Shop(
            settings: settings,
            categories: categories,
            pages: pages,
            welcome: welcome,
            frontPage: frontPage,
            purchases: content.purchases.map { isMain ? $0.purchase : sales.translated($0) },
            offers: offers)
    }
}
