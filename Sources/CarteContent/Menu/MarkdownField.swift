/// A list entry of the form `- key: value`.
struct MarkdownField {
    let key: String
    let position: Position
    let value: Source

    init?(_ entry: Source) {
        let bytes = entry.bytes.dropFirst().drop(while: \.isBlank)
        var name = bytes.prefix {
            $0.isLetter || $0.isDigit || $0 >= 0x80 || " _-".utf8.contains($0)
        }
        if let wideColon = name.firstRange(of: Array("：".utf8)) {
            name = name[..<wideColon.lowerBound]
        }
        let rest = bytes[name.endIndex...]
        guard name.count <= 30, !rest.starts(with: "://".utf8),
            let colon = [":", "："].first(where: { rest.starts(with: $0.utf8) })
        else { return nil }
        key = String(name).trimmed
        // A key that isn't ASCII must be a known one. Otherwise the entry stays in the description.
        guard key.isASCII ? name.first?.isLetter == true : ItemKey.table.position(of: key) != nil
        else { return nil }
        position = entry.start.advanced(by: name.startIndex)
        value = entry[(name.endIndex + colon.utf8.count)..<entry.bytes.count]
    }
}
