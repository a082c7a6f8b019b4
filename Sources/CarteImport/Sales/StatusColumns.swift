import CarteContent

/// The columns that say whether a row is a sale, a refund or neither. A till may have several of
/// each.
struct StatusColumns {
    enum Verdict: Equatable {
        case sale
        case refund
        /// The row is voided or refunded. The text is the till's word for that.
        case takenBack(String)
        /// The status can't be understood. The text is the message that says so.
        case unknown(String)
    }

    /// Under these titles a till may as well list its kinds of dishes, or its customers' addresses.
    private static let vagueTitles = Set("type kind typ art tipo state 種別 区分 類型 类型".words)
    private static let roles = ["void", "refunded", "return", "status", "kind"]

    private let titles: [String]
    private let isTrusted: Bool
    private(set) var columns: [(role: String, column: Int)] = []
    /// A warning for each column with unknown words, whose rows count as sales all the same.
    private(set) var warnings: [(message: String, position: Position)] = []

    /// - Parameters:
    ///   - found: The best column for each role.
    ///   - isTrusted: Whether the owner has said that unknown words mean a sale.
    init(in table: Table, found: [String: Int], isTrusted: Bool) {
        titles = table.header.titles
        self.isTrusted = isTrusted
        let foundRoles = Dictionary(found.map { ($1, $0) }) { first, _ in first }
        for (column, title) in titles.enumerated() {
            guard let role = foundRoles[column] ?? ColumnNames.sales.role(of: title),
                Self.roles.contains(role)
            else { continue }
            let words = ["status", "kind"].contains(role) ? Self.words(in: column, of: table) : []
            let unknown = words.filter { RowStatus($0.scalar ?? "") == nil }
            let isSomethingElse =
                Self.vagueTitles.contains(ColumnNames.form(title)) && !unknown.isEmpty
                && unknown.count == words.count
            if !isSomethingElse { columns.append((role, column)) }
            guard let first = unknown.first, isSomethingElse || isTrusted else { continue }
            let named = unknown.compactMap { $0.scalar?.quoted }.abridged
            let message =
                "rows with \(named) under \(title.quoted) count as sales. "
                + "If one of these words doesn't mean a sale, write 'Refund' or 'Void' in its place"
            warnings.append((message, first.position))
        }
    }

    /// - Parameter isNegative: Whether the row's amount or quantity is below zero.
    func verdict(on row: Table.Row, isNegative: Bool) -> Verdict {
        let verdicts = columns.compactMap { role, column in
            row[column].map { verdict(on: $0, role: role, column: column, isNegative: isNegative) }
        }
        let takenBack = verdicts.first { if case .takenBack = $0 { true } else { false } }
        let unknown = verdicts.first { if case .unknown = $0 { true } else { false } }
        return takenBack ?? unknown ?? (verdicts.contains(.refund) ? .refund : .sale)
    }

    /// Whether a column of types calls the row a refund, whatever became of it.
    func isTypedAsRefund(_ row: Table.Row) -> Bool {
        columns.contains { role, column in
            row[column].map { verdict(on: $0, role: role, column: column, isNegative: false) }
                == .refund
        }
    }

    private func verdict(on cell: Value, role: String, column: Int, isNegative: Bool) -> Verdict {
        let text = cell.scalar ?? ""
        guard role == "status" || role == "kind" else {
            // A column of refunded amounts holds zero for a sale that stands.
            let isZero = PriceParser.isPrice(text) && !text.hasNonZeroDigit
            if cell.asFlag == false || isZero { return .sale }
            if cell.asFlag == true { return role == "return" ? .refund : .takenBack(role) }
            return .unknown(
                "whether it was \(role == "void" ? "voided" : "refunded") is neither yes nor no")
        }
        guard !SalesTable.meansBlank(text) else { return .sale }
        // A type says what this row is. A status says what became of the sale in it.
        switch (RowStatus(text), isType: role == "kind") {
        case (.sale, _): return .sale
        case (.refund, true), (.refunded, true), (.partialRefund, true): return .refund
        case (.void, true) where isNegative, (.refund, false) where isNegative: return .refund
        case (.partialRefund, false) where isNegative: return .refund
        case (.void, _), (.refund, false), (.refunded, false): return .takenBack(text)
        case (.partialRefund, false), (nil, _):
            guard !isTrusted else { return .sale }
            return .unknown(
                "\(text.quoted) under \(titles[column].quoted) doesn't say whether it was paid in full. "
                    + "Write 'Sale', 'Refund' or 'Void' there, or add --trust to count it as a sale"
            )
        }
    }

    /// The first cell with each of a column's texts.
    private static func words(in column: Int, of table: Table) -> [Value] {
        var seen: Set<String> = []
        return table.cells(in: column).filter { cell in
            cell.scalar.map { !SalesTable.meansBlank($0) && seen.insert($0).inserted } ?? false
        }
    }
}
