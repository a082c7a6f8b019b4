import CarteContent
import CarteFiles
import CarteSite

extension ContentReader {
    /// Turns another system's menu into Markdown. Nil when there are errors.
    package func importMenu(_ request: ImportRequest) -> ImportResult? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        guard let prices = edition.reader.prices, diagnostics.errorCount == 0 else { return nil }

        let mark = ImportMark(request)
        let earlier = menuFiles.filter { !$0.isWorkbook && !folder.isShared($0) }.filter { file in
            diagnostics.quietly { folder.source(of: file) }.result.map {
                mark.isIntact(in: $0.text)
            } == true
        }
        let others = menuFiles.filter { file in !earlier.contains { $0.path == file.path } }
        guard let existing = menuToImportInto(edition, from: others),
            let source = MenuSource(
                request, edition: edition,
                allowance: ItemAllowance(taken: existing.items.count))
        else { return nil }

        var amounts = request.amountParser(prices)
        amounts.noteDecimalSeparators(in: source.categories.itemPrices)
        var importer = MenuImporter(
            diagnostics: diagnostics,
            writer: MarkdownWriter(prices: amounts, keepsMarkup: source.isProse),
            trial: ItemTrial(content: self, edition: edition),
            existing: existing)
        let texts = importer.files(for: source.categories, progress: request.progress)
            .map(mark.added)
        guard importer.count + importer.duplicateCount > 0 else {
            diagnostics.error(
                "found no item with a name and a price. "
                    + (source.hasColumns
                        ? "If the file has them under other titles, name those with --column name=\"TITLE\" --column price=\"TITLE\""
                        : "Copy the menu into a spreadsheet with the columns Name and Price, and import that"),
                at: diagnostics.add(request.path).start)
            return nil
        }

        // Fixing a few rows and importing again leaves mostly duplicates, which are not skipped
        // rows.
        let skipped = source.unreadCount + importer.unreadNames.count - importer.duplicateCount
        let doubts = MenuDoubts(
            dishes: importer.dishes, currency: prices.currency, skippedCount: skipped)
        let sample = importer.dishes.prefix(3).map(doubts.describe).joined(separator: "; ")
        if let advice = doubts.advice, !request.isTrusted {
            diagnostics.error(
                ([advice] + source.findings + ["First dishes: " + sample]).joined(
                    separator: ". "),
                at: diagnostics.add(request.path).start)
            return nil
        }

        var result = ImportResult(
            count: importer.count, duplicateCount: importer.duplicateCount,
            findings: source.findings)
        if !sample.isEmpty { result.findings.append("First dishes: " + sample) }
        if importer.duplicateCount > 0,
            let sameNamedFile = others.first(where: { $0.path == "menu/\(request.stem).md" }),
            !folder.isShared(sameNamedFile)
        {
            result.findings.append(
                "Kept \(sameNamedFile.location), which may hold your own work. "
                    + "To import its items again, remove that file first"
            )
        }
        let untaken = UntakenPrices(
            PriceAccount(census: source.census, taken: importer.takenPrices),
            currency: prices.currency,
            diagnostics: diagnostics)
        result.closingLines = untaken.closingLines(listedIn: nil)
        guard !texts.isEmpty, texts != earlier.map({ folder.source(of: $0)?.text }) else {
            return result
        }
        if let first = earlier.first {
            guard request.replacesFiles else {
                diagnostics.error(
                    "this earlier import of \(mark.source) differs from the new one. To replace it, add --force",
                    at: folder.position(of: first))
                return nil
            }
            let before = diagnostics.quietly { menu(edition, from: earlier).items }.result
            let unread = source.unreadNames + importer.unreadNames
            guard losesNothing(of: before, toUnread: unread, in: first) else { return nil }
            let gone = before.map(\.name).filter { !importer.names.contains(Identifier.make($0)) }
            result.replacements = earlier.map {
                "Replaced \($0.location), the earlier import of \(mark.source)"
            }
            if !gone.isEmpty {
                result.replacements.append("No longer on the menu: " + gone.abridged)
            }
        }
        store(texts, over: earlier, stem: request.stem, in: &result)
        untaken.store(at: UntakenPrices.path(for: request, in: folder), in: &result)
        return result
    }

    /// Reports the dishes that would leave the menu only because their rows can't be read, and
    /// returns false if there are any.
    private func losesNothing(
        of items: [Item], toUnread names: [String], in file: ContentFolder.File
    ) -> Bool {
        let live = Set(items.map { Identifier.make($0.name) })
        let endangered = names.filter { live.contains(Identifier.make($0)) }
        guard !endangered.isEmpty else { return true }
        diagnostics.error(
            "replacing this file would take \(endangered.abridged) off the menu, because a row of "
                + "the new file can't be read. Correct that row, or remove it",
            at: folder.position(of: file))
        return false
    }

    /// The shop's menu, whose faults aren't an import's to report.
    /// Nil when a file can't be read, since the import then can't tell which dishes are new.
    func menuToImportInto(_ edition: Edition, from files: [ContentFolder.File]) -> MenuIndex? {
        let (index, messages) = diagnostics.quietly { menu(edition, from: files) }
        guard index.isIncomplete else { return index }
        diagnostics.error(
            "a file here can't be read, so the import can't tell what is on the menu. Run 'carte check', and fix it"
                + (messages.first.map { ": " + $0 } ?? ""),
            at: diagnostics.add(folder.root + "/menu").start)
        return nil
    }

    private func store(
        _ texts: [String], over earlier: [ContentFolder.File], stem: String,
        in result: inout ImportResult
    ) {
        let keepsNames = texts.count == earlier.count
        var names = FreeNames(besides: folder.files(in: "menu"))
        for (index, text) in texts.enumerated() {
            if keepsNames {
                result.changes.replace(earlier[index].location, text: text)
                result.paths.append(earlier[index].location)
            } else {
                let part = texts.count == 1 ? "" : "-part-\(index + 1)"
                let path = folder.root + "/" + names.take("menu/\(stem)\(part)", ending: "md")
                result.changes.create(path, text: text)
                result.paths.append(path)
            }
        }
        for file in keepsNames ? [] : earlier { result.changes.remove(file.location) }
    }
}
