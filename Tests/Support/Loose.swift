import Foundation

/// JSON as Foundation reads it, so that tests judge carte's output with a parser other than
/// carte's.
package struct Loose {
    package let raw: Any?

    package init(_ text: String) throws {
        raw = try JSONSerialization.jsonObject(with: Data(text.utf8), options: .fragmentsAllowed)
    }
    package init(file: String) throws {
        try self.init(String(contentsOfFile: file, encoding: .utf8))
    }
    private init(raw: Any?) { self.raw = raw }

    package subscript(key: String) -> Loose { Loose(raw: (raw as? [String: Any])?[key]) }

    package var text: String { raw as? String ?? "" }
    package var list: [Loose] { (raw as? [Any] ?? []).map(Loose.init(raw:)) }
    package var members: [String: Loose] {
        (raw as? [String: Any] ?? [:]).mapValues(Loose.init(raw:))
    }
    /// A decimal string without its point.
    package var minorUnits: Int { Int(text.replacing(".", with: "")) ?? .min }

    package var encoded: String {
        let data = try? JSONSerialization.data(
            withJSONObject: raw ?? NSNull(), options: .fragmentsAllowed)
        return String(decoding: data ?? Data(), as: UTF8.self)
    }
}
