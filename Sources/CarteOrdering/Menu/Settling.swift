/// A way in which a wanted selection breaks an item's rules.
package enum Violation: Hashable, Sendable {
    case unknownGroup(String)
    case unknownChoice(group: String, choice: String)
    case hidden(group: String)
    case excluded(group: String, choice: String)
    case tooMany(group: String)
    case tooFew(group: String)
}

extension Product {
    /// Makes the nearest selection that the rules allow, in one pass, and reports what was dropped
    /// or is still missing. A group that `wanted` leaves out takes its defaults.
    /// `Scripts/core/rules/selection.js` is the JavaScript port of this.
    package func settle(_ wanted: Selection) -> (selection: Selection, violations: [Violation]) {
        var selection = Selection()
        var violations = wanted.keys.sorted().filter { id in !groups.contains { $0.id == id } }
            .map(Violation.unknownGroup)
        for group in groups {
            let asked = wanted[group.id]
            guard group.isShown(in: selection) else {
                if asked?.isEmpty == false { violations.append(.hidden(group: group.id)) }
                continue
            }
            if let limit = group.textLimit {
                let text = (asked ?? []).joined(separator: " ").oneLine
                if text.unicodeScalars.count > limit {
                    violations.append(.tooMany(group: group.id))
                }
                if text.isEmpty, group.min > 0 { violations.append(.tooFew(group: group.id)) }
                selection[group.id] = text.isEmpty ? [] : [text]
                continue
            }
            let offered = group.choices.filter { !$0.isExcluded(by: selection) }
            for id in asked ?? [] where !offered.contains(where: { $0.id == id }) {
                let exists = group.choices.contains { $0.id == id }
                violations.append(
                    exists
                        ? .excluded(group: group.id, choice: id)
                        : .unknownChoice(group: group.id, choice: id))
            }
            var chosen: [String] = []
            var isRepeatedTooOften = false
            for choice in offered {
                let times =
                    group.isFixed
                    ? 1 : asked?.count { $0 == choice.id } ?? (choice.isDefault ? 1 : 0)
                if times > choice.mostTimes { isRepeatedTooOften = true }
                chosen += repeatElement(choice.id, count: min(times, choice.mostTimes))
            }
            if isRepeatedTooOften || chosen.count > group.max {
                violations.append(.tooMany(group: group.id))
            }
            if chosen.count < group.min { violations.append(.tooFew(group: group.id)) }
            // An empty answer is kept too, or settling again would bring a declined default back.
            selection[group.id] = Array(chosen.prefix(group.max))
        }
        return (selection, violations)
    }

    /// Whether a group does nothing but reveal others, as "I have special requests" does.
    package func isSwitch(_ group: OptionGroup) -> Bool {
        func names(_ clause: Condition.Clause) -> Bool { clause.group == group.id }
        guard groups.contains(where: { $0.when?.clauses.contains(where: names) == true }) else {
            return false
        }
        let isTick = group.min == 0 && group.choices.count == 1
        let isYesOrNo = Set(group.choices.map(\.id)) == ["yes", "no"]
        let addsNothing = group.choices.allSatisfy {
            $0.price.flat == .zero && $0.allergens.isEmpty
        }
        return (isTick || isYesOrNo) && addsNothing && !group.listsDishes
            && !price.clauses.contains(where: names)
    }

    /// The names of the chosen choices, for a receipt. Typed answers and switches are left out.
    package func details(in selection: Selection) -> [String] {
        groups.lazy.filter { !isSwitch($0) }.flatMap { group in
            group.chosen(in: selection).map { group.name(of: $0, in: selection) }
        }
    }

    /// The chosen choices, in the menu's order.
    package func choices(in selection: Selection) -> [Choice] {
        groups.flatMap { $0.chosen(in: selection) }
    }
}
