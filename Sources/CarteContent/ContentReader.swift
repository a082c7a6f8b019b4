import CarteFiles
import CarteSite

/// Reads a content folder into a site, and reports every fault in it.
package final class ContentReader {
    /// Called with how many photos are converted, of how many.
    package var photoProgress: @Sendable (Int, Int) -> Void = { _, _ in }

    package let diagnostics: Diagnostics
    package let folder: ContentFolder
    let pictures: PictureLibrary
    let addresses: AddressBook
    /// Whether a file of the menu that was last read couldn't be parsed.
    private(set) var isMenuIncomplete = false
    /// Those in the shop's own language, by which purchases are priced.
    private var mainOffers: [Promotion] = []
    private(set) lazy var siteValue = mergedSettings()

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
    }

    /// Nil when there are errors.
    package func site() -> Site? {
        guard hasSiteFile() else { return nil }
        var site = editions()
        // Pages need the sizes of new photos, which are known only once all of them are found and
        // converted.
        if pictures.photos.convertWaiting(progress: photoProgress) { site = editions() }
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
        if site.shop.profile.url == nil, let file = folder.file(named: "site.json") {
            diagnostics.note(
                "add 'url' to get the QR codes at qr/ and a sitemap", at: folder.position(of: file))
        }
        return site
    }

    /// The shop with just the purchases of one file, which may lie anywhere.
    /// Nil when there are errors.
    /// - Parameter needsShop: False lets purchases that name their own currency do without a
    ///   content folder.
    package func shop(withPurchasesIn path: String, needsShop: Bool) -> Shop? {
        guard !needsShop || hasSiteFile() else { return nil }
        let edition = mainEdition()
        let (categories, index) = menu(edition)
        let reader = PurchaseReader(
            edition: edition, menu: index, offers: offers(edition, menu: categories))
        let purchases = diagnostics.read(path).flatMap(diagnostics.json).map { reader.purchases(in: [$0]) } ?? []
        guard diagnostics.errorCount == 0 else { return nil }
        return Shop(
            settings: edition.settings, categories: [], purchases: purchases.map(\.purchase))
    }

    /// The shop in its own language, for pricing an order. Nil when there are errors.
    package func shopForOrders() -> Shop? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        let (categories, index) = menu(edition)
        let offers = offers(edition, menu: categories)
        let recorded = purchases(PurchaseReader(edition: edition, menu: index, offers: offers))
        guard diagnostics.errorCount == 0 else { return nil }
        return Shop(
            settings: edition.settings, categories: categories, purchases: recorded, offers: offers)
    }

    package func hasSiteFile() -> Bool {
        if let missing = folder.missingLayer {
            diagnostics.error(
                "there is no such folder. Name the shared one with --base, and the branch's with --content",
                at: diagnostics.add(missing).start)
            return false
        }
        guard folder.file(named: "site.json") == nil else { return true }
        let mend =
            FileSystem.realPath(folder.root) == nil
            ? "there is no folder \(folder.root.quoted). Run carte in the shop's folder, name one with --content, "
                + "or start one with 'carte init'"
            : "this file is missing. Start it with {\"name\": \"My shop\", \"currency\": \"USD\"}"
        diagnostics.error(mend, at: diagnostics.add(folder.root + "/site.json").start)
        return false
    }

    package func json(_ file: ContentFolder.File) -> Value? {
        folder.source(of: file).flatMap(diagnostics.json)
    }

    /// A branch's `site.json` replaces the base's key by key.
    private func mergedSettings() -> Value? {
        let own = folder.file(named: "site.json").flatMap(json)
        guard let shared = folder.replacedFile(named: "site.json").flatMap(json) else { return own }
        guard let own, let members = own.members else { return own }
        guard let inherited = shared.members else { return shared }
        let keys = Set(members.map(\.key.keyForm))
        let kept = inherited.filter { !keys.contains($0.key.keyForm) }
        return Value(.object(kept + members), at: own.position)
    }

    private func overrides(_ edition: Edition) -> Overrides? {
        guard let file = folder.file(named: "overrides.json") else { return nil }
        guard folder.base != nil else {
            folder.leaveUnread(file, since: "it is for a branch. Name the shared menu with --base")
            return nil
        }
        if folder.isShared(file) {
            diagnostics.warn(
                "this file is for a branch, but is in the shared folder. Are --base and --content swapped?",
                at: folder.position(of: file))
        }
        return Overrides(json(file), reader: edition.reader)
    }

    package var menuFiles: [ContentFolder.File] {
        let files = folder.files(in: "menu", endings: MenuFile.endings)
        let texts = files.filter { !$0.isWorkbook }
        return files.filter { file in
            guard file.isWorkbook, let reason = folder.reasonToPassOver(file, beside: texts) else {
                return true
            }
            folder.leaveUnread(file, since: reason)
            return false
        }
    }

    private func menuFile(_ file: ContentFolder.File, reader: Reader, allowance: ItemAllowance)
        -> MenuFile?
    {
        guard file.isWorkbook else {
            return folder.source(of: file).flatMap {
                MenuFile($0, path: file.path, reader: reader, allowance: allowance)
            }
        }
        return folder.sheets(of: file).flatMap {
            MenuFile($0, path: file.path, reader: reader, allowance: allowance)
        }
    }

    /// Nil when `options.json` can't be read.
    func sharedGroups(_ edition: Edition) -> NameIndex<GroupDraft>? {
        guard let file = folder.file(named: "options.json") else { return NameIndex([]) }
        let reader = GroupReader(reader: edition.reader, language: edition.settings.language)
        return json(file).map { NameIndex(reader.sharedGroups($0)) }
    }

    /// - Parameter files: Nil for all of `menu/`.
    package func menu(_ edition: Edition, from files: [ContentFolder.File]? = nil) -> (
        categories: [Category], index: MenuIndex
    ) {
        let overrides = overrides(edition)
        let reader = MenuReader(
            edition: edition, addresses: addresses, sharedGroups: sharedGroups(edition),
            overrides: overrides)
        let allowance = ItemAllowance()
        var parsed: [MenuFile?] = []
        for file in files ?? menuFiles where !allowance.isExceeded {
            parsed.append(menuFile(file, reader: edition.reader, allowance: allowance))
        }
        for file in allowance.isExceeded ? [nil] : parsed { reader.read(file) }
        let menu = reader.finish()
        isMenuIncomplete = menu.index.isIncomplete
        if files == nil, !isMenuIncomplete { overrides?.reportUnknownItems() }
        return menu
    }

    private func offers(_ edition: Edition, menu: [Category]) -> [Promotion] {
        guard let value = folder.file(named: "offers.json").flatMap(json), !isMenuIncomplete else {
            return []
        }
        let finder = DishFinder(
            menu, reader: edition.reader, addresses: addresses, isIncomplete: false)
        return OfferReader(edition: edition, menu: menu, finder: finder).offers(in: value)
    }

    /// - Parameter index: The menu in the shop's own language. Nil leaves the purchases out.
    package func shop(_ edition: Edition, menu categories: [Category], pricedFrom index: MenuIndex?)
        -> Shop
    {
        let pages = pages(edition)
        let welcome = welcome(edition)
        let offers = offers(edition, menu: categories)
        if edition.settings.language.isMain { mainOffers = offers }
        let purchases = index.map {
            self.purchases(PurchaseReader(edition: edition, menu: $0, offers: mainOffers))
        }
        return Shop(
            settings: edition.settings, categories: categories, pages: pages, welcome: welcome,
            frontPage: frontPage(edition, menu: categories, offers: offers),
            purchases: purchases ?? [], offers: offers)
    }

    private func editions() -> Site {
        let main = mainEdition()
        for file in Site.builtInFiles(for: main.settings) { addresses.reserve(file: file) }
        let (categories, index) = menu(main)
        var site = Site(shop: shop(main, menu: categories, pricedFrom: index))
        for tag in furtherLanguages(of: main) {
            let edition = edition(in: tag, of: main)
            addresses.reserve(folder: tag)
            site.translations.append(
                shop(edition, menu: menu(edition).categories, pricedFrom: index))
            site.untranslated.append((tag, edition.untranslated.count))
        }
        site.ownerStyles = folder.file(named: "theme.css").flatMap(folder.source).map(
            pictures.ownerStyles)
        return site
    }

    private func purchases(_ reader: PurchaseReader) -> [Purchase] {
        let files = folder.files(in: "purchases", endings: ["json"])
        if let shared = files.first(where: folder.isShared).flatMap(folder.source) {
            diagnostics.note(
                "sales in the shared folder count for every branch. Move them to the one that made them",
                at: shared.start)
        }
        let written = reader.purchases(in: files.compactMap(json))
        let counted = diagnostics.latestChanges(of: written)
        for (purchase, position) in counted {
            addresses.claim(
                Route.receipt(purchase.slug).address.file, at: position,
                mend: "Give one of them a 'slug'")
        }
        let purchases = counted.map(\.purchase)
        for page in 1...ReceiptList.pageCount(forListed: purchases.count(where: \.isListed)) {
            addresses.reserve(file: Route.receipts(page: page).address.file)
        }
        return purchases
    }
}
