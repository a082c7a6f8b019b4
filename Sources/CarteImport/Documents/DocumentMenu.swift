import CarteContent

/// Reads the menu in a PDF or a Word document, going by the positions and fonts of its words.
struct DocumentMenu {
    private(set) var tables: [Table] = []
    private(set) var legend = AllergenLegend()

    private let census: AmountCensus
    private let diagnostics: Diagnostics

    init(pdf pages: [[TextRun]], path: String, census: AmountCensus, diagnostics: Diagnostics) {
        (self.census, self.diagnostics) = (census, diagnostics)
        read(
            pages.enumerated().map { placed(PageCell.rows(of: $1), as: "\(path)[page \($0 + 1)]") })
    }

    /// A table with titles such as Name and Price is read as a spreadsheet's would be.
    init(
        word blocks: [WordDocument.Block], path: String, census: AmountCensus,
        diagnostics: Diagnostics
    ) {
        (self.census, self.diagnostics) = (census, diagnostics)
        var others: [WordDocument.Block] = []
        var titled: [Table] = []
        for block in blocks {
            guard case .table(let rows) = block, Self.hasTitles(rows) else {
                others.append(block)
                continue
            }
            let placed = placed(table: rows, as: "\(path)[table \(titled.count + 1)]")
            var table = Table(header: placed[0], rows: Array(placed.dropFirst()))
            table.heading = others.reversed().lazy.compactMap(Self.heading).first
            titled.append(table)
        }
        read([placed(PageCell.rows(of: WordDocument.page(of: others)), as: path)])
        tables += titled
    }

    private static func text(of lines: [WordDocument.Line]) -> String {
        lines.map { $0.map(\.text).joined() }.flatMap(\.words).joined(separator: " ")
    }

    private static func heading(in block: WordDocument.Block) -> String? {
        guard case .line(let line) = block, case let text = text(of: [line]) else { return nil }
        return (1...50).contains(text.count) ? text : nil
    }

    private static func hasTitles(_ rows: [WordDocument.Row]) -> Bool {
        let titles = (rows.first ?? []).map(text)
        return rows.count > 1 && titles.contains { ColumnNames.menu.role(of: $0) == "name" }
            && titles.contains(where: MenuColumns.isPriceTitle)
    }

    private mutating func read(_ pages: [[[PageCell]]]) {
        let priceStyle = PricePairing.PriceStyle(rows: pages.flatMap { $0 })
        let lines = pages.flatMap {
            ReadingOrder.sorted(PricePairing.lines(of: $0, priceStyle: priceStyle))
        }
        legend = AllergenLegend(inLines: lines.filter(\.prices.isEmpty).map(\.wholeText))
        if let table = DocumentDishes.table(of: lines) { tables.append(table) }
    }

    /// Registers the rows with the diagnostics as a file with one line for each, so that messages
    /// can quote them.
    /// - Returns: The position of each text in that file.
    private func positions(of rows: [[String]], as label: String) -> [[Position]] {
        let start = Position(file: Int32(diagnostics.files.count), offset: 0)
        var bytes: [UInt8] = []
        let positions = rows.map { row in
            defer { bytes.append(.newline) }
            return row.enumerated().map { index, text in
                if index > 0 { bytes += " | ".utf8 }
                defer { bytes += text.utf8 }
                return start.advanced(by: bytes.count)
            }
        }
        _ = diagnostics.add(label, bytes: bytes)
        return positions
    }

    private func placed(_ rows: [[PageCell]], as label: String) -> [[PageCell]] {
        zip(rows, positions(of: rows.map { $0.map(\.text) }, as: label)).map { row, positions in
            zip(row, positions).map { cell, position in
                census.add(cell.text, at: position)
                var placed = cell
                placed.position = position
                return placed
            }
        }
    }

    private func placed(table rows: [WordDocument.Row], as label: String) -> [Table.Row] {
        let texts = rows.filter { !$0.isEmpty }.map { $0.map(Self.text) }
        let placed = zip(texts, positions(of: texts, as: label)).map { texts, positions in
            Table.Row(
                cells: zip(texts, positions).map { Value(.null, at: $1).with(text: $0) },
                position: positions[0])
        }
        census.add(rows: placed)
        return placed
    }
}
