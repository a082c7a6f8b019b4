import CarteSite

/// A piece of JSON Schema (draft 7), by which editors complete and check the content.
package struct Schema: Sendable {
    private typealias Definition = (name: String, make: @Sendable () -> Schema)

    private var members: [(key: String, value: JSON?)]
    /// The named definitions that this schema refers to.
    private var definitions: [Definition]

    private var json: JSON { .object(members) }

    init(_ members: KeyValuePairs<String, JSON?>, using inner: [Schema] = []) {
        self.members = members.map { ($0, $1) }
        definitions = inner.flatMap(\.definitions)
    }

    /// A copy of the schema with a description, which editors show to the owner.
    func callAsFunction(_ description: String) -> Schema {
        // Draft 7 ignores keys beside `$ref`, so a reference is wrapped in `allOf`.
        var described =
            members.first?.key == "$ref" ? Schema(["allOf": .list([json])], using: [self]) : self
        described.members.insert(("description", .text(description)), at: 0)
        return described
    }

    static let text = Schema(["type": "string"])
    static let flag = Schema(["type": "boolean"])
    /// A list, or a comma list in one text.
    static let texts = Schema(["type": .texts(["array", "string"]), "items": text.json])
    static let anyObject = Schema(["type": "object"])

    static func types(_ names: String...) -> Schema { Schema(["type": .texts(names)]) }
    static func text(matching pattern: String) -> Schema {
        Schema(["type": "string", "pattern": .text(pattern)])
    }
    static func list(of element: Schema) -> Schema {
        Schema(["type": "array", "items": element.json], using: [element])
    }
    static func anyOf(_ forms: Schema...) -> Schema {
        Schema(["anyOf": .list(forms.map(\.json))], using: forms)
    }

    static func integer(_ range: ClosedRange<Int>) -> Schema {
        Schema([
            "type": "integer", "minimum": .integer(range.lowerBound),
            "maximum": .integer(range.upperBound),
        ])
    }

    static func keyword<Keyword: RawRepresentable<String> & CaseIterable>(_: Keyword.Type) -> Schema
    {
        Schema(["enum": .texts(Keyword.allCases.map(\.rawValue))])
    }

    /// An object whose keys are the owner's own.
    static func entries(of value: Schema) -> Schema {
        Schema(
            [
                "type": "object", "properties": ["$schema": text.json],
                "additionalProperties": value.json,
            ], using: [value]
        )
    }

    /// A reference to a definition that is written once, in `parts.json`.
    static func named(_ name: String, _ make: @escaping @Sendable () -> Schema) -> Schema {
        var reference = Schema(["$ref": .text("parts.json#/definitions/" + name)])
        reference.definitions = [(name, make)]
        return reference
    }

    static func object<Key: ContentKey>(_: Key.Type) -> Schema {
        object(String(describing: Key.self), Key.table) { Key.allCases.map { $0.schema } }
    }

    private static func object(
        _ type: String, _ table: KeyTable, values: @escaping @Sendable () -> [Schema]
    ) -> Schema {
        named(type.prefix(1).lowercased() + type.dropFirst().dropLast("Key".count)) {
            let properties = zip(["$schema"] + table.names, [text] + values()).map { ($0, $1.json) }
            return Schema(
                [
                    "type": "object", "properties": .object(properties),
                    "required": table.required.isEmpty ? nil : .texts(table.required),
                    "additionalProperties": .flag(false),
                ], using: values())
        }
    }

    /// A schema for one element or a list of them, such as a file of categories. Editors give
    /// clearer messages for `if` than for `anyOf`.
    static func oneOrList(of element: Schema) -> Schema {
        Schema(
            ["if": ["type": "array"], "then": ["items": element.json], "else": element.json],
            using: [element])
    }

    /// The text of each file that `carte init` puts in `schemas/`.
    package static var files: [String: String] {
        let roots: [String: Schema] = [
            "site": .object(SiteKey.self)("The shop's settings."),
            "menu": .oneOrList(of: .object(CategoryKey.self)),
            "options": .entries(of: .object(GroupKey.self)),
            "offers": .list(of: .object(OfferKey.self)),
            "purchases": .oneOrList(of: .object(PurchaseKey.self)),
        ]
        var parts: [String: JSON] = [:]
        var waiting = roots.values.flatMap(\.definitions)
        while let (name, make) = waiting.popLast() {
            guard parts[name] == nil else { continue }
            let part = make()
            parts[name] = part.json
            waiting += part.definitions
        }
        let definitions = Schema([
            "definitions": .object(parts.sorted { $0.key < $1.key }.map { ($0, $1) })
        ])

        var files: [String: String] = [:]
        for (name, schema) in roots.merging(
            ["parts": definitions], uniquingKeysWith: { root, _ in root })
        {
            let head = Schema([
                "$schema": "http://json-schema.org/draft-07/schema#",
                "title": .text("Carte: " + name),
            ])
            files[name + ".json"] = JSON.object(head.members + schema.members).readable
        }
        return files
    }
}
