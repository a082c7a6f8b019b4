/// Finds the first row of a long price table that a selection matches, without trying each.
final class RowIndex: Sendable {
    /// A set of rows, with one bit for each row.
    private typealias Rows = [UInt64]

    private struct Group {
        /// The rows that don't name the group.
        var indifferent: Rows
        var byChoice: [String: Rows] = [:]
    }

    private let conditions: [Condition]
    private let groups: [String: Group]

    init(_ conditions: [Condition]) {
        let none = Rows(repeating: 0, count: (conditions.count + 63) / 64)
        var groups: [String: Group] = [:]
        for (row, condition) in conditions.enumerated() {
            let bit: UInt64 = 1 << (row % 64)
            for clause in condition.clauses {
                if groups[clause.group] == nil {
                    groups[clause.group] = Group(indifferent: none.map(~))
                }
                groups[clause.group]?.indifferent[row / 64] &= ~bit
                for choice in clause.choices {
                    groups[clause.group]?.byChoice[choice, default: none][row / 64] |= bit
                }
            }
        }
        self.conditions = conditions
        self.groups = groups
    }

    func firstRow(holdingIn selection: Selection) -> Int? {
        var candidates = Rows(repeating: .max, count: (conditions.count + 63) / 64)
        for (id, group) in groups {
            let chosen = (selection[id] ?? []).compactMap { group.byChoice[$0] }
            for word in candidates.indices {
                candidates[word] &= chosen.reduce(group.indifferent[word]) { $0 | $1[word] }
            }
        }
        for word in candidates.indices {
            var bits = candidates[word]
            while bits != 0 {
                let row = word * 64 + bits.trailingZeroBitCount
                // A row may name one group twice, which the bits can't express, so check it in
                // full.
                if row < conditions.count, conditions[row].holds(in: selection) { return row }
                bits &= bits - 1
            }
        }
        return nil
    }
}
