import CarteSite

/// An object's members under their proper keys. A null counts as absent.
package struct Fields<Key: ContentKey> {
    let position: Position
    fileprivate var members: SortedMembers

    /// Whether an unknown key was reported as an error. It may be a misspelling of a required key,
    /// whose absence then needs no second error.
    var hasSlip: Bool { members.hasSlip }
    /// The members that aren't read, because their key is unknown or duplicates another.
    var ignored: [Value.Member] { members.ignored }

    package subscript(key: Key) -> Value? {
        members.value(at: key.ordinal).flatMap { $0.isNull ? nil : $0 }
    }

    /// Whether the key is present, even if its value is null.
    func has(_ key: Key) -> Bool { members.value(at: key.ordinal) != nil }

    mutating func set(_ key: Key, to value: Value?) {
        members.known.removeAll { $0.ordinal == key.ordinal }
        if let value { members.known.append((key.ordinal, value)) }
    }

    /// Adds the members that `other` ignored, so that the checks on ignored members see them too.
    mutating func addIgnored(of other: Fields) {
        members.ignored += other.ignored
        members.hasSlip = hasSlip || other.hasSlip
    }
}

private struct SortedMembers {
    var known: [(ordinal: Int, value: Value)] = []
    var ignored: [Value.Member] = []
    var hasSlip = false

    @inline(__always) func value(at ordinal: Int) -> Value? {
        known.indices.first { known[$0].ordinal == ordinal }.map { known[$0].value }
    }
}

extension ContentKey {
    /// The index of the key's case, which is all that a plain enum stores. Comparing indices is
    /// faster than `==`, which would compare the names for every key of every object.
    fileprivate var ordinal: Int { withUnsafeBytes(of: self) { Int($0.first ?? 0) } }
}

extension Reader {
    package func fields<Key>(_ value: Value?, _: Key.Type) -> Fields<Key>? {
        guard let value, let members = members(of: value, by: Key.table) else { return nil }
        return Fields(position: value.position, members: members)
    }

    private func members(of value: Value, by table: KeyTable) -> SortedMembers? {
        guard let members = value.members else {
            return mismatch(value, "\(table.subject), as keys and values in { }")
        }
        var sorted = SortedMembers()
        sorted.known.reserveCapacity(members.count)
        for member in members where member.key != "$schema" {
            guard let ordinal = table.position(of: member.key) else {
                sorted.ignored.append(member)
                if refuseUnknown(member, among: table) { sorted.hasSlip = true }
                continue
            }
            if sorted.value(at: ordinal) == nil {
                sorted.known.append((ordinal, member.value))
            } else if table.isReleased(member.key) {
                refuseDuplicate(member)
            } else {
                // Giving a newer key under two names, such as `published` and `active`, is only a
                // warning, because an earlier release built such content.
                sorted.ignored.append(member)
                diagnostics.warn(
                    "\(member.key.quoted) is ignored, since \(table.names[ordinal].quoted) is given already. Keep one",
                    at: member.position)
            }
        }
        return sorted
    }

    /// The members of an object whose keys are the owner's own, such as sizes or days.
    package func entries(_ value: Value?, _ expected: @autoclosure () -> String) -> [Value.Member] {
        guard let value else { return [] }
        guard let members = value.members else { return mismatch(value, expected()) ?? [] }
        var seen: Set<String> = []
        return members.filter { member in
            let isNew = seen.insert(member.key.trimmed).inserted
            if !isNew { refuseDuplicate(member) }
            return isNew && member.key != "$schema"
        }
    }

    func require<Key>(_ key: Key, in fields: Fields<Key>, like example: String) -> Value? {
        if let value = fields[key] { return value }
        if !fields.hasSlip {
            let fix = diagnostics.wording(
                at: fields.position, inFile: "Add it, like \"\(key.rawValue)\": \(example)",
                inWorkbook: "Fill it in")
            diagnostics.error(
                "\(subject(of: Key.table, at: fields.position)) needs \(key.rawValue.quoted). \(fix)",
                at: fields.position)
        }
        return nil
    }

    private func subject(of table: KeyTable, at position: Position) -> String {
        table === SiteKey.table && diagnostics.isInShopWorkbook(position)
            ? "the Shop sheet" : table.subject
    }

    private func refuseDuplicate(_ member: Value.Member) {
        diagnostics.error("\(member.key.quoted) is given twice. Keep one", at: member.position)
    }

    /// Reports an unknown key. Returns true if that was an error, and false if the key is ignored
    /// with a warning.
    private func refuseUnknown(_ member: Value.Member, among table: KeyTable) -> Bool {
        let unknown = "unknown key \(member.key.quoted)"
        func fix(from names: [String]) -> String {
            member.key.nearest(in: names).map { "Did you mean \($0.quoted)?" }
                ?? "The keys of \(subject(of: table, at: member.position)) are: "
                + table.names.joined(separator: ", ")
        }
        if table.refusesUnknown || diagnostics.isInShopWorkbook(member.position)
            || member.key.nearest(in: table.releasedNames) != nil
        {
            diagnostics.error("\(unknown). \(fix(from: table.names))", at: member.position)
            return true
        }
        if unknownKeys[member.position.file, default: []].insert(member.key.keyForm).inserted {
            diagnostics.warn(
                "\(unknown) is ignored. \(fix(from: table.names))", at: member.position)
        }
        return false
    }
}
