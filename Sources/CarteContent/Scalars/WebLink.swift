/// An `http` or `https` address, taken apart just enough to judge it.
package struct WebLink {
    package let isSecure: Bool
    package let host: String
    let hasLogin: Bool
    /// The scheme, the host and the port.
    package let origin: String
    /// The path, without the query or the fragment.
    package let path: String

    package init?(_ text: String) {
        guard let scheme = ["https://", "http://"].first(where: text.lowercased().hasPrefix),
            !text.unicodeScalars.contains(where: {
                $0.value <= 0x20 || "\"<>\\".unicodeScalars.contains($0)
            })
        else { return nil }
        let authority = text.dropFirst(scheme.count).prefix { !"/?#".contains($0) }
        let place =
            authority.split(separator: "@", omittingEmptySubsequences: false).last?.lowercased()
            ?? ""
        host =
            place.hasPrefix("[")
            ? String(place.prefix { $0 != "]" }) + "]" : String(place.prefix { $0 != ":" })
        let port = place.dropFirst(host.count)
        guard !host.isEmpty,
            host.allSatisfy({ $0.isLetter || $0.isNumber || ".-_[]:".contains($0) }),
            port.isEmpty || (port.hasPrefix(":") && UInt16(port.dropFirst()) != nil)
        else { return nil }
        isSecure = scheme == "https://"
        hasLogin = authority.contains("@")
        origin = scheme + place
        path = String(text.dropFirst(scheme.count + authority.count).prefix { !"?#".contains($0) })
    }

    package var isLoopback: Bool {
        let numbers = host.split(separator: ".").map { UInt8($0) }
        return host == "localhost" || host == "[::1]"
            || (numbers.count == 4 && numbers[0] == 127 && !numbers.contains(nil))
    }
}
