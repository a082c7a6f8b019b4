/// Some text in one font, at its place on a page. Lengths are in points, from the top left.
package struct TextRun {
    package struct Font: Hashable {
        package var size: Int
        package var isBold = false
        package var isItalic = false
        /// Tells fonts of one size apart, such as by their family and colour.
        package var face = ""
    }

    package let text: String
    package let font: Font
    package let left: Int
    package let top: Int
    package let width: Int
    package let height: Int

    /// Cuts a run where its font changes. Each part's width is its share of the characters.
    static func parts(
        _ parts: [(text: String, font: Font)], left: Int, top: Int, width: Int, height: Int
    ) -> [TextRun] {
        let count = max(parts.reduce(0) { $0 + $1.text.count }, 1)
        var done = 0
        return parts.map { text, font in
            let start = width * done / count
            done += text.count
            return TextRun(
                text: text, font: font, left: left + start, top: top,
                width: width * done / count - start, height: height)
        }
    }
}
