import CarteContent

/// Gives a usual title to each column whose own is missing or unknown, by what the column holds.
struct ColumnRoles {
    /// The titles of columns whose numbers aren't money. These and `kinds` are model-translated.
    private static let measures = ColumnNames.forms(
        ofWords:
            """
            g gr gram grams gramm grammes gramos weight gewicht poids peso вес вага граммы грами выход вихід ml volume
            объем kcal calories qty quantity menge anzahl stock count year age phone zip hours minutes 重量 数量 數量
            """)
    private static let kinds = ColumnNames.forms(
        ofWords:
            "type kind typ art sorte genre tipo tipologia rodzaj soort тип вид 種別 区分 類型 类型 종류")

    private(set) var table: Table
    /// The guesses in words for a warning, such as "'Rate' for the price".
    private(set) var guesses: [String] = []
    private let given: [(role: String, title: String)]

    static func isMeasureTitle(_ title: String) -> Bool {
        title.split { !$0.isLetter }.contains { measures.contains(ColumnNames.form(String($0))) }
    }

    /// The `name` of `name_el`, `nameEl` or `Name (el)`, where `el` is the shop's language.
    static func stem(of title: String, in language: String) -> String? {
        let (form, code) = (ColumnNames.form(title), language.prefix { $0 != "-" }.lowercased())
        guard form.hasSuffix(code), !ColumnNames.menu.knows(title) else { return nil }
        let stem = String(form.dropLast(code.count))
        return ColumnNames.menu.knows(stem) ? stem : nil
    }

    /// - Parameter mayGuessPrices: False where another sheet of the workbook has a column titled as
    ///   a price.
    init(
        _ table: Table, given: [(role: String, title: String)], language: String,
        mayGuessPrices: Bool
    ) {
        (self.table, self.given) = (table, given)
        for (column, title) in table.header.titles.enumerated()
        where !given.contains(where: { $0.title == title }) {
            guard let stem = Self.stem(of: title, in: language),
                let role = ColumnNames.menu.role(of: stem),
                !self.table.header.titles.contains(where: { ColumnNames.menu.role(of: $0) == role })
            else { continue }
            retitle(column, as: role)
        }
        if mayGuessPrices { guessPrice() }
        guard hasPrices else { return }
        moveNameOffNumbers()
        guessName()
        guessDescription()
        guessCategory()
    }

    private var roles: [String: [Int]] {
        (try? ColumnNames.menu.match(table.header.titles, given: given)) ?? [:]
    }

    private var hasPrices: Bool {
        column(for: "price") != nil || table.header.titles.contains(where: MenuColumns.isPriceTitle)
    }

    private var freeColumns: [Int] { table.header.cells.indices.filter(isFree) }

    private func column(for role: String) -> Int? { roles[role]?.first }

    private func isFree(_ column: Int) -> Bool {
        !roles.values.joined().contains(column)
            && !MenuColumns.isPriceTitle(table.header.text(column) ?? "")
    }

    private mutating func retitle(_ column: Int, as role: String) {
        let title = table.header.text(column)
        guesses.append("\(title?.quoted ?? "column \(column + 1)") for the \(role)")
        let position = table.header[column]?.position ?? table.header.position
        table.header.set(column, to: Value(.text(role), at: position))
    }

    private mutating func guessPrice() {
        guard !hasPrices else { return }
        let contents = ColumnContents(table)
        let amounts = freeColumns.filter {
            contents.holdsAmounts($0) && !contents.countsRows($0)
                && !Self.isMeasureTitle(table.header.text($0) ?? "")
        }
        let inCurrency = amounts.filter { PriceParser.namesCurrency(table.header.text($0) ?? "") }
        let candidates = inCurrency.isEmpty ? amounts : inCurrency
        guard candidates.count == 1 else { return }
        // A currency stays in the title, so that it is later checked against the shop's.
        let title = inCurrency.isEmpty ? "" : " (\(table.header.texts[candidates[0]]))"
        retitle(candidates[0], as: "price")
        table.header.set(
            candidates[0], to: table.header[candidates[0]]?.with(text: "price" + title))
    }

    /// A title may be centred over the rows' numbers and the names together.
    private mutating func moveNameOffNumbers() {
        guard let name = column(for: "name"), name + 1 < table.header.cells.count,
            table.header[name + 1] == nil, case let contents = ColumnContents(table),
            contents.holdsAmounts(name), contents.holdsNames(name + 1)
        else { return }
        table.header.cells.swapAt(name, name + 1)
    }

    private mutating func guessName() {
        guard column(for: "name") == nil else { return }
        let contents = ColumnContents(table)
        let names = freeColumns.filter(contents.holdsNames)
        // Of two such columns, the one with sentences is the description. Two short ones may be
        // anything, so neither is taken.
        let short = names.count > 1 ? names.filter { !contents.holdsSentences($0) } : names
        if short.count == 1 { retitle(short[0], as: "name") }
    }

    private mutating func guessDescription() {
        // Beside a column of allergens, an untitled one may hold more of them.
        guard column(for: "description") == nil, column(for: "allergens") == nil else { return }
        let words = ColumnNames.menu.names(for: "description").filter { $0.count > 7 }
        let untitled = freeColumns.filter { column in
            table.header.text(column).map { words.contains(where: ColumnNames.form($0).contains) }
                ?? true
        }
        guard !untitled.isEmpty,
            let column = untitled.first(where: ColumnContents(table).holdsSentences)
        else { return }
        retitle(column, as: "description")
    }

    private mutating func guessCategory() {
        guard column(for: "category") == nil,
            let kind = freeColumns.first(where: {
                Self.kinds.contains(ColumnNames.form(table.header.texts[$0]))
            }),
            ColumnContents(table).repeatsWords(kind)
        else { return }
        retitle(kind, as: "category")
    }
}
