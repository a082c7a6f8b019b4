/// Interface text, written in English and shown in the page's language.
///
/// ```swift
/// Phrase("from {price}", ["price": "$4.50"])
/// ```
public struct Phrase: Component, Sendable {
    package let english: String
    private let values: KeyValuePairs<String, String>

    /// `english` is also the key of its translations. Each `{name}` in it is filled from `values`.
    public init(_ english: String, _ values: KeyValuePairs<String, String> = [:]) {
        self.english = english
        self.values = values
    }

    /// The phrase as text, translated when the page is rendered.
    public var body: Node { Node(.phrase(self)) }

    /// Fills the places in one pass, so that braces in a value are never taken for another place.
    package func text(in translations: [String: String]) -> String {
        let pattern = translations.isEmpty ? english : translations[english] ?? english
        guard !values.isEmpty else { return pattern }
        var text = ""
        var rest = pattern.utf8[...]
        while let close = rest.firstIndex(of: UInt8(ascii: "}")) {
            let open = rest[..<close].lastIndex(of: UInt8(ascii: "{"))
            if let open,
                let value = values.first(where: {
                    $0.key.utf8.elementsEqual(rest[open..<close].dropFirst())
                })
            {
                text += Substring(rest[..<open])
                text += value.value
            } else {
                text += Substring(rest[...close])
            }
            rest = rest[close...].dropFirst()
        }
        return text + Substring(rest)
    }
}
