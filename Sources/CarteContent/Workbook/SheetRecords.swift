import CarteSite

/// A row of one of the workbook's settings sheets, with each cell under its column's key.
struct SheetRecord {
    let position: Position
    var members: [Value.Member] = []
    /// The cells of columns that are titled by a size, each under that size.
    var sizes: [Value.Member] = []

    subscript(key: String) -> Value? {
        get { members.first { $0.key == key }?.value }
        set {
            members.removeAll { $0.key == key }
            if let newValue { members.append(Value.Member(key, newValue)) }
        }
    }

    /// Takes a cell out of the row.
    mutating func remove(_ key: String) -> Value? {
        defer { self[key] = nil }
        return self[key]
    }

    /// The row as the object that a JSON file would hold.
    var value: Value { Value(.object(members), at: position) }
}

/// Turns a settings sheet into records. A column that isn't understood is an error.
struct SheetRecords {
    private enum Role {
        case key(String)
        case size(String)
        case unread
    }

    let kind: SheetKind
    let extras: SheetExtras
    private var diagnostics: Diagnostics { extras.diagnostics }

    func records(in sheet: Sheet) -> [SheetRecord] {
        guard var table = Table(sheet, isTitle: { key(titled: $0) != nil }) else { return [] }
        table.removeUntickedRows()
        extras.placePictures(of: sheet, in: &table, column: columns(of: table, for: "image").first)
        extras.translations.take(from: &table) { key(titled: $0) }
        let needed = kind == .delivery ? nil : kind.columns.entries.first
        if let needed, columns(of: table, for: needed.key).isEmpty {
            diagnostics.error(
                "the \(kind.title) sheet has no column \(needed.title.quoted). Put these titles in its first row: "
                    + kind.columns.entries.prefix(3).map(\.title).joined(separator: ", "),
                at: table.header.position)
            return []
        }
        let roles = table.header.cells.indices.map { role(ofColumn: $0, in: table) }
        return table.rows.map { record(of: $0, roles: roles) }.filter {
            !$0.members.isEmpty || !$0.sizes.isEmpty
        }
    }

    private func record(of row: Table.Row, roles: [Role]) -> SheetRecord {
        var record = SheetRecord(position: row.position)
        for case (let role, let cell?) in zip(roles, row.cells) {
            switch role {
            case .key(let key) where kind == .translations:
                record.members.append(Value.Member(key, cell))
            case .key(let key):
                record.members.append(Value.Member(key, diagnostics.value(ofCell: cell, for: key)))
            case .size(let size): record.sizes.append(Value.Member(size, cell))
            case .unread: break
            }
        }
        return record
    }

    private func columns(of table: Table, for wanted: String) -> [Int] {
        table.header.titles.indices.filter { key(titled: table.header.titles[$0]) == wanted }
    }

    private func key(titled title: String) -> String? {
        guard size(titled: title) == nil else { return nil }
        // Titles are compared by their letters alone, which would lose the meaning of `% off`.
        if kind == .offers, title.contains("%") { return "percent" }
        return kind.columns.key(titled: title)
            ?? kind.keyTables.lazy.compactMap { table in
                table.position(of: title).map { table.names[$0] }
            }.first
    }

    private func size(titled title: String) -> String? {
        let parsed = PriceTitle(title)
        guard kind == .options, parsed.kind != .other, !parsed.rest.isEmpty,
            ColumnNames.form(title) != "groupprice"
        else { return nil }
        return HoursParser.splitOffReason(title).reason ?? parsed.rest
    }

    private func role(ofColumn column: Int, in table: Table) -> Role {
        let cells = table.cells(in: column)
        guard let cell = table.header[column], let title = cell.scalar else {
            if let stray = cells.first {
                diagnostics.error(
                    "this cell's column has no title. Give it one, or title it 'Note' if it is only for you",
                    at: stray.position)
            }
            return .unread
        }
        if let key = key(titled: title) {
            if key == "note", kind != .hours { return .unread }
            if columns(of: table, for: key).first != column {
                diagnostics.error(
                    "two columns both mean \(kind.columns.title(of: key).quoted). Remove one",
                    at: cell.position)
            }
            return .key(key)
        }
        if let size = size(titled: title) { return .size(size) }
        let isTypo = title.nearest(in: kind.columns.entries.map(\.title)) != nil
        // Sizes may have any name. A size that no dish has is reported later, with its choice.
        if kind == .options, !isTypo,
            cells.contains(where: { PriceParser.isPrice($0.scalar ?? "") })
        {
            return .size(title)
        }
        if !cells.isEmpty || table.rows.isEmpty {
            diagnostics.error(
                "the \(kind.title) sheet has no column \(title.quoted). \(kind.columns.suggestion(for: title))",
                at: cell.position)
        }
        return .unread
    }
}

extension Table {
    /// Removes rows that hold only empty tick boxes. A column of tick boxes says FALSE in every
    /// row, even far below the last one that is filled in.
    mutating func removeUntickedRows() {
        rows.removeAll { row in row.cells.allSatisfy { $0 == nil || $0?.scalar == "FALSE" } }
    }
}
