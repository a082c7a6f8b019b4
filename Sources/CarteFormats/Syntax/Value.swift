/// A value from JSON, YAML, Markdown or a table, with where it stands.
/// All formats become this one tree.
package struct Value: Sendable {
    package enum Kind: Sendable {
        case null
        case flag(Bool)
        /// A number, with its digits exactly as they were written.
        case number(String)
        case text(String)
        case list([Value])
        case object([Member])
        /// Part of a Markdown menu, already parsed.
        indirect case prose(Markdown)
    }

    package struct Member: Sendable {
        package let key: String
        package let position: Position
        package let value: Value

        package init(_ key: String, _ value: Value, at position: Position? = nil) {
            self.key = key
            self.position = position ?? value.position
            self.value = value
        }
    }

    package let kind: Kind
    package let position: Position

    package init(_ kind: Kind, at position: Position) {
        self.kind = kind
        self.position = position
    }

    package init(_ members: KeyValuePairs<String, Value>, at position: Position) {
        self.init(.object(members.map { Member($0, $1) }), at: position)
    }

    package var isNull: Bool { if case .null = kind { true } else { false } }
    package var members: [Member]? { if case .object(let members) = kind { members } else { nil } }
    package var elements: [Value]? { if case .list(let elements) = kind { elements } else { nil } }

    package subscript(key: String) -> Value? { members?.first { $0.key == key }?.value }

    /// Text, or a number as it was written.
    package var scalar: String? {
        switch kind {
        case .text(let text), .number(let text): text
        default: nil
        }
    }

    /// The kind of value in words, for a message such as "expected a list, but this is text".
    package var kindName: String {
        switch kind {
        case .null: "empty"
        case .flag(let flag): String(flag)
        case .number: "a number"
        case .text, .prose: "text"
        case .list: "a list"
        case .object: "a set of keys in { }"
        }
    }
}

extension Value {
    /// An object with those of the fields that have a value.
    package init(skippingNil fields: KeyValuePairs<String, Value?>, at position: Position) {
        let members = fields.compactMap { key, value in value.map { Value.Member(key, $0) } }
        self.init(.object(members), at: position)
    }
}
