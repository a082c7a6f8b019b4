extension Table {
    /// The first column whose title has one of these forms.
    package func column(titled forms: String...) -> Int? {
        header.titles.firstIndex { forms.contains(ColumnNames.form($0)) }
    }

    package func cells(in column: Int) -> [Value] { rows.compactMap { $0[column] } }

    /// Adds a column. It goes in front, so that a row with too many cells still ends past the
    /// header.
    package mutating func addColumn(_ title: String, cells: [Value?]) {
        header.cells.insert(Value(.text(title), at: header.position), at: 0)
        for index in rows.indices { rows[index].cells.insert(cells[index], at: 0) }
    }

    package mutating func removeColumns(_ columns: [Int]) {
        for column in Set(columns).sorted(by: >) {
            header.cells.remove(at: column)
            for index in rows.indices where column < rows[index].cells.count {
                rows[index].cells.remove(at: column)
            }
        }
    }

    /// Gives each cell of a column that isn't blank a new value.
    package mutating func rewrite(_ column: Int?, _ change: (Value) -> Value?) {
        guard let column else { return }
        for index in rows.indices {
            if let cell = rows[index][column] { rows[index].cells[column] = change(cell) }
        }
    }
}

extension Table.Row {
    package mutating func set(_ column: Int, to value: Value?) {
        cells += repeatElement(nil, count: max(column + 1 - cells.count, 0))
        cells[column] = value
    }
}

extension Value {
    /// A text value at this value's position. Nil if the text is empty.
    package func with(text: String) -> Value? {
        text.isEmpty ? nil : Value(.text(text), at: position)
    }
}
