import CarteSite
import Foundation

/// Writes the menu's files as one sheet, with a dish in each row.
struct MenuExport {
    private static let mostSizeColumns = 8
    private static let inheritedKeys = [
        CategoryKey.description, .hours, .taxes, .modes, .leadMinutes, .station,
    ]
    private static let plainKeys = [
        ItemKey.name, .description, .image, .diets, .taxes, .fixed, .without, .hours, .number,
        .spice, .badges,
        .calories, .additives, .modes, .leadMinutes, .deposit, .size, .station,
    ]

    private let cells: CellWriter
    private var reader: Reader { cells.edition.reader }
    var options: OptionsExport
    private(set) var table: ExportedTable
    private(set) var ignored: [Value.Member] = []
    private(set) var emptyCategories: [String] = []
    private var ids = MenuIDs()
    /// How many categories have each name, in the form of an id.
    private var categoryCounts: [String: Int] = [:]

    init(files: [MenuFile], options: OptionsExport, cells: CellWriter) {
        self.cells = cells
        self.options = options
        let keys = """
            section category number name price size description allergens mayContain diets options hours taxes soldOut
            hidden image modes leadMinutes min max step spice badges calories additives deposit fixed without station
            category.description category.options category.hours category.taxes category.modes category.leadMinutes
            category.station category.soldOut category.hidden category.id id oldIDs
            """
        let usual =
            "category name price description allergens diets options hours taxes soldOut hidden image"
        table = ExportedTable(
            name: "Menu", titles: .exportedMenu, hints: ColumnHints.menu, keys: keys.words,
            usualKeys: usual.words)
        let categories = files.flatMap { file in
            file.categories.compactMap { reader.fields($0, CategoryKey.self) }.map {
                ($0, file.frontMatter)
            }
        }
        for (fields, _) in categories {
            categoryCounts[Identifier.make(reader.text(fields[.name]) ?? ""), default: 0] += 1
        }
        for (fields, frontMatter) in categories {
            add(fields, under: reader.fields(frontMatter, CategoryKey.self))
        }
    }

    /// - Parameter file: The front matter of the category's file, which applies to all its
    ///   categories.
    private mutating func add(_ category: Fields<CategoryKey>, under file: Fields<CategoryKey>?) {
        let name = reader.text(category[.name]) ?? ""
        let section = reader.text(category[.section] ?? file?[.section])
        let id = ids.category(given: reader.identifier(category[.id]), named: name, in: section)
        let unread = category.ignored + (file?.ignored ?? [])
        ignored += unread

        var own = cells.saleCells(of: category).merging(file.map(cells.saleCells) ?? [:]) {
            first, _ in first
        }
        for key in Self.inheritedKeys {
            own[key.rawValue] = cells.cell(category[key] ?? file?[key], for: key.rawValue)
        }
        own["options"] = options.cell(for: [file?[.options], category[.options]])
        if id != Identifier.make(name) || categoryCounts[Identifier.make(name)] != 1 {
            own["id"] = .text(id)
        }

        let mentioned = Set(
            unread.flatMap { AllergenWords.mentioned(key: $0.key, value: $0.value) })
        let items = reader.list(category[.items]).compactMap { reader.fields($0, ItemKey.self) }
        if items.isEmpty { emptyCategories.append(name) }
        for (index, item) in items.enumerated() {
            var row = row(of: item, mentionedAbove: mentioned)
            row["category"] = .text(name)
            row["section"] = section.map(SheetDraft.Cell.text)
            for (key, cell) in index == 0 ? own : [:] { row["category." + key] = cell }
            table.rows.append(row)
        }
    }

    private mutating func row(of item: Fields<ItemKey>, mentionedAbove: Set<String>)
        -> ExportedTable.Row
    {
        ignored += item.ignored
        var row = cells.saleAndAllergens(of: item, mentionedAbove: mentionedAbove)
        for key in Self.plainKeys { row[key.rawValue] = cells.cell(item[key], for: key.rawValue) }
        row["id"] = cells.idCell(item[.id], named: reader.text(item[.name]) ?? "")
        row["oldIDs"] = cells.cell(item[.aliases], for: "aliases")
        row["options"] = options.cell(for: [item[.options]])
        let quantity = reader.fields(item[.quantity], QuantityKey.self)
        for key in QuantityKey.allCases {
            row[key.rawValue] = cells.cell(quantity?[key], for: key.rawValue)
        }
        return row.merging(priceCells(item[.price])) { first, _ in first }
    }

    /// The price cells of a dish. Sizes with common names get a column each. Other sizes are
    /// written together in the Price cell.
    private mutating func priceCells(_ price: Value?) -> ExportedTable.Row {
        guard let price else { return [:] }
        guard let sizes = try? ItemPriceReader.sizes(in: price),
            price.scalar.flatMap(PriceWords.splitOffUnit) == nil
        else {
            return cells.cell(price, for: "price").map { ["price": $0] } ?? [:]
        }
        let keys = sizes.map { ExportedTable.priceColumn + $0.key.trimmed }
        var widened = table
        for key in keys { widened.addColumn(key) { $0.hasPrefix("price") } }
        let columns = widened.keys.filter { $0.hasPrefix(ExportedTable.priceColumn) }
        if sizes.allSatisfy({ MenuColumns.isSizeTitle($0.key.trimmed) }),
            columns.count <= Self.mostSizeColumns,
            columns.filter(keys.contains) == keys,
            Set(columns.map(ColumnNames.form)).count == columns.count
        {
            table.keys = widened.keys
            return zip(keys, sizes).reduce(into: [:]) {
                $0[$1.0] = cells.cell($1.1.value, for: "price")
            }
        }
        let amounts = sizes.map { cells.amountInText($0.value) ?? $0.value.scalar ?? "" }
        let text = zip(sizes, amounts).map { "\($0.key.trimmed): \($1)" }.joined(separator: " / ")
        let read = (try? PriceParser.sizes(in: text)) ?? []
        let isClear =
            read.map(\.name) == sizes.map(\.key.trimmed)
            && !Diagnostics.holdsYAML(text, for: "price")
        return [
            "price": .text(
                isClear ? text : CellWriter.yaml(Value(.object(sizes), at: price.position)))
        ]
    }

    /// Adds two columns for a language: one for the dishes' names and one for their descriptions.
    /// - Returns: The source texts that have a cell for their translation in those columns.
    mutating func addTranslations(_ entries: [String: String], in tag: String) -> Set<String> {
        var placed: Set<String> = []
        for key in ["name", "description"] {
            let start = ExportedTable.textColumn + key.capitalized
            let column = "\(start) (\(tag))"
            table.addColumn(column) { $0 == key || $0.hasPrefix(start) }
            table.usualKeys.append(column)
            for (index, row) in table.rows.enumerated() {
                guard case .text(let text) = row[key] else { continue }
                table.rows[index][column] = entries[text].map(SheetDraft.Cell.text)
                placed.insert(text)
            }
        }
        return placed
    }
}

extension Titles {
    fileprivate static let exportedMenu = Titles([
        "mayContain": "May contain", "taxes": "Tax", "soldOut": "Sold out", "image": "Photo",
        "modes": "Only for",
        "leadMinutes": "Notice", "min": "At least", "max": "At most", "step": "Sold in",
        "oldIDs": "aliases",
    ])
}
