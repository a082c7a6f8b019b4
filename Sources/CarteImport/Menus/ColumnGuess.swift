import CarteContent

/// Tells the columns of a table without a header by what they hold.
struct ColumnGuess {
    private(set) var roles: [(role: String, title: String)] = []

    init(_ table: Table) {
        let rows = table.rows.filter { $0.filledCount > 1 }
        let columns = table.header.cells.indices.map { column in rows.compactMap { $0.text(column) }
        }
        func isMostly(_ column: Int, _ test: (String) -> Bool) -> Bool {
            columns[column].count(where: test) * 5 >= max(rows.count, 1) * 4
        }
        func take(_ role: String, _ column: Int?) {
            if let column { roles.append((role, String(column + 1))) }
        }

        let amounts = columns.indices.filter { isMostly($0, PriceParser.isPrice) }
        let clear = amounts.filter { columns[$0].contains { !$0.allSatisfy(\.isNumber) } }
        let candidates = clear.isEmpty ? amounts.filter { $0 > 0 } : clear
        take("price", candidates.count == 1 ? candidates.first : nil)

        let texts = columns.indices.filter { column in
            !amounts.contains(column) && columns[column].contains { $0.contains(where: \.isLetter) }
        }
        let isCode = { (text: String) in
            !text.contains(" ") && text.utf8.allSatisfy { $0 < 0x80 }
                && (text == text.lowercased() || text.contains(where: \.isNumber))
        }
        let wordy = texts.filter { !isMostly($0, isCode) }
        let repeating = wordy.filter { Set(columns[$0]).count * 3 <= columns[$0].count * 2 }
        let varied = (wordy.isEmpty ? texts : wordy).filter { !repeating.contains($0) }
        let name = varied.first { isMostly($0) { _ in true } }
        take("name", name)
        take(
            "category",
            repeating.count == 1 && columns[repeating[0]].count == rows.count ? repeating[0] : nil)
        take(
            "description",
            varied.first { $0 != name && columns[$0].contains { $0.words.count > 2 } })
    }
}
