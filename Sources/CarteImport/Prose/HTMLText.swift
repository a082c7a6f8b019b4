import CarteContent

/// Cuts HTML into tags and text. It forgives anything, as a browser does.
enum HTMLText {
    enum Token {
        /// With its entities decoded.
        case text(String)
        /// Both in lower case.
        case open(String, attributes: String)
        case close(String)
    }

    static let blocks = Set(
        """
        p div br hr li ul ol dl dt dd h1 h2 h3 h4 h5 h6 table tr section article main header figure \
        figcaption blockquote details summary
        """.words)
    private static let inlines = Set(
        "a b i u em strong span font small sup sub img meta td th tbody thead".words)
    private static let unread = ["script", "style"]

    /// Each with its offset.
    static func tokens(in bytes: [UInt8]) -> [(token: Token, offset: Int)] {
        let lowered = bytes.map { $0.isLetter ? $0 | 0x20 : $0 }
        var tokens: [(Token, Int)] = []
        var index = 0
        func end(of mark: String, from start: Int) -> Int {
            let mark = Array(mark.utf8)
            return (start..<bytes.count).first { lowered[$0...].starts(with: mark) }.map {
                $0 + mark.count
            }
                ?? bytes.count
        }
        func startsTag(_ index: Int) -> Bool {
            guard bytes[index] == "<", let next = bytes.dropFirst(index + 1).first else {
                return false
            }
            return next.isLetter || next == "/" || next == "!"
        }

        while index < bytes.count {
            let start = index
            guard startsTag(start) else {
                // A line at a time, so that each has its own place.
                repeat {
                    index += 1
                } while index < bytes.count && !startsTag(index) && bytes[index - 1] != .newline
                tokens.append((.text(String(bytes[start..<index]).withEntitiesDecoded), start))
                continue
            }
            let isComment = bytes[start...].starts(with: "<!--".utf8)
            index = end(of: isComment ? "-->" : ">", from: start)
            let isClosing = bytes[start + 1] == "/"
            let tag = lowered[(start + (isClosing ? 2 : 1))..<index]
            let name = String(tag.prefix { $0.isLetter || (0x30...0x39).contains($0) })
            if name.isEmpty { continue }
            if !isClosing, unread.contains(name) {
                index = end(of: ">", from: end(of: "</" + name, from: index))
            } else {
                let attributes = String(tag.dropFirst(name.utf8.count))
                tokens.append(
                    (isClosing ? .close(name) : .open(name, attributes: attributes), start))
            }
        }
        return tokens
    }

    /// A cell's words, with a line for each paragraph.
    /// Text that only has a `<` in it stays as it is.
    static func plain(_ text: String) -> String {
        guard text.utf8.contains(where: { $0 == "<" || $0 == "&" }) else { return text }
        let tokens = tokens(in: Array(text.utf8)).map(\.token)
        var isHTML = false
        let parts = tokens.map { token in
            switch token {
            case .text(let words): return words.replacing("\n", with: " ")
            case .open(let name, _), .close(let name):
                isHTML = isHTML || blocks.contains(name) || inlines.contains(name)
                return blocks.contains(name) ? "\n" : ""
            }
        }
        let lines = (isHTML ? parts.joined() : text.withEntitiesDecoded).split(separator: "\n")
        return lines.map { String($0).words.joined(separator: " ") }.filter { !$0.isEmpty }
            .joined(separator: "\n")
    }
}
