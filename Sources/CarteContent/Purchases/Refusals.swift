import CarteSite

extension Violation {
    var group: String {
        switch self {
        case .unknownGroup(let group), .unknownChoice(let group, _), .hidden(let group),
            .excluded(let group, _),
            .tooMany(let group), .tooFew(let group):
            group
        }
    }
}

extension Product {
    /// Why a line is refused, and what to do about it.
    func explanation(of violation: Violation) -> String {
        let id = violation.group
        guard let group = groups.first(where: { $0.id == id }) else {
            return "\(name.quoted) has no option \(id.quoted). "
                + (groups.isEmpty ? "Remove it" : id.suggestion(from: groups.map(\.id)))
        }
        let offered = group.choices.map(\.id)
        switch violation {
        case .unknownChoice(_, let choice) where group.isFixed:
            return
                "\(id.quoted) is fixed at \(offered.joined().quoted) for \(name.quoted), so \(choice.quoted) can't be "
                + "chosen. Leave it out"
        case .unknownChoice(_, let choice) where group.withheld.contains { $0.id == choice }:
            return
                "\(name.quoted) is not offered with \(id) \(choice.quoted). Use one of: \(offered.joined(separator: ", "))"
        case .unknownChoice(_, let choice):
            return
                "\(id.quoted) has no choice \(choice.quoted). \(choice.suggestion(from: offered))"
        case .excluded(_, let choice):
            let unless = group.choices.first { $0.id == choice }?.unless
            guard unless != nil else {
                return
                    "\(choice.quoted) doesn't come in the size that is chosen. Change one of them"
            }
            return
                "\(id) \(choice.quoted) is unavailable when \(unless?.inWords ?? ""). Change one of them"
        case .hidden:
            return
                "\(id.quoted) is offered only when \(group.when?.inWords ?? ""). Choose that too, or leave \(id.quoted) out"
        case .tooMany where group.textLimit != nil:
            return "\(id.quoted) takes at most \(group.textLimit ?? 0) characters. Shorten it"
        case .tooMany where group.choices.contains { $0.mostTimes > 1 }:
            let most = group.choices.map(\.mostTimes).max() ?? 1
            return
                "\(name.quoted) allows at most \(group.max) of \(id.quoted), and \(most) of one choice. Choose fewer"
        case .tooMany:
            return "\(name.quoted) allows at most \(group.max) of \(id.quoted). Choose fewer"
        case .tooFew, .unknownGroup:
            return
                "\(name.quoted) needs \(group.min == 1 ? "a choice" : "at least \(group.min) choices") of \(id.quoted). "
                + "Choose from: \(offered.prefix(12).joined(separator: ", "))"
        }
    }
}

extension Condition {
    fileprivate var inWords: String {
        clauses.map { "\($0.group) is \($0.choices.map(\.quoted).joined(separator: " or "))" }
            .joined(separator: " and ")
    }
}
