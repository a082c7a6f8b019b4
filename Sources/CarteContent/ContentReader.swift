import CarteFiles
import CarteSite

/// Reads a content folder into a site, and reports every fault in it.
package final class ContentReader {
    /// Reports progress, with the number of photos converted so far and the total.
    package var photoProgress: @Sendable (Int, Int) -> Void = { _, _ in }

    package let diagnostics: Diagnostics
    package let folder: ContentFolder
    let pictures: PictureLibrary
    let addresses: AddressBook
    let sheetTranslations: SheetTranslations
    private(set) lazy var workbooks = readWorkbooks()
    /// The settings, from all the files that hold some.
    package private(set) lazy var siteValue = mergedSettings()
    /// The rows of hosted tables that were left off the menu because they have no price.
    package internal(set) var unpricedRows: [(name: String, position: Position)] = []

    /// - Parameters:
    ///   - base: A folder that branches share, which is read beneath this one.
    ///   - drafts: Files to read as if they were in the folder, by their paths in it.
    package init(
        folder path: String, base: String? = nil, diagnostics: Diagnostics,
        drafts: [String: [UInt8]] = [:]
    ) {
        self.diagnostics = diagnostics
        folder = ContentFolder(path, base: base, diagnostics: diagnostics, drafts: drafts)
        pictures = PictureLibrary(folder: folder, diagnostics: diagnostics)
        addresses = AddressBook(diagnostics: diagnostics)
        sheetTranslations = SheetTranslations(diagnostics: diagnostics)
    }

    /// Reads the whole site. Returns nil when there are errors.
    package func site() -> Site? {
        guard hasSiteFile() else { return nil }
        // The first lookup builds each of these word tables, which together take a tenth of a small
        // shop's build. Another core builds them while this one reads the settings.
        _ = BackgroundTask { (Phrasebook.isPhrase("Menu"), AllergenWords.terms(for: "milk")) }
        let main = mainEdition()
        for file in Site.builtInFiles(for: main.settings) { addresses.reserve(file: file) }
        let files = parsePurchases()
        var content = writtenContent(main)
        content.purchases = purchases(in: files, with: content.purchaseReader(main))
        var site = editions(of: content, main: main)
        // Pages need the sizes of new photos, which are known only once all of them are found and
        // converted.
        if pictures.photos.convertWaiting(progress: photoProgress) {
            content.index = content.menu.index(of: Translator(main).categories(of: content.menu))
            site = editions(of: content, main: mainEdition(reader: main.reader))
        }
        if diagnostics.errorCount == 0 { site.linkPreviews = pictures.linkPreviews(of: site.shop) }
        if pictures.staticFile(named: "robots.txt")?.file != "robots.txt" {
            addresses.reserve(file: "robots.txt")
        }
        for (file, position) in pictures.files {
            addresses.claim(freePath: file.path, at: position)
            site.files.append(file)
        }
        diagnostics.leniently { _ = sources() }
        addresses.check()
        folder.warnOfUnreadFiles()
        warnOfUnusedTranslations(published: site.editions.map(\.language.tag))
        guard diagnostics.errorCount == 0 else { return nil }
        noteMissingSettings(of: site.shop)
        return site
    }

    /// Reads the shop with only the purchases of one file, which may be outside the content folder.
    /// Returns nil when there are errors.
    /// - Parameter needsShop: False lets purchases that name their own currency do without a
    ///   content folder.
    package func shop(withPurchasesIn path: String, needsShop: Bool) -> Shop? {
        guard !needsShop || hasSiteFile() else { return nil }
        let edition = mainEdition()
        let reader = writtenContent(edition).purchaseReader(edition)
        let purchases =
            diagnostics.read(path).flatMap(diagnostics.json).map {
                reader.purchases(in: [PurchaseFile(value: $0)])
            }
            ?? []
        guard diagnostics.errorCount == 0 else { return nil }
        return Shop(
            settings: edition.settings, categories: [], purchases: purchases.map(\.purchase))
    }

    /// Reads the shop in its own language, for pricing an order. Returns nil when there are errors.
    package func shopForOrders() -> Shop? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        let content = writtenContent(edition)
        let offers = content.offers.map(Translator(edition).promotion)
        let recorded = purchases(in: parsePurchases(), with: content.purchaseReader(edition))
        guard diagnostics.errorCount == 0 else { return nil }
        return Shop(
            settings: edition.settings, categories: content.index.categories,
            purchases: recorded.map(\.purchase), offers: offers)
    }

    package func json(_ file: ContentFolder.File) -> Value? {
        folder.source(of: file).flatMap(diagnostics.json)
    }

    /// Reads the menu and the offers, once for all languages.
    func writtenContent(_ main: Edition) -> WrittenContent {
        let menu = writtenMenu(main)
        let index = menu.index(of: Translator(main).categories(of: menu))
        let plan = KitchenPlanReader(
            reader: main.reader, ordering: main.settings.ordering, menu: index, addresses: addresses
        )
        // The settings' reader has reported what is wrong with these keys.
        let ordering = diagnostics.quietly {
            let reader = Reader(diagnostics: diagnostics)
            let value = reader.fields(siteValue, SiteKey.self)?[.ordering]
            return reader.fields(value, OrderingKey.self)
        }.result
        if let kitchen = ordering?[.kitchen] { plan.checkStations(ofPrintersIn: kitchen) }
        return WrittenContent(
            menu: menu, index: index, offers: writtenOffers(main, written: menu, menu: index),
            capacity: plan.capacity(ordering?[.capacity]))
    }
}
