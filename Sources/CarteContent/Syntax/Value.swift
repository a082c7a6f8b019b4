/// A value from JSON, YAML, Markdown or a table, with where it stands. All formats become this one tree.
struct Value {
    enum Kind {
        case null
        case flag(Bool)
        /// As JSON wrote it.
        case number(String)
        case text(String)
        case list([Value])
        case object([Member])
        /// Part of a Markdown menu, already parsed.
        indirect case prose(Markdown)
    }

    struct Member {
        let key: String
        let position: Position
        let value: Value

        init(_ key: String, _ value: Value, at position: Position? = nil) {
            self.key = key
            self.position = position ?? value.position
            self.value = value
        }
    }

    let kind: Kind
    let position: Position

    init(_ kind: Kind, at position: Position) {
        self.kind = kind
        self.position = position
    }

    var isNull: Bool { if case .null = kind { true } else { false } }
    var members: [Member]? { if case .object(let members) = kind { members } else { nil } }
    var elements: [Value]? { if case .list(let elements) = kind { elements } else { nil } }

    subscript(key: String) -> Value? { members?.first { $0.key == key }?.value }

    /// Text, or a number as it was written.
    var scalar: String? {
        switch kind {
        case .text(let text), .number(let text): text
        default: nil
        }
    }

    /// For a message: "expected a list, but this is text".
    var kindName: String {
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
