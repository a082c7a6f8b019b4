import CarteSupport

/// Interface text, written in English and shown in the page's language.
///
/// ```swift
/// Phrase("from {price}", ["price": "$4.50"])
/// ```
public struct Phrase: Component, Sendable {
    package let english: String
    let values: KeyValuePairs<String, String>

    /// Makes a phrase. `english` is also the key of its translations, and each `{name}` in it is
    /// filled from `values`.
    public init(_ english: String, _ values: KeyValuePairs<String, String> = [:]) {
        self.english = english
        self.values = values
    }

    /// The phrase as text, translated when the page is rendered.
    public var body: Node { Node(gap) }

    package func text(in translations: [String: String]) -> String {
        Self.text(english, values: values, in: translations)
    }

    /// Translates a phrase, picks its plural form, and fills in its values.
    static func text(
        _ english: String, values: some Collection<(key: String, value: String)>,
        in translations: [String: String]
    ) -> String {
        var pattern = translations.isEmpty ? english : translations[english] ?? english
        if Plural.isMarked(pattern) {
            let count = values.first { $0.key == "count" }.flatMap { Int($0.value) }
            pattern = Plural.wording(in: pattern, for: count ?? 0)
        }
        return values.isEmpty ? pattern : Self.fill(pattern, with: values)
    }

    /// Replaces each `{name}` in the pattern with its value. This takes one pass, so that braces
    /// inside a value are never mistaken for a placeholder.
    static func fill(_ pattern: String, with values: some Collection<(key: String, value: String)>)
        -> String
    {
        var text: [UInt8] = []
        var pattern = pattern
        text.reserveCapacity(pattern.utf8.count + 32)
        pattern.withUTF8 { bytes in
            var rest = bytes[...]
            while let close = rest.firstIndex(of: UInt8(ascii: "}")) {
                let open = rest[..<close].lastIndex(of: UInt8(ascii: "{")) ?? close
                let name = rest[open..<close].dropFirst()
                var value =
                    open < close ? values.first { $0.key.utf8.elementsEqual(name) }?.value : nil
                text += Bytes(rebasing: value == nil ? rest[...close] : rest[..<open])
                value?.withUTF8 { text += $0 }
                rest = rest[(close + 1)...]
            }
            text += Bytes(rebasing: rest)
        }
        return String(decoding: text, as: UTF8.self)
    }
}
