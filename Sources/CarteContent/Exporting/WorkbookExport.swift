import CarteFiles
import CarteSite

/// A shop's content as the sheets of a workbook.
package struct WorkbookExport {
    package var sheets: [SheetDraft] = []
    /// The files whose content the workbook holds, by their paths in the content.
    package var replacedFiles: [String] = []
    /// The files and folders that the sheets have no place for, and that stay beside the workbook.
    package var otherFiles: [String] = []
    /// A sentence for each other thing that the workbook leaves out.
    package var omissions: [String] = []
}

extension ContentReader {
    /// The shop as a workbook, or nil if the content has errors.
    package func workbookExport() -> WorkbookExport? {
        guard hasSiteFile() else { return nil }
        let main = mainEdition()
        let content = writtenContent(main)
        _ = shop(of: content, in: main, main: main)
        guard diagnostics.errorCount == 0 else { return nil }
        // The content is already checked. The export parses trial texts, and their faults must not
        // be reported as the owner's.
        return diagnostics.quietly { export(content, main: main) }.result
    }

    private func export(_ content: WrittenContent, main: Edition) -> WorkbookExport {
        let files = parsedMenuFiles(menuFiles, in: main).compactMap { $0 }
        let cells = CellWriter(edition: main, embedded: pictures.embedded)
        let options = OptionsExport(
            file: folder.file(named: "options.json").flatMap(json), sheet: groupsInWorkbook,
            cells: cells)
        var menu = MenuExport(files: files, options: options, cells: cells)
        let translations = translationsSheet(of: content, main: main, menu: &menu, cells: cells)
        var settings = SettingsExport(siteValue, cells: cells)
        let (shop, hours, taxes, delivery) = settings.sheets()
        let offers = OffersExport(cells: cells, names: DishNames(content.menu)).sheet(
            of: offerValues(main, menu: content.menu))

        var export = WorkbookExport()
        export.sheets = [
            Self.guide, menu.table.draft(cells: cells, frozenKey: "name"), shop, hours,
            menu.options.sheet(), offers, delivery, taxes,
        ]
        export.sheets += translations.map { [$0] } ?? []
        export.omissions =
            settings.droppedSources.map {
                "The dishes of \($0) are in the workbook now, so it is no longer among the 'sources'"
            }
            + menu.emptyCategories.map {
                "The category \($0.quoted) has no dishes, so it is left out"
            }
            + Set((menu.ignored + menu.options.ignored).map(\.key)).sorted().map {
                "\($0.quoted) is left out, since Carte doesn't read it"
            }
        export.leaveOutWhatCellsCantHold()
        classifyFiles(
            into: &export, languages: [main.mainLanguage.tag] + furtherLanguages(of: main))
        return export
    }

    private static var guide: SheetDraft {
        var column = SheetDraft.Column(title: "Your shop")
        column.leastWidth = 60
        var sheet = SheetDraft(
            name: SheetKind.guide.title, columns: [column],
            rows: ColumnHints.guide.map { [.text($0)] })
        sheet.frozenColumns = nil
        return sheet
    }

    /// The Translations sheet, or nil if it would be empty. The translations of dishes go into
    /// `menu` instead, beside each dish.
    private func translationsSheet(
        of content: WrittenContent, main: Edition, menu: inout MenuExport, cells: CellWriter
    ) -> SheetDraft? {
        var table = ExportedTable(
            name: SheetKind.translations.title, titles: .translationColumns,
            hints: ColumnHints.translations, keys: ["text"], usualKeys: ["text"])
        var rows: [String: Int] = [:]
        for tag in [main.mainLanguage.tag] + furtherLanguages(of: main) {
            let entries = translations(for: tag)
            let column = ExportedTable.textColumn + "Text (\(tag))"
            table.keys.append(column)
            var texts = entries.keys.sorted()
            if tag != main.mainLanguage.tag {
                let edition = edition(in: tag, of: main)
                _ = shop(of: content, in: edition, main: main)
                let besideDishes = menu.addTranslations(entries, in: tag)
                texts = (edition.reader.translation.sourceTexts + texts).filter {
                    !besideDishes.contains($0)
                }
                table.usualKeys.append(column)
            }
            for text in texts {
                if rows[text] == nil {
                    rows[text] = table.rows.count
                    table.rows.append(["text": .text(text)])
                }
                table.rows[rows[text] ?? 0][column] = entries[text].map(SheetDraft.Cell.text)
            }
        }
        return table.rows.isEmpty ? nil : table.draft(cells: cells)
    }

    private func classifyFiles(into export: inout WorkbookExport, languages: [String]) {
        let named = ["site.json", "options.json", "offers.json"].compactMap(folder.file(named:))
        let translated = folder.files(in: "translations", endings: ["json"]).filter { file in
            Language.tag(from: file.path.fileStem).map(languages.contains) == true
        }
        let replaced = Set((named + workbooks.map(\.file) + menuFiles + translated).map(\.path))
        export.replacedFiles = folder.paths.filter(replaced.contains)
        let others = folder.paths.filter { !replaced.contains($0) }.map { path in
            path.pathComponents.count > 1 ? path.pathComponents[0] + "/" : path
        }
        export.otherFiles = Set(others).sorted()
    }
}

extension WorkbookExport {
    fileprivate mutating func leaveOutWhatCellsCantHold() {
        for (index, sheet) in sheets.enumerated() {
            for (row, cells) in sheet.rows.enumerated() {
                for case (let column, let cell?) in cells.enumerated() {
                    guard let reason = Self.reasonNotToHold(cell) else { continue }
                    sheets[index].rows[row][column] = nil
                    omissions.append(
                        "\(sheet.name), cell \(Sheet.cellName(row: row + 1, column: column)) is left blank, since \(reason)"
                    )
                }
            }
        }
    }

    private static func reasonNotToHold(_ cell: SheetDraft.Cell) -> String? {
        switch cell {
        case .text(let text) where text.utf16.count > SheetDraft.longestText:
            "its text is too long for a cell"
        case .picture(let bytes, _)
        where !bytes.starts(with: [0xFF, 0xD8]) && !bytes.dropFirst().starts(with: "PNG".utf8):
            "its picture is not a JPEG or PNG"
        default: nil
        }
    }
}
