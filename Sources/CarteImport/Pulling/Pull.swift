import CarteContent
import CarteFiles
import CarteSite

/// Fetches the shop's hosted files and linked photos, and tries the shop with them before any is
/// written.
package struct Pull {
    package struct Outcome {
        package let path: String
        package let itemCount: Int
        package let hasChanged: Bool
    }

    package var seconds = 60
    /// Whether a menu is taken even though it looks misread, or a change looks like a mistake.
    package var isTrusted = false
    private let content: ContentReader
    private var diagnostics: Diagnostics { content.diagnostics }

    package init(_ content: ContentReader) { self.content = content }

    /// Fetches everything, and checks that the shop builds with it. Nil when there are errors.
    /// - Returns: The files to write, the outcome for each source, and a line for each change in
    ///   the shop.
    package func run() -> (changes: FileBatch, outcomes: [Outcome], summary: [String])? {
        // The old content may well have faults, which this pull is meant to fix.
        let before = content.outline()
        guard let sources = sources() else { return nil }
        let tables = fetchTables(sources)
        guard diagnostics.errorCount == 0 else { return nil }

        let fetched = reader(with: tables)
        let after = fetched.outline()
        let changes = MenuChanges(from: before.shop, to: after.shop)
        var photos = PhotoPull(content: fetched, curl: Curl(seconds: seconds), sources: sources)
        photos.run()
        var drafts = tables.merging(photos.drafts) { first, _ in first }
        drafts[Renames.fileName] = renamesFile(adding: changes.renamed)

        let trial = reader(with: drafts)
        trial.noteUnfetchedPhotos(photos.failures)
        guard trial.site() != nil else { return nil }
        let outcomes = sources.map { source in
            Outcome(
                path: location(of: source.path), itemCount: judge(source, in: trial),
                hasChanged: isChanged(source.path, to: tables[source.path] ?? []))
        }
        refuseLostPrices(in: trial, before: before.shop)
        guard diagnostics.errorCount == 0 else { return nil }

        let settings = SettingChanges(from: before, to: after)
        if !isTrusted, let changed = zip(sources, outcomes).first(where: \.1.hasChanged)?.0 {
            // Whoever named a workbook for its first pull has just chosen to trust it.
            let isFirst = !sources.contains {
                $0.path == "shop.xlsx" && FileSystem.status(location(of: $0.path)) != nil
            }
            for doubt in changes.doubts + (isFirst ? [] : settings.doubts) {
                diagnostics.error(
                    "\(doubt). Correct the table, or add --trust if that is right",
                    at: changed.position)
            }
        }
        guard diagnostics.errorCount == 0 else { return nil }
        let summary = before.shop.itemCount == 0 ? [] : changes.summary + settings.summary
        return (batch(writing: drafts, removing: photos.unused), outcomes, summary + photos.summary)
    }

    /// The kind, the file or folder, and the address of all that a pull would fetch.
    /// Nil when the `sources` have errors.
    package func listedSources() -> [[String]]? {
        _ = content.outline()
        let tables = content.sources().map { source in
            let isAirtable = AirtableTable(source.address, environment: [:]) != nil
            return [isAirtable ? "airtable" : "table", source.path, source.address]
        }
        guard diagnostics.errorCount == 0 else { return nil }
        return tables + content.photoLinks.map { ["photo", LinkedPhoto.folder, $0.link] }
    }

    /// The hosted files to fetch. Nil when there are errors, or when there is nothing to pull.
    private func sources() -> [HostedFile]? {
        let sources = content.sources()
        guard sources.isEmpty, diagnostics.errorCount == 0 else {
            return diagnostics.errorCount == 0 ? sources : nil
        }
        guard content.photoLinks.isEmpty else { return [] }
        // A fault in the settings may be the reason, and the first reading kept quiet about those.
        let afresh = reader(with: [:])
        guard afresh.hasSiteFile(), afresh.siteValue != nil, let position = afresh.settingsPosition
        else { return nil }
        let fix = diagnostics.wording(
            at: position, inFile: #"Add "sources": {"menu/lunch.csv": "https://…"}"#,
            inWorkbook: "Add the setting sources.shop.xlsx, with the workbook's address")
        diagnostics.error("there is nothing to pull. " + fix, at: position)
        return nil
    }

    private func fetchTables(_ sources: [HostedFile]) -> [String: [UInt8]] {
        let fetcher = TableFetcher(curl: Curl(seconds: seconds), isTrusted: isTrusted)
        var tables: [String: [UInt8]] = [:]
        for source in sources {
            tables[source.path] = diagnostics.attempt(at: source.position) {
                do throws(Fault) {
                    return try fetcher.fetch(source, earlier: stored(source.path))
                } catch {
                    throw Fault("can't pull \(source.path): \(error.message)")
                }
            }
        }
        return tables
    }

    private func reader(with drafts: [String: [UInt8]]) -> ContentReader {
        let reader = ContentReader(
            folder: content.folder.root, base: content.folder.base, diagnostics: diagnostics,
            drafts: drafts)
        reader.photoProgress = content.photoProgress
        return reader
    }

    /// The file of renamed dishes, with these added. Nil where no dish is renamed.
    private func renamesFile(adding renamed: [(old: Item, new: Item)]) -> [UInt8]? {
        guard !renamed.isEmpty else { return nil }
        let latest = Dictionary(renamed.map { ($0.old.id, $0.new.id) }) { first, _ in first }
        let earlier = diagnostics.quietly(content.renames).result.newIDs.mapValues {
            latest[$0] ?? $0
        }
        return Array(Renames(newIDs: earlier.merging(latest) { $1 }.filter { $0 != $1 }).text.utf8)
    }

    /// Reports each dish whose price cell has become empty, which is likely a mistake. A new row
    /// may wait for its price.
    private func refuseLostPrices(in trial: ContentReader, before: Shop) {
        let names = Set(before.items.map(\.name))
        for (name, position) in trial.unpricedRows where names.contains(name) && !isTrusted {
            diagnostics.error(
                "\(name.quoted) has no price any more. Fill it in, or mark the dish as hidden",
                at: position)
        }
    }

    private func batch(writing drafts: [String: [UInt8]], removing unused: [String]) -> FileBatch {
        var batch = FileBatch()
        for (path, bytes) in drafts.sorted(by: { $0.key < $1.key }) where isChanged(path, to: bytes)
        {
            if FileSystem.status(location(of: path)) == nil {
                batch.create(location(of: path), bytes: bytes)
            } else {
                batch.replace(location(of: path), bytes: bytes)
            }
        }
        for path in unused { batch.remove(location(of: path)) }
        return batch
    }

    private func location(of path: String) -> String { content.folder.root + "/" + path }

    private func stored(_ path: String) -> [UInt8]? {
        try? FileSystem.read(location(of: path), limit: FormatLimits.textFileBytes)
    }

    private func isChanged(_ path: String, to bytes: [UInt8]) -> Bool {
        stored(path).map { !TableFetcher.haveSameContents($0, bytes) } ?? true
    }

    /// Reports a file that builds, and yet can't be what the owner means.
    /// - Returns: The number of items in the file.
    private func judge(_ source: HostedFile, in trial: ContentReader) -> Int {
        let (edition, categories) = diagnostics.quietly {
            let edition = trial.mainEdition()
            let files = trial.menuFiles.filter { $0.path == source.path }
            return (edition, trial.menu(edition, from: files).categories)
        }.result
        let dishes = categories.flatMap { category in
            category.items.map {
                MenuDoubts.Dish(
                    name: $0.name, category: category.name,
                    price: $0.product.isMarketPrice ? nil : $0.price)
            }
        }
        let doubts = MenuDoubts(dishes: dishes, currency: edition.settings.money.currency)
        // A shop's workbook may hold only the settings.
        if dishes.isEmpty, source.path.hasPrefix("menu/") {
            diagnostics.error(
                "\(source.path) would hold no items. Check the table", at: source.position)
        } else if !doubts.all.isEmpty, !isTrusted {
            let findings = doubts.all.map(\.finding).joined(separator: ", and ")
            diagnostics.error(
                "in \(source.path), \(findings). Correct the table" + doubts.lastResort,
                at: source.position)
        }
        return dishes.count
    }
}
