import CarteSite

/// Reads the menu from the shop's workbook and `menu/`, with its options, offers and overrides.
extension ContentReader {
    package var menuFiles: [ContentFolder.File] {
        let files = folder.files(in: "menu", endings: MenuFile.endings)
        let texts = files.filter { !$0.isWorkbook }
        let workbook = workbooks.first { $0.settings == nil || !$0.menuSheets.isEmpty }
        return (workbook.map { [$0.file] } ?? [])
            + files.filter { file in
                guard file.isWorkbook, let reason = folder.reasonToPassOver(file, beside: texts)
                else {
                    return true
                }
                folder.leaveUnread(file, since: reason)
                return false
            }
    }

    /// Parses the menu files. The result has nil for a file that can't be parsed.
    func parsedMenuFiles(_ files: [ContentFolder.File], in edition: Edition) -> [MenuFile?] {
        let allowance = ItemAllowance()
        let hosted = diagnostics.quietly(sources).result.map(\.path)
        pictures.areLinksPulled = !hosted.isEmpty
        var parsed: [MenuFile?] = []
        for file in files where !allowance.isExceeded {
            var tables = MenuSheets(edition: edition, extras: sheetExtras, allowance: allowance)
            if hosted.contains(file.path) { tables.leaveOffUnpriced = noteUnpricedRow }
            parsed.append(menuFile(file, tables: tables))
        }
        return allowance.isExceeded ? [nil] : parsed
    }

    private func noteUnpricedRow(named name: String, at position: Position) {
        unpricedRows.append((name, position))
        diagnostics.caution(
            "\(name.quoted) has no price yet, so it is left off the menu", at: position)
    }

    private func menuFile(_ file: ContentFolder.File, tables: MenuSheets) -> MenuFile? {
        guard file.isWorkbook else {
            return folder.source(of: file).flatMap { MenuFile($0, path: file.path, tables: tables) }
        }
        guard let workbook = workbooks.first(where: { $0.file.location == file.location }) else {
            return folder.sheets(of: file).flatMap { MenuFile($0, path: file.path, tables: tables) }
        }
        return workbook.settings == nil
            ? nil : MenuFile(workbook.menuSheets, path: file.path, tables: tables)
    }

    /// The groups of the Options sheet.
    var groupsInWorkbook: [Value] { workbooks.map(\.groups).first { !$0.isEmpty } ?? [] }

    /// Reads the groups of `options.json` and the Options sheet. Nil when the file can't be read.
    func sharedGroups(_ edition: Edition) -> NameIndex<GroupDraft>? {
        let reader = GroupReader(reader: edition.reader)
        var groups: [GroupDraft] = []
        if let file = folder.file(named: "options.json") {
            guard let value = json(file) else { return nil }
            groups = reader.sharedGroups(value)
        }
        for group in groupsInWorkbook.compactMap({ reader.group($0, isShared: true) }) {
            if let other = groups.first(where: { $0.id == group.id }) {
                diagnostics.error(
                    "the group \(group.name.quoted) is here and also at \(diagnostics.placeInWords(of: other.position)). Keep just one",
                    at: group.position)
            }
            groups.append(group)
        }
        return NameIndex(groups)
    }

    /// The menu in the shop's own language.
    /// - Parameter files: The files to read, or nil for the whole menu.
    package func menu(_ edition: Edition, from files: [ContentFolder.File]? = nil) -> MenuIndex {
        let written = writtenMenu(edition, from: files)
        return written.index(of: Translator(edition).categories(of: written))
    }

    func writtenMenu(_ edition: Edition, from files: [ContentFolder.File]? = nil) -> WrittenMenu {
        let overrides = overrides(edition)
        let reader = MenuReader(
            edition: edition, addresses: addresses, sharedGroups: sharedGroups(edition),
            overrides: overrides)
        for file in parsedMenuFiles(files ?? menuFiles, in: edition) { reader.read(file) }
        var menu = reader.finish()
        menu.keepOldAddresses(renames(), addresses: addresses)
        if files == nil, !menu.isIncomplete { overrides?.reportUnknownItems() }
        return menu
    }

    /// The offers of `offers.json`, and then those of the Offers sheet. Nil where there are none.
    func offerValues(_ edition: Edition, menu: WrittenMenu) -> Value? {
        let file = folder.file(named: "offers.json").flatMap(json)
        let records = workbooks.map(\.offers).first { !$0.isEmpty } ?? []
        guard let start = records.first?.position, !menu.isIncomplete else { return file }
        let more = OffersSheet(
            names: DishNames(menu, renamed: addresses.newNames), diagnostics: diagnostics
        ).offers(records)
        return Value(.list(edition.reader.list(file) + more), at: start)
    }

    func writtenOffers(_ edition: Edition, written: WrittenMenu, menu: MenuIndex) -> [WrittenOffer]
    {
        guard let value = offerValues(edition, menu: written), !menu.isIncomplete else { return [] }
        let finder = DishFinder(
            menu.categories, reader: edition.reader, addresses: addresses, isIncomplete: false)
        return OfferReader(edition: edition, menu: menu.categories, finder: finder).offers(
            in: value)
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
}
