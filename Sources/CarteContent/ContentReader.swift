import CarteSite

/// Reads a content folder into a site, and reports every fault in it.
package final class ContentReader {
    let diagnostics: Diagnostics
    let folder: ContentFolder
    let pictures: PictureLibrary
    let addresses: AddressBook
    /// The pages and files whose whole path the owner chose.
    private var freePaths: [(file: String, position: Position)] = []

    package init(folder path: String, diagnostics: Diagnostics) {
        self.diagnostics = diagnostics
        folder = ContentFolder(path, diagnostics: diagnostics)
        pictures = PictureLibrary(folder: folder, diagnostics: diagnostics)
        addresses = AddressBook(diagnostics: diagnostics)
    }

    /// Nil when there are errors.
    package func site() -> Site? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        var site = Site(shop: shop(edition))
        site.ownerStyles = folder.file(named: "theme.css").flatMap(folder.source).map(pictures.ownerStyles)
        for (file, position) in pictures.files {
            claimFreePath(file.path, at: position)
            site.files.append(file)
        }
        addresses.check(freePaths: freePaths)
        folder.warnOfUnreadFiles()
        return diagnostics.errorCount == 0 ? site : nil
    }

    /// The shop with just the purchases of one file, which may lie anywhere. Nil when there are errors.
    /// - Parameter needsShop: False lets purchases that name their own currency do without a content folder.
    package func shop(withPurchasesIn path: String, needsShop: Bool) -> Shop? {
        guard !needsShop || hasSiteFile() else { return nil }
        let edition = mainEdition()
        let reader = purchaseReader(edition, menu: menu(edition).index)
        let purchases = diagnostics.read(path).flatMap(diagnostics.json).map(reader.purchases) ?? []
        guard diagnostics.errorCount == 0 else { return nil }
        return Shop(settings: edition.settings, categories: [], purchases: purchases.map(\.purchase))
    }

    // MARK: Settings

    /// What reading the content for one language needs.
    struct Edition {
        let settings: Settings
        let prose: ProseReader
        let mainLanguage: Language

        var reader: Reader { prose.reader }
    }

    private lazy var siteValue = folder.file(named: "site.json").flatMap(json)

    func hasSiteFile() -> Bool {
        guard folder.file(named: "site.json") == nil else { return true }
        let mend =
            FileSystem.realPath(folder.root) == nil
            ? "there is no folder \(folder.root.quoted). Run carte in the shop's folder, name one with --content, or start one with 'carte init'"
            : "this file is missing. Start a shop with 'carte init'"
        diagnostics.error(mend, at: diagnostics.add(folder.root + "/site.json").start)
        return false
    }

    func mainEdition() -> Edition {
        let reader = Reader(diagnostics: diagnostics)
        let fields = reader.fields(siteValue, .site)
        if let siteValue { diagnostics.warnOfSecrets(in: siteValue) }
        let language = Language(tag: reader.languageTag(fields?["language"]) ?? "en")
        return Edition(
            settings: SettingsReader(reader: reader, pictures: pictures).settings(fields, language: language),
            prose: ProseReader(reader: reader, pictures: pictures, addresses: addresses), mainLanguage: language)
    }

    // MARK: The rest

    private func shop(_ edition: Edition) -> Shop {
        let (categories, index) = menu(edition)
        let purchaseReader = purchaseReader(edition, menu: index)
        var purchases: [Purchase] = []
        for file in folder.files(in: "purchases", endings: ["json"]) {
            guard let value = json(file) else { continue }
            for (purchase, position) in purchaseReader.purchases(in: value) {
                addresses.claim(
                    Route.receipt(purchase.slug).address.file, at: position, mend: "Give one of them a 'slug'")
                purchases.append(purchase)
            }
        }
        for page in 1...ReceiptList.pageCount(forListed: purchases.count(where: \.isListed)) {
            addresses.reserve(file: Route.receipts(page: page).address.file)
        }

        let pageReader = PageReader(prose: edition.prose)
        let pages = folder.files(in: "pages", endings: PageReader.endings).compactMap { file -> TextPage? in
            guard let source = folder.source(of: file), let markdown = MarkdownFile(source, diagnostics: diagnostics)
            else {
                return nil
            }
            let page = pageReader.page(markdown, path: file.path, at: source.start)
            claimFreePath(Route.page(page.slug).address.file, at: source.start)
            return page
        }
        let welcome = folder.file(named: "welcome.md").flatMap(folder.source).flatMap { source in
            diagnostics.attempt(at: source.start) { try Markdown(source) }.flatMap {
                pageReader.welcome($0, at: source.start)
            }
        }
        return Shop(
            settings: edition.settings, categories: categories, pages: pages, welcome: welcome, purchases: purchases)
    }

    func menu(_ edition: Edition, except skipped: String = "") -> (categories: [Category], index: MenuIndex) {
        let reader = MenuReader(
            reader: edition.reader, settings: edition.settings, prose: edition.prose, addresses: addresses)
        if let options = folder.file(named: "options.json") { reader.readSharedGroups(json(options)) }
        for file in folder.files(in: "menu", endings: MenuFile.endings) where file.path != skipped {
            reader.read(folder.source(of: file).flatMap { MenuFile($0, path: file.path, diagnostics: diagnostics) })
        }
        return reader.finish()
    }

    private func purchaseReader(_ edition: Edition, menu: MenuIndex) -> PurchaseReader {
        PurchaseReader(
            reader: edition.reader, settings: edition.settings, mainLanguage: edition.mainLanguage, menu: menu)
    }

    func json(_ file: ContentFolder.File) -> Value? { folder.source(of: file).flatMap(diagnostics.json) }

    private func claimFreePath(_ file: String, at position: Position) {
        addresses.claim(file, at: position, mend: "Rename this file")
        freePaths.append((file, position))
    }
}
