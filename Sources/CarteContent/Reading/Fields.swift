import CarteSite

/// An object's members under their proper keys. A null counts as absent.
package struct Fields<Key: ContentKey> {
    let position: Position
    /// True when a key was refused as a slip, so that its absence needs no second error.
    fileprivate(set) var hasSlip = false
    /// The members under no known key.
    fileprivate(set) var ignored: [Value.Member] = []
    fileprivate var values: [(name: String, value: Value)] = []

    package subscript(key: Key) -> Value? {
        member(named: key.rawValue).flatMap { $0.isNull ? nil : $0 }
    }

    /// Even as a null.
    func has(_ key: Key) -> Bool { member(named: key.rawValue) != nil }

    mutating func set(_ key: Key, to value: Value?) {
        values.removeAll { $0.name == key.rawValue }
        if let value { values.append((key.rawValue, value)) }
    }

    /// Lengths are compared first, since telling two strings apart is slow and this runs for every
    /// key.
    fileprivate func member(named name: String) -> Value? {
        let length = name.utf8.count
        for index in values.indices
        where values[index].name.utf8.count == length && values[index].name == name {
            return values[index].value
        }
        return nil
    }
}

extension Reader {
    package func fields<Key>(_ value: Value?, _: Key.Type) -> Fields<Key>? {
        guard let value else { return nil }
        let table = Key.table
        guard let members = value.members else {
            return mismatch(value, "\(table.subject), as keys and values in { }")
        }
        var fields = Fields<Key>(position: value.position)
        fields.values.reserveCapacity(members.count)
        for member in members {
            guard let name = table.key(named: member.key)?.rawValue else {
                guard member.key != "$schema" else { continue }
                fields.ignored.append(member)
                if refuseUnknown(member, among: table) { fields.hasSlip = true }
                continue
            }
            if fields.member(named: name) == nil {
                fields.values.append((name, member.value))
            } else if table.isReleased(name) {
                refuseTwin(member)
            } else {
                // Two names for a later key, such as `published` and `active`, once built with a
                // warning.
                diagnostics.warn(
                    "\(member.key.quoted) is ignored, since \(name.quoted) is given already. Keep one",
                    at: member.position)
            }
        }
        return fields
    }

    /// The members of an object whose keys are the owner's own, such as sizes or days.
    package func entries(_ value: Value?, _ expected: @autoclosure () -> String) -> [Value.Member] {
        guard let value else { return [] }
        guard let members = value.members else { return mismatch(value, expected()) ?? [] }
        var seen: Set<String> = []
        return members.filter { member in
            let isNew = seen.insert(member.key.trimmed).inserted
            if !isNew { refuseTwin(member) }
            return isNew && member.key != "$schema"
        }
    }

    func require<Key>(_ key: Key, in fields: Fields<Key>, like example: String) -> Value? {
        if let value = fields[key] { return value }
        if !fields.hasSlip {
            diagnostics.error(
                "\(Key.table.subject) needs \(key.rawValue.quoted). Add it, like \"\(key.rawValue)\": \(example)",
                at: fields.position)
        }
        return nil
    }

    private func refuseTwin(_ member: Value.Member) {
        diagnostics.error("\(member.key.quoted) is given twice. Keep one", at: member.position)
    }

    /// Returns whether the key is a slip for a known one.
    private func refuseUnknown(_ member: Value.Member, among table: KeyTable<some ContentKey>)
        -> Bool
    {
        if let meant = member.key.nearest(in: table.releasedNames) {
            diagnostics.error(
                "unknown key \(member.key.quoted). Did you mean \(meant.quoted)?",
                at: member.position)
            return true
        }
        if table.refusesUnknown {
            diagnostics.error(
                "unknown key \(member.key.quoted). The keys of \(table.subject) are: "
                    + table.names.joined(separator: ", "),
                at: member.position)
            return true
        }
        if unknownKeys[member.position.file, default: []].insert(member.key.keyForm).inserted {
            diagnostics.warn(
                "unknown key \(member.key.quoted) is ignored. "
                    + (member.key.nearest(in: table.names).map { "Did you mean \($0.quoted)?" }
                        ?? "The keys of \(table.subject) are: "
                        + table.names.joined(separator: ", ")),
                at: member.position)
        }
        return false
    }
}
