/// Puts settings from several places into one tree. A setting that stands in two is an error.
struct SettingsMerger {
    /// The settings that can't be partly in `site.json` and partly in the workbook.
    private static let wholeSettings = ["hours", "address", "pay"]

    let diagnostics: Diagnostics
    /// Whether both sides are rows of one workbook.
    let isOneFile: Bool

    func merged(_ first: Value, _ second: Value, path: [String] = []) -> Value {
        let isWhole = !isOneFile && Self.wholeSettings.contains(path.last?.keyForm ?? "")
        if var members = first.members, let others = second.members, !isWhole {
            for other in others {
                guard let index = members.firstIndex(where: { $0.key.keyForm == other.key.keyForm })
                else {
                    members.append(other)
                    continue
                }
                let own = members[index]
                let value = merged(own.value, other.value, path: path + [own.key])
                members[index] = Value.Member(own.key, value, at: own.position)
            }
            return Value(.object(members), at: first.position)
        }
        if first.isNull || path == ["format"] { return second }
        // A section that is set to yes merges with its detailed settings. One that is set to no
        // stays off, and the workbook may keep its details for later.
        for (part, other) in [(first, second), (second, first)] where other.members != nil {
            if part.asFlag == true { return other }
            if part.asFlag == false, isOneFile { return part }
        }
        let name = SettingPath.title(of: path.joined(separator: "."))
        diagnostics.error(
            "\(name.quoted) is set here and also at \(diagnostics.placeInWords(of: first.position)). Keep just one",
            at: second.position)
        return first
    }

    /// Makes lists of settings such as `ordering.pay.1.name` and `ordering.pay.2.name`.
    static func withNumberedLists(_ value: Value, isList: Bool = false) -> Value {
        guard let members = value.members else { return value }
        let numbered = members.compactMap { member in Int(member.key).map { ($0, member.value) } }
        if isList, !members.isEmpty, numbered.count == members.count {
            return Value(.list(numbered.sorted { $0.0 < $1.0 }.map(\.1)), at: value.position)
        }
        let inner = members.map { member in
            let lists = ["pay", "charges", "zones", "taxes", "printers"]
            let isList = lists.contains(member.key.keyForm)
            return Value.Member(
                member.key, withNumberedLists(member.value, isList: isList), at: member.position)
        }
        return Value(.object(inner), at: value.position)
    }
}
