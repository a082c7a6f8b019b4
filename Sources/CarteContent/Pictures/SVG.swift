/// Reads the size of an SVG picture from its first bytes.
enum SVG {
    /// The proportions that the root element gives, so that a page can keep room for the picture.
    static func size(of start: [UInt8]) -> (width: Int, height: Int)? {
        guard let open = start.firstRange(of: Array("<svg".utf8)) else { return nil }
        let words = String(start[open.upperBound...].prefix { $0 != UInt8(ascii: ">") })
            .split { $0.isWhitespace || "\"'=,".contains($0) }
        func number(after name: Substring, skipping count: Int = 0) -> Int? {
            guard let word = words.drop(while: { $0 != name }).dropFirst(1 + count).first,
                word.allSatisfy({ $0.isNumber || ".px".contains($0) }),
                let number = Int(word.prefix(while: \.isNumber))
            else { return nil }
            return number > 0 ? number : nil
        }
        if let width = number(after: "width"), let height = number(after: "height") {
            return (width, height)
        }
        guard let width = number(after: "viewBox", skipping: 2),
            let height = number(after: "viewBox", skipping: 3)
        else {
            return nil
        }
        return (width, height)
    }
}
