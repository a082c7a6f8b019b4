import CarteContent
import CarteFiles
import CarteSite

/// Another system's menu file, laid out as tables whatever its shape.
struct MenuTables {
    struct Part {
        var table: Table
        /// The category for rows that name none.
        var category: String?
        /// The columns' roles, as the owner named them or, with no header, as guessed from the
        /// cells.
        var given: [(role: String, title: String)]
        /// Whether the rows have been counted against the limit on items already.
        var isCounted = false
    }

    private(set) var parts: [Part] = []
    private(set) var legend = AllergenLegend()
    /// Whether the file is Markdown or text, whose descriptions keep their markup.
    private(set) var isProse = false
    /// Whether the file has columns that the owner could name with `--column`.
    private(set) var hasColumns = true
    let census = AmountCensus()

    private let request: ImportRequest
    private let language: String
    private let prices: PriceParser
    private let diagnostics: Diagnostics
    private let allowance: ItemAllowance

    init?(
        _ request: ImportRequest, language: String, prices: PriceParser, diagnostics: Diagnostics,
        allowance: ItemAllowance
    ) {
        self.request = request
        self.language = language
        self.prices = prices
        self.diagnostics = diagnostics
        self.allowance = allowance
        guard let bytes = diagnostics.bytes(of: request.path) else { return nil }
        let errorsBefore = diagnostics.errorCount
        var isLinked = false
        if PDFText.isPDF(bytes) || WordDocument.isDocument(bytes) {
            readDocument(bytes)
        } else if Sheet.isWorkbook(bytes) {
            read(diagnostics.sheets(in: bytes, path: request.path) ?? [])
        } else if let source = diagnostics.decode(bytes, path: request.path) {
            switch FileShape(of: source, request: request) {
            case .json, .yaml: isLinked = readData(source)
            case .delimited: readDelimited(source)
            case .page: readProse(source, hasTags: true, isMarkdown: false)
            case .text: readText(source)
            }
        }
        dropCostings()
        if let path = request.linkedPath, !isLinked, diagnostics.errorCount == errorsBefore {
            SecondTable(path: path, diagnostics: diagnostics)?.join(to: &parts)
        }
        guard diagnostics.errorCount == errorsBefore else { return nil }
    }

    private mutating func readDocument(_ bytes: [UInt8]) {
        let (path, census, diagnostics) = (request.path, census, diagnostics)
        let menu = diagnostics.attempt(at: diagnostics.add(path).start) {
            PDFText.isPDF(bytes)
                ? DocumentMenu(
                    pdf: try PDFText.pages(in: bytes), path: path, census: census,
                    diagnostics: diagnostics)
                : DocumentMenu(
                    word: try WordDocument(bytes).blocks, path: path, census: census,
                    diagnostics: diagnostics)
        }
        guard let menu else { return }
        parts = menu.tables.map { Part(table: $0, category: $0.heading, given: []) }
        (legend, hasColumns) = (menu.legend, false)
    }

    /// - Returns: Whether the request's second file was read along with this one.
    private mutating func readData(_ source: Source) -> Bool {
        guard let root = diagnostics.data(source, path: request.path) else { return false }
        let path = request.linkedPath.flatMap { SecondTable.isTable($0) ? nil : $0 }
        let linked = path.flatMap { path in
            diagnostics.read(path).flatMap { diagnostics.data($0, path: path) }
        }
        addRecords(in: root, linked: linked)
        return path != nil
    }

    private mutating func addRecords(in root: Value, linked: Value?) {
        let records = Records(request: request, language: language, diagnostics: diagnostics)
        let passed: Void? = diagnostics.attempt(at: Position(file: root.position.file, offset: 0)) {
            // The rows are counted again once they are read, so this takes from a copy.
            try records.countItems(
                in: root, against: ItemAllowance(taken: Limits.items - allowance.left))
        }
        guard passed != nil else { return }
        for file in [root, linked].compactMap({ $0 }) { census.add(file) }
        var plain = root
        if GloriaFoodMenu.isExport(root) {
            let modifiers = ModifierRecords(root: Value(.null, at: root.position), records: records)
            plain = GloriaFoodMenu(
                prices: prices, modifiers: modifiers, census: census, diagnostics: diagnostics
            ).plain(root)
        }
        var table = JSONRecords.table(in: plain, linked: linked, records: records)
        DietLegend(in: root).decode(&table)
        parts.append(Part(table: table, given: request.columns))
        legend = AllergenLegend(in: root)
    }

