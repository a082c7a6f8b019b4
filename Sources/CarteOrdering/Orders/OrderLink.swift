import Foundation

/// The fragment of an order's link: `VERSION.DATA.CHECK`, as docs/reference/formats.md describes.
/// `Scripts/core/rules/link.js` is the JavaScript port of this.
package enum OrderLink {
    package enum Failure: Error, Equatable {
        /// The link has no fragment.
        case missing
        /// A later version of Carte wrote it.
        case newer
        case damaged
    }

    private static let versions = 1...2
    private static let longestData = 200_000

    /// Reads a link. Only the browser writes them.
    /// - Parameters:
    ///   - link: A whole link, or its fragment.
    ///   - fields: The ids of the customer's fields, in the link's order.
    package static func request(in link: String, fields: [String]) throws(Failure) -> OrderRequest {
        let parts = fragment(of: link).split(separator: ".", omittingEmptySubsequences: false)
            .map(String.init)
        guard parts != [""] else { throw .missing }
        guard parts.count >= 3, parts[0].allSatisfy(\.isNumber), let written = Int(parts[0]) else {
            throw .damaged
        }
        guard written <= versions.upperBound || parts[2].isEmpty else { throw .newer }
        guard versions.map(String.init).contains(parts[0]), parts[1].utf8.count <= longestData,
            parts[2] == check(of: parts[1]),
            let json = text(fromBase64: parts[1]),
            let data = try? JSONDecoder()
                .decode(LinkData.self, from: Data(withoutHalfCharacters(json).utf8)),
            let request = data.request(fields: fields)
        else { throw .damaged }
        return request
    }

    private static func fragment(of link: String) -> Substring {
        guard link.contains("#") || !link.contains("://") else { return "" }
        let afterSign = link.split(separator: "#", omittingEmptySubsequences: false).last ?? ""
        var fragment = afterSign.drop(while: \.isWhitespace).prefix { !$0.isWhitespace }
        // A chat app may take the full stop or bracket after a link for a part of it.
        for _ in 0..<5 where fragment.last.map(".,;:!?)]".contains) == true {
            fragment.removeLast()
        }
        return fragment
    }

    private static func check(of data: String) -> String { String(data.checksum, radix: 36) }

    private static func text(fromBase64 data: String) -> String? {
        let padding = String(repeating: "=", count: (4 - data.utf8.count % 4) % 4)
        let bytes = Data(
            base64Encoded: data.replacing("-", with: "+").replacing("_", with: "/") + padding)
        return bytes.flatMap { String(validating: $0, as: UTF8.self) }
    }

    /// Replaces each lone surrogate in the JSON with a space. A field's length limit can cut an
    /// emoji in two, and browsers write the remaining half as an escape that Foundation refuses.
    private static func withoutHalfCharacters(_ json: String) -> String {
        guard json.contains(#"\u"#) else { return json }
        let escape = #/\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|(\\u[dD][89a-fA-F]\w\w)|\\./#
            .matchingSemantics(.unicodeScalar)
        return json.replacing(escape) { $0.1 == nil ? String($0.0) : " " }
    }
}

extension String {
    /// The 32-bit FNV-1a hash of the UTF-8 bytes, as in `Scripts/core/rules/checksum.js`. It
    /// detects damage, but not forgery.
    package var checksum: UInt32 { utf8.reduce(2_166_136_261) { ($0 ^ UInt32($1)) &* 16_777_619 } }
}
