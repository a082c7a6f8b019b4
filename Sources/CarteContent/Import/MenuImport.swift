import CarteSite

extension ContentReader {
    /// Turns another system's menu into one Markdown file. Nil when there are errors.
    /// - Parameter linkedPath: A second JSON file, with the records that the first links to.
    package func importMenu(_ request: ImportRequest, linkedPath: String?) -> ImportResult? {
        guard hasSiteFile() else { return nil }
        let edition = mainEdition()
        guard let prices = edition.reader.prices, diagnostics.errorCount == 0,
            let source = MenuSource(request, linkedPath: linkedPath, diagnostics: diagnostics)
        else { return nil }

        let path = "menu/\(request.stem).md"
        var importer = MenuImporter(
            content: self, edition: edition, writer: MarkdownWriter(prices: prices, keepsMarkup: source.isProse),
            existing: diagnostics.quietly { menu(edition, except: path).categories }.result)
        var result = ImportResult()
        let text = importer.markdown(for: source.categories, progress: request.progress)
        (result.count, result.twinCount, result.findings) = (importer.count, importer.twinCount, source.findings)
        if importer.count > 0 { result.files = [(path, text.trimmed + "\n")] }
        guard importer.count + importer.twinCount > 0 else {
            diagnostics.error(
                "found no item with a name and a price. If the file has them under other titles, name those with "
                    + "--column name=\"TITLE\" --column price=\"TITLE\"", at: diagnostics.add(request.path).start)
            return nil
        }
        return result
    }
}

/// Writes each item, and reads it back as a build would, so that what is imported always builds.
private struct MenuImporter {
    private let content: ContentReader
    private let edition: Edition
    private let writer: MarkdownWriter
    private let options: Value?
    private let existingNames: Set<String>
    private var itemIDs: Set<String>
    private var categoryIDs: Set<String>
    private var written: Set<String> = []
    private(set) var count = 0
    private(set) var twinCount = 0
    private var diagnostics: Diagnostics { content.diagnostics }

    init(content: ContentReader, edition: Edition, writer: MarkdownWriter, existing: [Category]) {
        self.content = content
        self.edition = edition
        self.writer = writer
        options =
            content.diagnostics.quietly { content.folder.file(named: "options.json").flatMap(content.json) }.result
        let items = existing.flatMap(\.items)
        existingNames = Set(items.map { Identifier.make($0.name) })
        itemIDs = Set(items.flatMap { [$0.id] + $0.aliases }.map { $0.lowercased() })
        categoryIDs = Set(existing.map { $0.id.lowercased() })
    }

    mutating func markdown(for categories: [Value], progress: (Int, Int) -> Void) -> String {
        let total = categories.reduce(0) { $0 + ($1["items"]?.elements?.count ?? 0) }
        var (sections, done) = ([(name: String, text: String)](), 0)
        for category in categories {
            let name = category["name"]?.scalar ?? ""
            if !sections.contains(where: { $0.name == name }) { sections.append((name, "")) }
            let index = sections.firstIndex { $0.name == name } ?? 0
            for value in category["items"]?.elements ?? [] {
                sections[index].text += item(value, in: name) ?? ""
                done += 1
                progress(done, total)
            }
        }
        return sections.filter { !$0.text.isEmpty }.map { name, text in
            let id = Self.claim([Identifier.make(name)], among: &categoryIDs)
            return writer.category(named: name, id: id == Identifier.make(name) ? nil : id) + text
        }.joined()
    }

    private mutating func item(_ value: Value, in category: String) -> String? {
        guard let name = value["name"]?.scalar, let price = value["price"] else { return nil }
        let madeID = Identifier.make(name)
        func text(with fields: [Value.Member]) -> Result<String, Fault> {
            Result { () throws(Fault) in try checked(writer.item(named: name, price: price, fields: fields)) }
        }
        var fields = (value.members ?? []).filter { !["id", "name", "price"].contains($0.key) }
        if case .failure = text(with: fields) {
            var kept = fields.filter { $0.key == "options" && (try? text(with: [$0]).get()) != nil }
            if case .failure(let fault) = text(with: kept) {
                diagnostics.warn("skipped \(name.quoted): \(fault.message)", at: price.position)
                return nil
            }
            for field in fields where !kept.contains(where: { $0.key == field.key }) {
                switch text(with: kept + [field]) {
                case .success: kept.append(field)
                case .failure(let fault):
                    diagnostics.warn("skipped the \(field.key) of \(name.quoted): \(fault.message)", at: field.position)
                }
            }
            fields = kept
        }

        let plain = (try? writer.item(named: name, price: price, fields: [])) ?? name
        guard !existingNames.contains(madeID), written.insert(category + plain).inserted else {
            diagnostics.warn("skipped \(name.quoted), which is on the menu already", at: value.position)
            twinCount += 1
            return nil
        }
        let given = value["id"]?.scalar.map { (try? Identifier.validate($0)) == nil ? Identifier.make($0) : $0 }
        let id = Self.claim(
            (given.map { [$0] } ?? []) + [madeID, Identifier.make(name + " " + category)], among: &itemIDs)
        if id != madeID { fields.insert(Value.Member("id", Value(.text(id), at: value.position)), at: 0) }
        count += 1
        return try? writer.item(named: name, price: price, fields: fields)
    }

    /// Throws the first thing that a strict build would say against the item.
    private func checked(_ markdown: String) throws(Fault) -> String {
        let faults = diagnostics.quietly {
            let reader = MenuReader(
                edition: edition, addresses: AddressBook(diagnostics: diagnostics))
            if markdown.contains("- options:"), let options { reader.readSharedGroups(options) }
            reader.read(
                MenuFile(diagnostics.add("", bytes: Array(markdown.utf8)), path: "menu.md", diagnostics: diagnostics))
        }.messages
        // An unusual allergen is still worth telling customers about.
        if let fault = faults.first(where: { !$0.contains("is shown as written") }) { throw Fault(fault) }
        return markdown
    }

    /// The first of the wanted ids that is free, or else the last with a number.
    private static func claim(_ wanted: [String], among taken: inout Set<String>) -> String {
        let numbered = (2...).lazy.map { "\(wanted[wanted.count - 1])-\($0)" }
        let id =
            wanted.first { !taken.contains($0.lowercased()) } ?? numbered.first { [taken] in
                !taken.contains($0.lowercased())
            } ?? ""
        taken.insert(id.lowercased())
        return id
    }
}
