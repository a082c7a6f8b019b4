import CarteFiles
import CarteSite

/// Finds the shop's settings, in `site.json` and in its workbook.
extension ContentReader {
    package func hasSiteFile() -> Bool {
        if let missing = folder.missingLayer {
            diagnostics.error(
                "there is no such folder. Name the shared folder with --base, and the branch's folder with --content",
                at: diagnostics.add(missing).start)
            return false
        }
        guard workbooks.isEmpty, folder.file(named: "site.json") == nil else { return true }
        if let workbook = folder.file(named: ShopWorkbook.fileName) {
            diagnostics.error(
                "this file is not a workbook with a sheet named 'Shop'. Add that sheet, with the shop's Name and Currency",
                at: folder.position(of: workbook))
            return false
        }
        let fix =
            FileSystem.realPath(folder.root) == nil
            ? "there is no folder \(folder.root.quoted). Run carte in the shop's folder, name one with --content, "
                + "or start one with 'carte init'"
            : "this file is missing. Start it with {\"name\": \"My shop\", \"currency\": \"USD\"}"
        diagnostics.error(fix, at: diagnostics.add(folder.root + "/site.json").start)
        return false
    }

    /// Where to report what is missing from the settings.
    package var settingsPosition: Position? {
        workbooks.first?.settings?.position ?? folder.file(named: "site.json").map(folder.position)
    }

    /// What the `site.json` and the workbook of one folder say together.
    private func settings(ofBase isShared: Bool) -> Value? {
        let files = [folder.file(named: "site.json"), folder.replacedFile(named: "site.json")]
        let file = files.compactMap { $0 }.first { folder.isShared($0) == isShared }
        let written = file.flatMap(json)
        guard let workbook = workbooks.first(where: { folder.isShared($0.file) == isShared }) else {
            return written
        }
        guard file != nil, let sheets = workbook.settings else { return workbook.settings }
        guard let written, written.members != nil else { return written }
        let merged = SettingsMerger(diagnostics: diagnostics, isOneFile: false).merged(
            written, sheets)
        return Value(merged.kind, at: sheets.position)
    }

    /// A branch's settings replace the base's key by key.
    func mergedSettings() -> Value? {
        let own = settings(ofBase: false)
        guard let shared = settings(ofBase: true) else { return own }
        let hasOwn = [folder.file(named: "site.json"), workbooks.first?.file].contains {
            $0.map(folder.isShared) == false
        }
        guard hasOwn else { return shared }
        guard let own, let members = own.members else { return own }
        guard let inherited = shared.members else { return shared }
        let keys = Set(members.map(\.key.keyForm))
        warnOfSharedReceivers(own: members, shared: inherited)
        let kept = inherited.filter { !keys.contains($0.key.keyForm) }
        return Value(.object(kept + members), at: own.position)
    }

    /// Warns if a branch has its own phone, email or address but sends its orders to the shared
    /// receivers. Such a branch most likely has its own kitchen too.
    private func warnOfSharedReceivers(own: [Value.Member], shared: [Value.Member]) {
        func first(of keys: String..., in members: [Value.Member]?) -> Value.Member? {
            members?.first { keys.contains($0.key.keyForm) }
        }
        guard first(of: "ordering", in: own) == nil,
            let contact = first(of: "phone", "email", "address", in: own),
            let ordering = first(of: "ordering", in: shared),
            let receiver = first(of: "send", "kitchen", in: ordering.value.members)
        else { return }
        diagnostics.caution(
            "this branch has its own \(contact.key.quoted), but its orders go where the shared settings "
                + "say, at \(diagnostics.placeInWords(of: receiver.position)). Give the branch its own 'ordering'",
            at: contact.position)
    }

    /// Adds a note if the shop has no `url`, and one if it has no way to receive orders.
    func noteMissingSettings(of shop: Shop) {
        guard let position = settingsPosition else { return }
        if shop.profile.url == nil {
            diagnostics.note("add 'url' to get the QR codes at qr/ and a sitemap", at: position)
        }
        let ordering = shop.ordering
        // A shop that only delivers has had a warning instead.
        if ordering.isOn, ordering.lacksReceiver,
            ordering.modes != [.delivery]
        {
            diagnostics.note(
                "this shop has no way to receive orders, so customers can only show them at the counter. "
                    + diagnostics.wording(
                        at: position,
                        inFile:
                            #"Add one under "ordering", like "send": {"whatsapp": "+1 555 010 0199"}"#,
                        inWorkbook: "Fill in WhatsApp or Order email in the Shop sheet"),
                at: position)
        }
    }
}
