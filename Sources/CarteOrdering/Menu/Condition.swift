/// A customer's answers, by group id. Each holds either the ids of the chosen choices, repeated as
/// often as they are taken, or the typed answer.
package typealias Selection = [String: [String]]

/// A test of a selection. It holds when, in every named group, one of the named choices is chosen.
package struct Condition: Hashable, Sendable {
    package struct Clause: Hashable, Sendable {
        package var group: String
        package var choices: [String]

        package init(group: String, choices: [String]) {
            self.group = group
            self.choices = choices
        }
    }

    package var clauses: [Clause]

    package init(_ clauses: [Clause] = []) { self.clauses = clauses }

    package func holds(in selection: Selection) -> Bool {
        clauses.allSatisfy { clause in
            selection[clause.group]?.contains(where: clause.choices.contains) == true
        }
    }
}
