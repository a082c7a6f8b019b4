import CarteSite

/// A `shop.xlsx`, with its sheets turned into the values that the JSON files would give.
struct ShopWorkbook {
    static let fileName = "shop.xlsx"

    let file: ContentFolder.File
    /// The settings, as `site.json` would hold them. Nil if the workbook can't be read, which has
    /// then been reported.
    private(set) var settings: Value?
    private(set) var groups: [Value] = []
    /// The rows of the Offers sheet. They name dishes, so they become values only after the menu is
    /// read.
    private(set) var offers: [SheetRecord] = []
    private(set) var menuSheets: [Sheet] = []

    /// Reads a workbook. Fails if the file is not a shop's workbook.
    init?(_ file: ContentFolder.File, bytes: [UInt8]?, extras: SheetExtras) {
        self.file = file
        guard let bytes else { return }
        let diagnostics = extras.diagnostics
        let opened = Workbook.open(bytes, withHiddenSheets: true)
        guard Self.mayBeShop(opened, bytes: bytes) else { return nil }
        let sheets = diagnostics.sheets(in: opened, path: file.location) { title, isHidden in
            SheetKind(title: title).map { $0 != .guide } ?? !isHidden
        }
        guard let sheets else { return }

        var byKind: [SheetKind: Sheet] = [:]
        for sheet in sheets {
            guard let start = sheet.rows.first?.position else { continue }
            let kind = SheetKind(title: sheet.title)
            let titles =
                kind == .shop
                ? SettingPath.titlesByKey : (kind?.columns ?? .menuColumns).titlesByKey
            diagnostics.shopSheets[start.file] = Self.usualTitles.merging(titles) { $1 }
            guard let kind else {
                if let original = sheets.first(where: { Self.isCopy(sheet.title, of: $0.title) }) {
                    diagnostics.error(
                        "this sheet seems to be a copy of \(original.title.quoted). Hide it, or give it a name of its own",
                        at: start)
                }
                addMenu(sheet, at: start, diagnostics: diagnostics)
                continue
            }
            if let other = byKind.updateValue(sheet, forKey: kind) {
                diagnostics.error(
                    "the sheets \(other.title.quoted) and \(sheet.title.quoted) are both the \(kind.title) sheet. Join them, or rename one",
                    at: start)
            }
            if sheet.isHidden {
                diagnostics.caution(
                    "this sheet is hidden, and is read like the rest. Delete its rows if they shouldn't count",
                    at: start)
            }
        }
        read(byKind, extras: extras)
    }

    /// Titles that any sheet's messages may use, for keys that stand in another sheet.
    private static let usualTitles = [
        "currency": "Currency", "languages": "Languages", "paused": "Paused", "modes": "Only for",
    ]

    /// Whether a title is one that Excel, Google Sheets or LibreOffice gives to a copy of `other`.
    private static func isCopy(_ title: String, of other: String) -> Bool {
        [other + " (2)", "Copy of " + other, other + "_2"].contains(title)
    }

    /// Whether a file may be the shop's workbook. A damaged one counts, so that the site is not
    /// published without it.
    private static func mayBeShop(_ opened: Result<Workbook, Fault>, bytes: [UInt8]) -> Bool {
        guard case .success = opened else {
            return (try? DecodedText(bytes))?.bytes.isEmpty ?? true
        }
        let shop = Diagnostics().sheets(in: opened, path: "") { title, _ in
            SheetKind(title: title) == .shop
        }
        return shop?.contains(where: ShopSheet.holdsSettings) == true
    }

    private mutating func addMenu(_ sheet: Sheet, at start: Position, diagnostics: Diagnostics) {
        guard let kind = SheetKind.resembling(sheet) else { return menuSheets.append(sheet) }
        diagnostics.error(
            "the sheet \(sheet.title.quoted) has the columns of the \(kind.title) sheet. "
                + "Name it \(kind.title.quoted), or hide it if it is an old copy", at: start)
    }

    private mutating func read(_ sheets: [SheetKind: Sheet], extras: SheetExtras) {
        let diagnostics = extras.diagnostics
        func records(_ kind: SheetKind) -> [SheetRecord] {
            sheets[kind].map(SheetRecords(kind: kind, extras: extras).records) ?? []
        }
        guard let shop = sheets[.shop], let start = shop.rows.first?.position else { return }
        var parts = ShopSheet(extras: extras).settings(in: shop)
        let terms = TermSheets(diagnostics: diagnostics)
        let zones = records(.delivery)
        let sheetValues = [
            (["hours"], HoursSheet(diagnostics: diagnostics).hours(records(.hours))),
            (["taxes"], terms.taxes(records(.taxes))),
            (["ordering", "delivery"], terms.delivery(zones)),
        ]
        for case (let path, let value?) in sheetValues {
            parts.append(.init(path: path, value: value))
        }
        // With no postcodes to tell zones apart, only the customer can.
        let pickZone = ["ordering", "delivery", "pickZone"]
        if zones.count > 1, zones.allSatisfy({ $0["postcodes"] == nil }),
            !parts.contains(where: { $0.path == pickZone })
        {
            parts.append(.init(path: pickZone, value: Value(.flag(true), at: zones[0].position)))
        }
        let merger = SettingsMerger(diagnostics: diagnostics, isOneFile: true)
        let tree = parts.reduce(Value(.object([]), at: start)) {
            merger.merged($0, $1.value.nested(under: $1.path))
        }
        settings = SettingsMerger.withNumberedLists(tree)
        groups = OptionsSheet(diagnostics: diagnostics).groups(records(.options))
        offers = records(.offers)
        _ = records(.translations)
    }
}

/// Finds `shop.xlsx`.
extension ContentReader {
    var sheetExtras: SheetExtras {
        SheetExtras(diagnostics: diagnostics, pictures: pictures, translations: sheetTranslations)
    }

    /// Reads the shop's own workbook, and then the one that it shares with other branches.
    func readWorkbooks() -> [ShopWorkbook] {
        let name = ShopWorkbook.fileName
        return [folder.file(named: name), folder.replacedFile(named: name)].compactMap { file in
            guard let file else { return nil }
            let workbook = ShopWorkbook(file, bytes: folder.bytes(of: file), extras: sheetExtras)
            if workbook == nil {
                folder.leaveUnread(file, since: "it has no sheet named 'Shop' with settings in it")
            }
            return workbook
        }
    }
}
