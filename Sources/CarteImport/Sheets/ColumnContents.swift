import CarteContent

/// Tells what kind of thing each column of a table holds, whatever its title.
struct ColumnContents {
    /// Only this many rows are looked at, since more would not change the result.
    private static let sampleSize = 300

    private let rowCount: Int
    private let columns: [[String]]

    init(_ table: Table) {
        let rows = Array(
            table.rows.lazy.filter { $0.filledCount > 1 && $0.holdsAmount }.prefix(Self.sampleSize))
        rowCount = rows.count
        columns = table.header.cells.indices.map { column in rows.compactMap { $0.text(column) } }
    }

    private func isMostly(_ column: Int, _ test: (String) -> Bool) -> Bool {
        columns[column].count(where: test) * 5 >= max(rowCount, 1) * 4
    }

    func holdsAmounts(_ column: Int) -> Bool { isMostly(column, Self.isPrice) }

    static func isPrice(_ text: String) -> Bool {
        PriceCell.isAnyPrice(text)
            || (text.contains("/") && (try? PriceParser.sizes(in: text)) != nil)
    }

    func holdsClearAmounts(_ column: Int) -> Bool {
        holdsAmounts(column) && columns[column].contains { !$0.allSatisfy(\.isNumber) }
    }

    /// Whether a column numbers the rows 1, 2, 3. The count may start again under each heading.
    func countsRows(_ column: Int) -> Bool {
        let numbers = columns[column].compactMap { Int32($0).map(Int.init) }
        return numbers.count == columns[column].count && numbers.count > 1
            && zip(numbers, numbers.dropFirst()).allSatisfy { $1 == $0 + 1 || $1 == 1 }
    }

    private func holdsWords(_ column: Int) -> Bool {
        !holdsAmounts(column) && columns[column].contains { $0.contains(where: \.isLetter) }
    }

    /// Whether a column holds codes such as `soup-1` or `A12`.
    func holdsCodes(_ column: Int) -> Bool {
        isMostly(column) { text in
            !text.contains(" ") && text.isASCII
                && (text == text.lowercased() || text.contains(where: \.isNumber))
        }
    }

    /// Whether every row has one of a few words.
    func repeatsWords(_ column: Int) -> Bool {
        holdsWords(column) && Set(columns[column]).count * 3 <= columns[column].count * 2
            && columns[column].count == rowCount
    }

    func holdsNames(_ column: Int) -> Bool {
        let hasOtherWords = columns.indices.contains { holdsWords($0) && !holdsCodes($0) }
        return holdsWords(column) && isMostly(column) { _ in true }
            && !(hasOtherWords && holdsCodes(column))
            && Set(columns[column]).count * 3 > columns[column].count * 2
    }

    /// Whether most of a column's filled cells are sentences. The column may have blanks.
    func holdsSentences(_ column: Int) -> Bool {
        holdsWords(column)
            && columns[column].count { $0.words.count > 3 || $0.contains(", ") } * 2
                > columns[column].count
    }

    func holdsPhrases(_ column: Int) -> Bool {
        holdsWords(column) && Set(columns[column]).count * 3 > columns[column].count * 2
            && columns[column].contains { $0.words.count > 2 }
    }
}

extension Table.Row {
    var holdsAmount: Bool { cells.contains { $0?.scalar.map(ColumnContents.isPrice) == true } }

    static func banner(_ title: Value?, at position: Position) -> Self {
        var row = Table.Row(cells: [title], position: position)
        row.isBanner = true
        return row
    }
}
