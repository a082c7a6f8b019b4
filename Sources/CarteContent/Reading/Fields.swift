/// An object's members under their proper keys. A null counts as absent.
struct Fields {
    let names: FieldNames
    let position: Position
    /// True when a key was refused as a slip, so that its absence needs no second error.
    fileprivate(set) var hasSlip = false
    /// The members under no known key.
    fileprivate(set) var ignored: [Value.Member] = []
    fileprivate var values: [Value?]

    subscript(key: String) -> Value? {
        guard let index = names.exactIndex(of: key), let value = values[index], !value.isNull else { return nil }
        return value
    }
}

extension Reader {
    func fields(_ value: Value?, _ names: FieldNames) -> Fields? {
        guard let value else { return nil }
        guard let members = value.members else { return mismatch(value, "\(names.subject), as keys and values in { }") }
        var fields = Fields(
            names: names, position: value.position, values: Array(repeating: nil, count: names.keys.count))
        for member in members {
            if let index = names.index(of: member.key) {
                guard fields.values[index] != nil else {
                    fields.values[index] = member.value
                    continue
                }
                // Two names for a later key, such as `published` and `active`, once built with a warning.
                if index < names.releasedKeys.count {
                    refuseTwin(member)
                } else {
                    diagnostics.warn(
                        "\(member.key.quoted) is ignored, since \(names.keys[index].quoted) is given already. Keep one",
                        at: member.position)
                }
            } else if member.key != "$schema" {
                fields.ignored.append(member)
                if refuseUnknown(member, among: names) { fields.hasSlip = true }
            }
        }
        return fields
    }

    /// The members of an object whose keys are the owner's own, such as sizes or days.
    func entries(_ value: Value?, _ expected: @autoclosure () -> String) -> [Value.Member] {
        guard let value else { return [] }
        guard let members = value.members else { return mismatch(value, expected()) ?? [] }
        var seen: Set<String> = []
        return members.filter { member in
            let isNew = seen.insert(member.key.trimmed).inserted
            if !isNew { refuseTwin(member) }
            return isNew && member.key != "$schema"
        }
    }

    func require(_ key: String, in fields: Fields, like example: String) -> Value? {
        if let value = fields[key] { return value }
        if !fields.hasSlip {
            diagnostics.error(
                "\(fields.names.subject) needs \(key.quoted). Add it, like \"\(key)\": \(example)", at: fields.position)
        }
        return nil
    }

    private func refuseTwin(_ member: Value.Member) {
        diagnostics.error("\(member.key.quoted) is given twice. Keep one", at: member.position)
    }

    /// Returns whether the key is a slip for a known one.
    private func refuseUnknown(_ member: Value.Member, among names: FieldNames) -> Bool {
        if let meant = member.key.nearest(in: names.releasedKeys) {
            diagnostics.error("unknown key \(member.key.quoted). Did you mean \(meant.quoted)?", at: member.position)
            return true
        }
        if unknownKeys[member.position.file, default: []].insert(member.key.keyForm).inserted {
            diagnostics.warn(
                "unknown key \(member.key.quoted) is ignored. "
                    + (member.key.nearest(in: names.keys).map { "Did you mean \($0.quoted)?" }
                        ?? "The keys of \(names.subject) are: " + names.keys.joined(separator: ", ")),
                at: member.position)
        }
        return false
    }
}
