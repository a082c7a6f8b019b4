import CarteContent
import CarteSite

/// Writes each item, and reads it back as a build would, so that what is imported always builds.
struct MenuImporter {
    /// An item is still the same dish at the same price without these fields, so a faulty one is
    /// dropped.
    /// A fault in any other field skips the whole item.
    private static let dispensableFields = [
        "description", "image", "diets", "aliases", "number", "spice", "badges", "calories",
        "additives",
    ]
    /// This limit leaves room for headings and the closing `ImportMark`.
    private static let mostBytesInAFile = FormatLimits.markdownBytes - (16 << 10)

    private let diagnostics: Diagnostics
    private let writer: MarkdownWriter
    private let trial: ItemTrial
    private let existing: [String: Item]
    private var itemIDs: FreeIDs
    private var categoryIDs: FreeIDs
    private var written: Set<String> = []
    /// The names of the items that were written, in the form of ids.
    private(set) var names: Set<String> = []
    /// The names of the items that have a fault.
    private(set) var unreadNames: [String] = []
    private(set) var dishes: [MenuDoubts.Dish] = []
    private(set) var duplicateCount = 0
    /// The prices of dishes, sizes and choices that are on the menu, as the file wrote them.
    private(set) var takenPrices: [Value] = []

    var count: Int { dishes.count }

    init(
        diagnostics: Diagnostics, writer: MarkdownWriter, trial: ItemTrial, existing menu: MenuIndex
    ) {
        self.diagnostics = diagnostics
        self.writer = writer
        self.trial = trial
        existing = Dictionary(menu.items.map { (Identifier.make($0.name), $0) }) { first, _ in first
        }
        itemIDs = FreeIDs(besides: menu.items.flatMap { [$0.id] + $0.aliases })
        categoryIDs = FreeIDs(besides: menu.categories.map(\.id))
    }

    /// The Markdown of the menu. It is split into several files where one would be too large.
    mutating func files(for categories: [Value], progress: (Int, Int) -> Void) -> [String] {
        let total = categories.reduce(0) { $0 + ($1["items"]?.elements?.count ?? 0) }
        var done = 0
        var order: [String] = []
        var items: [String: [String]] = [:]
        for category in categories {
            let name = category["name"]?.scalar ?? ""
            for value in category["items"]?.elements ?? [] {
                if let text = item(value, in: name) {
                    if items[name] == nil { order.append(name) }
                    items[name, default: []].append(text)
                }
                done += 1
                progress(done, total)
            }
        }
        var sectionNames: [String: Value] = [:]
        for category in categories {
            if let name = category["name"]?.scalar, let section = category["section"] {
                sectionNames[name] = section
            }
        }
        let sections = order.flatMap { name in
            items[name, default: []].runs(ofAtMost: Self.mostBytesInAFile - 2 * name.utf8.count).map
            { run in
                let id = categoryIDs.take([Identifier.make(name)])
                return writer.category(
                    named: name, id: id == Identifier.make(name) ? nil : id,
                    section: sectionNames[name])
                    + run.joined()
            }
        }
        return sections.runs(ofAtMost: Self.mostBytesInAFile).map { $0.joined() }
    }

    private mutating func item(_ value: Value, in category: String) -> String? {
        guard let name = value["name"]?.scalar, let price = value["price"] else { return nil }
        guard var fields = validFields(of: value, named: name, price: price) else {
            unreadNames.append(name)
            return nil
        }

        let madeID = Identifier.make(name)
        let marks = fields.filter { ["number", "size", "description"].contains($0.key) }
        let plain = (try? writer.item(named: name, price: price, fields: marks)) ?? name
        if [nil, writer.lowestAmount(of: price)].contains(existing[madeID]?.price) {
            takenPrices += Self.amounts(in: price) + fields.flatMap(Self.amounts(of:))
        }
        guard existing[madeID] == nil, written.insert(category + plain).inserted else {
            let listed =
                existing[madeID].map { " at " + writer.prices.currency.decimalString($0.price) }
                ?? ""
            diagnostics.warn(
                "skipped \(name.quoted), which is on the menu already\(listed)", at: value.position)
            duplicateCount += 1
            return nil
        }
        let given = value["id"]?.scalar.map {
            (try? Identifier.validate($0)) == nil ? Identifier.make($0) : $0
        }
        let id = itemIDs.take(
            (given.map { [$0] } ?? []) + [madeID, Identifier.make(name + " " + category)])
        if id != madeID {
            fields.insert(Value.Member("id", Value(.text(id), at: value.position)), at: 0)
        }
        names.insert(madeID)
        dishes.append(.init(name: name, category: category, price: writer.lowestAmount(of: price)))
        return try? writer.item(named: name, price: price, fields: fields)
    }

    private static func amounts(in price: Value) -> [Value] {
        price.members?.map(\.value).flatMap(amounts(in:)) ?? price.elements?.flatMap {
            $0["price"].map(amounts(in:)) ?? []
        } ?? [price]
    }

    private static func amounts(of field: Value.Member) -> [Value] {
        if field.key == "price" || field.key == "deposit" { return amounts(in: field.value) }
        guard ["options", "choices"].contains(field.key) else { return [] }
        return (field.value.elements ?? [field.value]).flatMap {
            $0.members?.flatMap(amounts(of:)) ?? []
        }
    }

    /// The fields that can be written, apart from the name and the price.
    /// Nil when the item has to be skipped.
    private func validFields(of value: Value, named name: String, price: Value) -> [Value.Member]? {
        func fault(with fields: [Value.Member]) -> Fault? {
            do {
                try check(writer.item(named: name, price: price, fields: fields))
                return nil
            } catch {
                return error
            }
        }
        /// A bare number under "quantity" is a stock count.
        func isDispensable(_ field: Value.Member) -> Bool {
            Self.dispensableFields.contains(field.key)
                || (field.key == "quantity" && field.value.scalar != nil)
        }

        let all = (value.members ?? []).filter { !["id", "name", "price"].contains($0.key) }
        guard fault(with: all) != nil else { return all }
        var kept = all.filter { !isDispensable($0) }
        if let fault = fault(with: kept) {
            diagnostics.warn("skipped \(name.quoted): \(fault.message)", at: price.position)
            return nil
        }
        for field in all where isDispensable(field) {
            if let fault = fault(with: kept + [field]) {
                diagnostics.warn(
                    "skipped the \(field.key) of \(name.quoted): \(fault.message)",
                    at: field.position)
            } else {
                kept.append(field)
            }
        }
        return kept
    }

    /// Throws the first fault that a strict build would report for the item.
    private func check(_ markdown: String) throws(Fault) {
        guard markdown.utf8.count <= Self.mostBytesInAFile / 2 else {
            throw Fault("it is too long for a menu's file")
        }
        if let fault = trial.firstFault(in: markdown) { throw Fault(fault) }
    }
}