    private mutating func dropCostings() {
        guard !request.columns.contains(where: { $0.role == "price" }) else { return }
        let tables = parts.map(\.table)
        parts = parts.filter { part in
            guard part.table.isCosting(among: tables) else { return true }
            diagnostics.warn(Table.costingMessage, at: part.table.header.position)
            return false
        }
    }

    private mutating func read(_ sheets: [Sheet]) {
        for sheet in sheets { census.add(rows: sheet.rows) }
        let modifiers = CloverModifiers(sheets: sheets)
        let menus = sheets.filter { sheet in
            guard let first = sheet.rows.first, first.position != modifiers.sheetStart else {
                return false
            }
            guard let reason = sheet.reasonToDoubtDishes else { return true }
            diagnostics.warn("skipped: \(reason). Rename it if it is a menu", at: first.position)
            return false
        }
        .flatMap { sheet in
            sheet.menus(isTitle: request.isMenuTitle).map { (sheet: sheet, table: $0) }
        }
        var layout = SheetLayout(request: request, language: language, diagnostics: diagnostics)
        layout.mayGuessPrices = !menus.contains {
            $0.table.header.titles.contains(where: MenuColumns.isPriceTitle)
        }

        for (sheet, found) in menus {
            var table = found
            modifiers.join(to: &table, diagnostics: diagnostics)
            guard let part = layout.part(from: table, allRows: { sheet.rows }) else { continue }
            guard sheet.name == nil || part.table.mayHoldPrices || part.column(for: "price") != nil
            else {
                diagnostics.warn(
                    "skipped this sheet, which has no prices", at: table.header.position)
                continue
            }
            parts.append(part)
        }
    }

    private mutating func readDelimited(_ source: Source) {
        let (request, allowance) = (request, allowance)
        let tables = diagnostics.attempt(at: source.start) {
            try CSVTable.menuTables(source, given: request.columns, allowance: allowance)
        }
        guard let tables else { return }
        let layout = SheetLayout(request: request, language: language, diagnostics: diagnostics)
        let rows = (try? CSVTable(source, isTitle: request.isMenuTitle).allRows()) ?? []
        census.add(rows: rows)
        for table in tables {
            guard var part = layout.part(from: table, allRows: { rows }) else { continue }
            part.isCounted = part.table.header.titles == table.header.titles
            parts.append(part)
        }
    }

    private mutating func readText(_ whole: Source) {
        var source = whole
        if let (matter, body) = FrontMatter.split(whole, diagnostics: diagnostics) {
            addRecords(in: matter, linked: nil)
            source = body
        }
        readProse(source, hasTags: HTMLMenu.hasBlockTags(source), isMarkdown: true)
    }

    private mutating func readProse(_ source: Source, hasTags: Bool, isMarkdown: Bool) {
        isProse = true
        let passed: Void? = diagnostics.attempt(at: source.start) { [allowance] in
            try ProseLimits.check(source, isHTML: hasTags, allowance: allowance)
        }
        guard passed != nil else { return }
        let lines =
            hasTags ? HTMLMenu.lines(of: source, isMarkdown: isMarkdown) : TextLine.raw(in: source)
        if hasTags { census.add(page: source) } else { census.add(lines: lines) }
        if parts.isEmpty { legend = AllergenLegend(inLines: lines.map(\.text)) }
        parts += FreeText.tables(in: lines, diagnostics: diagnostics).map { table, category in
            let given = request.columns.filter { table.header.titles.contains($0.title) }
            let roles = ColumnRoles(table, given: given, language: language, mayGuessPrices: true)
            return Part(
                table: roles.table, category: category.map(TextLine.unescaped), given: given)
        }
    }
}
