/// A style sheet without comments and spare spaces.
/// The formatter keeps each comment and each declaration on a line of its own.
func compacted(css sheet: String) -> String {
    let space = UInt8(ascii: " ")
    var css: [UInt8] = []
    for line in Array(sheet.utf8).split(separator: UInt8(ascii: "\n")) {
        var code = line.drop { $0 == space }
        guard let last = code.last, !code.starts(with: "/*".utf8) else { continue }
        let colon = code.firstIndex(of: UInt8(ascii: ":"))
        if last == UInt8(ascii: "{") {
            code.remove(at: code.endIndex - 2)
        } else if last == UInt8(ascii: "}"), css.last == UInt8(ascii: ";") {
            css.removeLast()
        } else if let colon, code.dropFirst(colon + 1 - code.startIndex).first == space {
            code.remove(at: colon + 1)
        }
        css += code
        if !"{};,".utf8.contains(last) { css.append(space) }
    }
    return String(decoding: css, as: UTF8.self)
}
